// The seven-tile kernel against the plain solver.
#include <gtest/gtest.h>

#include "contest/kernel.hpp"
#include "support/random_tiles.hpp"
#include "support/reference_tiles.hpp"

namespace sixfold::testing {
namespace {

// Whether the kernel finds a solution, which must be valid.
bool flower_is_solved(const std::vector<std::string>& lines) {
  ContestSet set{};
  for (int tile = 0; tile < contest::kFlowerPegs; ++tile) {
    set.tiles[tile].fill(static_cast<char>(lines[tile][0] * 37));  // the last two mean nothing
    std::copy_n(lines[tile].begin(), 6, set.tiles[tile].begin());
  }
  const std::optional<contest::FlowerSolution> found = contest::solve_flower(set);
  if (!found) return false;
  Solution solution;
  for (int peg = 0; peg < contest::kFlowerPegs; ++peg) {
    solution.tiles.push_back({peg, found->tile[peg], found->turn[peg]});
    EXPECT_LT(found->turn[peg], 6);
  }
  EXPECT_TRUE(ReferenceTiles(tile_puzzle(board::hexagon_pegs(2), lines)).accepts(solution));
  return true;
}

TEST(Flower, AgreesWithThePlainSolver) {
  search::Random random(1);
  for (int round = 0; round < 900; ++round) {
    const int digits = 2 + round % 9;
    std::vector<std::string> lines(contest::kFlowerPegs, "123456");
    for (std::string& line : lines) {
      random.shuffle(line);
      if (round % 4 == 0) continue;
      for (char& label : line) label = static_cast<char>('9' - random.below(digits));
    }
    const ReferenceTiles reference(tile_puzzle(board::hexagon_pegs(2), lines));
    ASSERT_EQ(flower_is_solved(lines), reference.solvable()) << round;
  }
}

TEST(Flower, SweepsThatOverflowStillAnswer) {
  // Every order of the six blank tiles nearly works.
  std::vector<std::string> lines(contest::kFlowerPegs, "000000");
  for (int odd = 0; odd < contest::kFlowerPegs; ++odd) {
    lines[odd] = "012012";
    EXPECT_FALSE(flower_is_solved(lines));
    lines[odd] = "120003";
    EXPECT_TRUE(flower_is_solved(lines));
    lines[odd] = "001234";
    EXPECT_FALSE(flower_is_solved(lines));
    lines[odd] = "000000";
  }
}

}  // namespace
}  // namespace sixfold::testing
