// Sorts what a player wrote into moves that could be made and moves that could not.
#pragma once

#include <vector>

#include "design/position.hpp"

namespace sixfold::design {

struct Moves {
  // Without repeats, and without the givens. They may still clash with each other.
  std::vector<Fill> possible;
  std::vector<Mistake> impossible;
};

// The position must hold the givens alone.
Moves read_moves(const Position& givens, const Answer& answer);

// Why a move has to go, given the position without it: a clash or a fault that anyone can see, or
// else a dead end.
Mistake explain_mistake(Position& kept, Fill move);

}  // namespace sixfold::design
