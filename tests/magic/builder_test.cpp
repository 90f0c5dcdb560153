// The builder, judged by adding up each line of what it returns.
#include "magic/builder/builder.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <atomic>
#include <cstdlib>
#include <map>
#include <numeric>
#include <set>
#include <tuple>

#include "board/hexagonal.hpp"
#include "magic/magic.hpp"
#include "magic/model.hpp"
#include "search/random.hpp"

namespace sixfold::magic {
namespace {

// Ends a build that has gone wrong, which would otherwise never return.
constexpr std::uint64_t kAmpleBuilderNodes = 500'000'000;

std::optional<std::vector<Value>> build(int order, Value sum, std::uint64_t seed,
                                        search::Limits& limits) {
  const MagicPuzzle puzzle = completed({.order = order, .sum = sum});
  Builder builder = Builder::make(puzzle, seed).value();
  std::optional<std::vector<Value>> cells;
  while (!cells && !limits.reached()) cells = builder.attempt(limits);
  return cells;
}

std::vector<Value> built_hexagon(int order, Value sum, std::uint64_t seed = 0) {
  search::Limits limits({.node_limit = kAmpleBuilderNodes});
  return build(order, sum, seed, limits).value_or(std::vector<Value>{});
}

struct Solved {
  Result result;
  std::vector<std::vector<Value>> grids;
};

Solved solved(const MagicPuzzle& puzzle, std::uint64_t how_many = 1, std::uint64_t seed = 0,
              std::uint64_t nodes = kAmpleBuilderNodes) {
  Solved found;
  const auto keep = [&](const Solution& solution) {
    found.grids.push_back(solution.cells);
    return true;
  };
  found.result = solve(puzzle, keep, how_many, {.seed = seed, .node_limit = nodes});
  return found;
}

MagicPuzzle with_some_given(MagicPuzzle puzzle, const std::vector<Value>& cells, int count) {
  puzzle.givens.assign(cells.begin(), cells.end());
  std::vector<int> order(cells.size());
  std::iota(order.begin(), order.end(), 0);
  search::Random(count).shuffle(order);
  for (int index = count; index < order.size(); ++index) puzzle.givens[order[index]].reset();
  return puzzle;
}

bool keeps_givens(const MagicPuzzle& puzzle, const std::vector<Value>& cells) {
  return std::equal(cells.begin(), cells.end(), puzzle.givens.begin(), puzzle.givens.end(),
                    [](Value value, const auto& given) { return given.value_or(value) == value; });
}

::testing::AssertionResult is_consecutive_hexagon(int order, Value sum, std::vector<Value> cells) {
  auto failure = ::testing::AssertionFailure() << "order " << order << ", sum " << sum << ": ";
  if (cells.size() != board::hexagon_size(order)) return failure << cells.size() << " cells";
  std::map<std::pair<char, int>, Value> totals;
  auto value = cells.begin();
  for (int r = 1 - order; r < order; ++r) {
    for (int q = 1 - order; q < order; ++q) {
      if (std::abs(q + r) >= order) continue;
      totals[{'r', r}] += *value;
      totals[{'q', q}] += *value;
      totals[{'s', q + r}] += *value++;
    }
  }
  for (const auto& [line, total] : totals) {
    if (total != sum) return failure << line.first << " = " << line.second << " totals " << total;
  }
  std::sort(cells.begin(), cells.end());
  for (int rank = 0; rank < cells.size(); ++rank) {
    if (cells[rank] != cells.front() + rank) return failure << "the values are not consecutive";
  }
  return ::testing::AssertionSuccess();
}

::testing::AssertionResult builds_hexagon(int order, Value sum, std::uint64_t seed = 0) {
  return is_consecutive_hexagon(order, sum, built_hexagon(order, sum, seed));
}

// Also checks the bound: it must refute the first sum that the builder is not asked for.
TEST(Builder, FindsEverySumThatIsNotRefuted) {
  const std::map<int, Value> largest{{4, 111},  {5, 305},   {6, 546},   {7, 889},  {8, 1352},
                                     {9, 1953}, {10, 2981}, {11, 3972}, {12, 5161}};
  for (const auto& [order, last] : largest) {
    const Value step = board::hexagon_size(order);
    for (Value sum = 0; sum <= last; sum += step) EXPECT_TRUE(builds_hexagon(order, sum));
    EXPECT_TRUE(refute(completed({.order = order, .sum = last + step}))) << order;
  }
}

TEST(Builder, FindsNegativeSums) {
  EXPECT_TRUE(builds_hexagon(4, -111));
  EXPECT_TRUE(builds_hexagon(5, -305));
  EXPECT_TRUE(builds_hexagon(10, -2981));
  EXPECT_TRUE(builds_hexagon(20, -17115));
}

TEST(Builder, FindsLargeOrders) {
  for (const int order : {13, 18, 25, 29, 109}) EXPECT_TRUE(builds_hexagon(order, 0));
  EXPECT_TRUE(builds_hexagon(50, 279338));
}

TEST(Builder, FindsTheLargestSumOfLargerOrders) {
  EXPECT_TRUE(builds_hexagon(16, 18 * board::hexagon_size(16)));
  EXPECT_TRUE(builds_hexagon(40, 46 * board::hexagon_size(40)));
}

TEST(Builder, EachSeedGivesItsOwnHexagon) {
  constexpr int kSeeds = 20;
  std::set<std::vector<Value>> hexagons;
  for (int seed = 0; seed < kSeeds; ++seed) {
    const std::vector<Value> cells = built_hexagon(4, 111, seed);
    EXPECT_TRUE(is_consecutive_hexagon(4, 111, cells));
    EXPECT_EQ(cells, built_hexagon(4, 111, seed));
    hexagons.insert(cells);
  }
  EXPECT_EQ(hexagons.size(), kSeeds);
}

// Retuning the builder changes this row; a change of platform or compiler must not.
TEST(Builder, ASeedGivesTheSameHexagonEverywhere) {
  std::vector<Value> top_row = built_hexagon(10, 2981, 7);
  top_row.resize(10);
  EXPECT_EQ(top_row, (std::vector<Value>{256, 257, 329, 336, 331, 332, 334, 333, 258, 215}));
}

TEST(Builder, StopsSoonAfterTheNodeLimitInEveryStage) {
  constexpr int kOrder = 60;
  constexpr int kStops = 12;
  constexpr std::uint64_t kOverrun = 12'000;
  search::Limits whole;
  ASSERT_TRUE(build(kOrder, 0, 0, whole));
  const std::uint64_t last = whole.nodes() - kOverrun;
  for (int stop = 0; stop <= kStops; ++stop) {
    const std::uint64_t budget = last * stop / kStops;
    search::Limits limits({.node_limit = budget});
    EXPECT_FALSE(build(kOrder, 0, 0, limits));
    EXPECT_GE(limits.nodes(), budget);
    EXPECT_LT(limits.nodes(), budget + kOverrun);
  }
}

TEST(Builder, ObeysTheStopFlag) {
  const std::atomic<bool> stop = true;
  search::Limits limits({.stop = &stop});
  EXPECT_FALSE(build(20, 0, 0, limits));
}

TEST(Builder, KeepsTryingAnImpossibleSumUntilStopped) {
  search::Limits limits({.node_limit = 3'000'000});
  EXPECT_FALSE(build(4, 148, 0, limits));
  EXPECT_TRUE(limits.reached());
}

TEST(Builder, FillsAroundGivens) {
  for (const auto& [order, multiple, count] :
       {std::tuple(5, 4, 3), {6, 0, 12}, {8, 0, 1}, {8, -5, 20}, {15, 3, 20}, {30, 0, 20}}) {
    const Value sum = multiple * board::hexagon_size(order);
    const MagicPuzzle puzzle =
        with_some_given({.order = order, .sum = sum}, built_hexagon(order, sum, 100), count);
    const std::vector<Value> cells = solved(puzzle).grids.at(0);
    EXPECT_TRUE(is_consecutive_hexagon(order, sum, cells));
    EXPECT_TRUE(keeps_givens(puzzle, cells));
  }
}

TEST(Builder, TakesAProgressionAsConsecutiveValues) {
  constexpr Value kStep = 1'000'000'007;
  MagicPuzzle puzzle = completed({.order = 8, .sum = 169});
  puzzle.sum.reset();
  for (Value& value : puzzle.values) value *= kStep;
  std::vector<Value> expected = built_hexagon(8, 169);
  for (Value& value : expected) value *= kStep;
  EXPECT_EQ(solved(puzzle).grids.at(0), expected);
}

TEST(Builder, GivesDifferentSolutionsWhenAskedForSeveral) {
  const auto grids =
      solved(with_some_given({.order = 6, .sum = 0}, built_hexagon(6, 0), 2), 5).grids;
  EXPECT_EQ(std::set(grids.begin(), grids.end()).size(), 5);
}

TEST(Builder, AStallIsUnknown) {
  const MagicPuzzle half = with_some_given({.order = 8, .sum = 0}, built_hexagon(8, 0), 84);
  const Result result = solved(half, 1, 0, 3'000'000).result;
  EXPECT_EQ(result.status, Status::unknown);
  EXPECT_EQ(result.reason, "node-limit");
}

// Two cells of the top row need -87: that is -45 and -42, or -44 and -43, and neither pair is free.
TEST(Builder, LeavesTheExactSearchToShowThatThereIsNoSolution) {
  MagicPuzzle puzzle = completed({.order = 6, .sum = 0});
  const std::vector<Value> top{20, 21, 22, 24};
  std::copy(top.begin(), top.end(), puzzle.givens.begin());
  puzzle.givens[40] = -42;
  puzzle.givens[50] = -43;
  const Result result = solved(puzzle).result;
  EXPECT_EQ(result.status, Status::unsolvable);
  EXPECT_EQ(result.reason, "exhausted");
}

}  // namespace
}  // namespace sixfold::magic
