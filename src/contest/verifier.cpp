#include "contest/verifier.hpp"

#include <cstring>

namespace sixfold::contest {

std::optional<FlowerRows> verified_rows(const ContestSet& set, const FlowerSolution& solution) {
  constexpr int kSides = 6;
  std::array<std::array<char, 2 * kSides>, kFlowerPegs> doubled{};
  for (int tile = 0; tile < kFlowerPegs; ++tile) {
    std::memcpy(doubled[tile].data(), set.tiles[tile].data(), kSides);
    std::memcpy(doubled[tile].data() + kSides, set.tiles[tile].data(), kSides);
  }
  FlowerRows rows{};
  unsigned used = 0;
  for (int peg = 0; peg < kFlowerPegs; ++peg) {
    const std::uint8_t tile = solution.tile[peg];
    if (tile >= kFlowerPegs || solution.turn[peg] >= kSides) return std::nullopt;
    used |= 1U << tile;
    rows[peg].tile = tile;
    std::memcpy(rows[peg].digits.data(), doubled[tile].data() + solution.turn[peg], kSides);
  }
  int differences = 0;
#pragma GCC unroll 6
  for (int side = 0; side < kSides; ++side) {
    const auto& petal = rows[1 + side].digits;
    const auto& next_petal = rows[1 + (side + 1) % kSides].digits;
    differences |= rows[0].digits[side] ^ petal[(side + 3) % kSides];
    differences |= petal[(side + 2) % kSides] ^ next_petal[(side + 5) % kSides];
  }
  if (differences != 0 || used != (1U << kFlowerPegs) - 1) return std::nullopt;
  return rows;
}

}  // namespace sixfold::contest
