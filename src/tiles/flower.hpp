// The contest's puzzle: seven tiles of six digits on a flower of pegs. Batches of these skip the
// general engine, whose preparation alone would take longer than this whole search.
#pragma once

#include <array>
#include <cstdint>
#include <optional>

namespace sixfold::tiles {

inline constexpr int kFlowerPegs = 7;

struct FlowerSet {
  // The characters '0' to '9', clockwise from the top. The last two bytes of each tile mean
  // nothing; they let a tile be loaded as one word.
  std::array<std::array<char, 8>, kFlowerPegs> tiles;
};

// For each peg, its tile and that tile's turn, as in Placement.
struct FlowerSolution {
  std::array<std::uint8_t, kFlowerPegs> tile;
  std::array<std::uint8_t, kFlowerPegs> turn;
};

std::optional<FlowerSolution> solve_flower(const FlowerSet& set);

}  // namespace sixfold::tiles
