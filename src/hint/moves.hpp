// Sorts what a player wrote into moves that could be made and moves that could not.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "hint/oracle.hpp"

namespace sixfold::hinting {

struct Moves {
  // Without repeats, and without the givens. They may still clash with each other.
  std::vector<Fill> possible;
  std::vector<Mistake> impossible;
  std::string turns;      // says which turns were taken; empty if all were stated
  bool is_best = true;    // false if other turns might leave fewer moves to take back
  bool is_proved = true;  // false if other turns might be finished, though these cannot
};

// A tile that is named only by its letter, or only by its labels, gets a turn that can be finished
// if any can. Both throw Stopped.
Moves read_moves(Oracle& oracle, const Answer& answer);
Moves read_tile_moves(Oracle& oracle, const Answer& answer,
                      std::uint64_t nodes_for_turns = 300'000'000);

// Why one of the removed moves has to go: a clash or a fault that anyone can see, or else a dead
// end. `kept` holds the other moves, and `proved` says that none of the removed could join them.
Mistake explain_mistake(Position& kept, Fill move, const std::vector<Fill>& removed, bool proved);

// The first rule that these moves break, among the faults that concern `cell` if one is given.
std::optional<Fault> broken_rule(Position& position, const std::vector<Fill>& moves,
                                 int cell = kEmpty);

}  // namespace sixfold::hinting
