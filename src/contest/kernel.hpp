// The search of one contest set: seven tiles on a flower of pegs.
#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "sixfold/contest.hpp"

namespace sixfold::contest {

inline constexpr int kFlowerPegs = 7;

// For each peg, its tile and that tile's turn, as in Placement.
struct FlowerSolution {
  std::array<std::uint8_t, kFlowerPegs> tile;
  std::array<std::uint8_t, kFlowerPegs> turn;
};

std::optional<FlowerSolution> solve_flower(const ContestSet& set);

}  // namespace sixfold::contest
