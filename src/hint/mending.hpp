// Two ways out of a position that cannot be finished: move the tiles as one piece, or take back
// as few moves as possible.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "hint/oracle.hpp"

namespace sixfold::hinting {

struct Shift {
  std::vector<Fill> moves;  // in the order of the player's
  int degrees = 0;          // clockwise
};

// The smallest turn and shift after which the player's tiles can be finished. Nothing for a grid,
// or where a tile touches a given.
std::optional<Shift> find_shift(Oracle& oracle, const std::vector<Fill>& moves);

struct TakeBack {
  std::vector<Fill> kept;  // these can be finished
  std::vector<Fill> removed;
  bool fewest = true;
};

// The moves together must be unsolvable. Nothing if the budget ends before any way out is known.
std::optional<TakeBack> find_take_back(Oracle& oracle, const std::vector<Fill>& moves);

}  // namespace sixfold::hinting
