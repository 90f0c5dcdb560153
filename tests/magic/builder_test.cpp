// The builder, judged by adding up each line of what it returns.
#include "magic/builder/builder.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <atomic>
#include <cstdlib>
#include <map>
#include <set>

#include "board/hexagonal.hpp"
#include "magic/builder/arrangement.hpp"
#include "magic/magic.hpp"
#include "magic/model.hpp"
#include "search/random.hpp"

namespace sixfold::magic {
namespace {

// Ends a build that has gone wrong, which would otherwise never return.
constexpr std::uint64_t kAmpleBuilderNodes = 500'000'000;

std::vector<Value> built_hexagon(int order, Value sum, std::uint64_t seed = 0) {
  search::Limits limits({.node_limit = kAmpleBuilderNodes});
  return build(order, sum, seed, limits).value_or(std::vector<Value>{});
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
  EXPECT_EQ(top_row, (std::vector<Value>{253, 254, 326, 331, 333, 332, 321, 320, 256, 255}));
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

TEST(BuilderArrangement, ErrorsFollowTheSwaps) {
  constexpr int kOrder = 5;
  constexpr Value kSum = 122;
  Arrangement grid(kOrder, kSum);
  search::Random random(1);
  for (int swap = 0; swap < 200; ++swap) {
    const int first = random.below(grid.size());
    grid.swap_ranks(first, random.below(grid.size()));
  }
  const std::vector<Value> values = grid.values();
  std::set<std::vector<int>> lines;
  for (int line = 0; line < grid.line_count(); ++line) {
    std::vector<int> numbers;
    grid.list_cells(line, numbers);
    Value total = 0;
    for (const int number : numbers) total += values[number];
    EXPECT_EQ(grid.error(line), total - kSum);
    std::sort(numbers.begin(), numbers.end());
    lines.insert(numbers);
  }
  for (board::Line line : board::hexagon_figure(kOrder).lines()) {
    std::sort(line.begin(), line.end());
    EXPECT_TRUE(lines.contains(line));
  }
}

}  // namespace
}  // namespace sixfold::magic
