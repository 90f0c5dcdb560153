#include <gtest/gtest.h>

#include <set>

#include "sixfold/sixfold.hpp"
#include "support/cases.hpp"
#include "support/random_tiles.hpp"

namespace sixfold {
namespace {

std::string counts_of_file(const std::string& name) {
  std::string all;
  for (const Puzzle& puzzle : read_puzzles(testing::read_case(name))) {
    const auto [raw, named, distinct] = count(puzzle).counts.value();
    all += " " + raw.to_string() + "/" + named.to_string() + "/" + distinct.to_string();
  }
  return all.substr(1);
}

std::vector<Solution> solutions_of(const Puzzle& puzzle, std::uint64_t how_many,
                                   const Options& options = {}) {
  std::vector<Solution> found;
  const auto take = [&](const Solution& solution) {
    found.push_back(solution);
    return true;
  };
  solve(puzzle, take, how_many, options);
  return found;
}

TEST(Solving, EveryListedCaseHasItsCounts) {
  for (const char* folder : {"classic", "magic", "tiles", "typed"}) {
    const auto cases = testing::listed_cases(folder);
    EXPECT_FALSE(cases.empty());
    for (const auto& [name, expected] : cases) EXPECT_EQ(counts_of_file(name), expected) << name;
  }
}

TEST(Solving, WhatIsPrintedReadsBackAsCorrect) {
  search::Random random(1);
  int solved = 0;
  for (int round = 0; round < 200; ++round) {
    const Puzzle puzzle = testing::random_tile_puzzle(random);
    for (const Solution& solution : solutions_of(puzzle, 2, {.repairs = false})) {
      const std::string text = to_text(puzzle, solution);
      EXPECT_TRUE(check(puzzle, read_answer(puzzle, text)).correct) << text;
      ++solved;
    }
  }
  EXPECT_GT(solved, 100);
}

TEST(Solving, SolutionsDoNotDependOnThreads) {
  search::Random random(2);
  const Puzzle tiles =
      testing::planted_tiles(random, board::hexagon_pegs(3), testing::numbered_labels(4)).puzzle;
  const Puzzle grid = read_puzzles(testing::read_case("magic/order4-8-givens.txt")).front();
  for (const Puzzle& puzzle : {tiles, grid, Puzzle(MagicPuzzle{.order = 9, .sum = 0})}) {
    const std::uint64_t how_many = puzzle == tiles || puzzle == grid ? 5000 : 2;
    const auto alone = solutions_of(puzzle, how_many, {.threads = 1});
    EXPECT_GE(alone.size(), 2);
    EXPECT_EQ(alone, solutions_of(puzzle, how_many, {.threads = 3}));
  }
}

TEST(Solving, AnotherSeedBuildsAnotherHexagon) {
  const MagicPuzzle puzzle{.order = 6, .sum = 546};
  EXPECT_NE(solutions_of(puzzle, 1, {.seed = 1}), solutions_of(puzzle, 1, {.seed = 2}));
}

TEST(Solving, ALimitNeverMeansNoSolution) {
  const MagicPuzzle puzzle{.order = 5, .sum = 305};
  const Options hasty{.node_limit = 1};
  for (const Result& result : {solve(puzzle, {}, 1, hasty), count(puzzle, hasty)}) {
    EXPECT_EQ(result.status, Status::unknown);
    EXPECT_EQ(result.reason, "node-limit");
    EXPECT_FALSE(result.counts);
  }
  EXPECT_FALSE(check(puzzle, {.claims_no_solution = true}, hasty).decided);
}

TEST(Solving, MalformedPuzzlesAreRefused) {
  const auto nuts = std::get<TilePuzzle>(preset("drive-ya-nuts"));
  std::vector<TilePuzzle> broken(5, nuts);
  broken[0].tiles.pop_back();
  broken[1].tiles[2].edges.pop_back();
  broken[2].pegs[1] = broken[2].pegs[0];
  broken[3].placed = {{7, 0, 0}};
  broken[4].placed = {{0, 1, 0}, {1, 1, 0}};
  for (const TilePuzzle& puzzle : broken) EXPECT_THROW(count(puzzle), InputError);
  EXPECT_THROW(count(MagicPuzzle{.order = 0}), InputError);
  EXPECT_THROW(count(MagicPuzzle{.order = 2, .values = {1, 2, 3, 4, 5, 6, 6}}), InputError);
  EXPECT_THROW(to_text(nuts, {.tiles = {{0, 9, 0}}}), InputError);
}

}  // namespace
}  // namespace sixfold
