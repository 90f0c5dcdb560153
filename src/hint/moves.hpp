// Sorts what a player wrote into moves that could be made and moves that could not.
#pragma once

#include <optional>
#include <vector>

#include "hint/position.hpp"

namespace sixfold::hinting {

struct Moves {
  // Without repeats, and without the givens. They may still clash with each other.
  std::vector<Fill> possible;
  std::vector<Mistake> impossible;
};

// The position must hold the givens alone.
Moves read_moves(const Position& givens, const Answer& answer);

// Why each of the removed moves has to go: a clash or a fault that anyone can see, or else a dead
// end. `kept` holds the other moves, and `proved` says that none of the removed could join them.
std::vector<Mistake> explain_mistakes(Position& kept, const std::vector<Fill>& removed,
                                      bool proved);

// The first rule that these moves break, among the faults that concern `cell` if one is given.
std::optional<Fault> broken_rule(Position& position, const std::vector<Fill>& moves,
                                 int cell = kEmpty);

}  // namespace sixfold::hinting
