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
  EXPECT_EQ(top_row, (std::vector<Value>{245, 244, 324, 322, 339, 340, 341, 321, 252, 253}));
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

// Adds up a square's lines for itself, since the verifier takes them from the figure.
bool is_square_of_kind(const MagicPuzzle& puzzle, std::vector<Value> cells) {
  const int order = puzzle.order;
  std::set<Value> totals;
  const auto add_line = [&](int row, int column, int down, int right) {
    Value total = 0;
    for (int step = 0; step < order; ++step) {
      total += cells.at((row + down * step) % order * order + (column + right * step) % order);
    }
    totals.insert(total);
  };
  for (int start = 0; start < order; ++start) {
    add_line(start, 0, 0, 1);
    add_line(0, start, 1, 0);
    if (start > 0 && puzzle.figure != FigureKind::pandiagonal) continue;
    if (puzzle.figure == FigureKind::semimagic) continue;
    add_line(0, start, 1, 1);
    add_line(start, order - 1, 1, order - 1);
  }
  for (int cell = 0; cell < cells.size() && puzzle.figure == FigureKind::associative; ++cell) {
    if (cells[cell] + cells.rbegin()[cell] != cells.front() + cells.back()) return false;
  }
  std::sort(cells.begin(), cells.end());
  return totals.size() == 1 && cells == completed(puzzle).values;
}

MagicPuzzle square_of_steps(FigureKind kind, int order, Value first, Value step) {
  MagicPuzzle puzzle{.order = order, .figure = kind};
  for (int rank = 0; rank < order * order; ++rank) puzzle.values.push_back(first + rank * step);
  return puzzle;
}

TEST(Constructions, GiveEverySquareThatExistsAndRefuteTheOthers) {
  search::Random random(1);
  for (const FigureKind kind : {FigureKind::square, FigureKind::semimagic, FigureKind::pandiagonal,
                                FigureKind::associative}) {
    for (const int order : {6, 7, 8, 9, 10, 11, 12, 14, 15, 16, 18, 21, 25, 27, 33, 202}) {
      const MagicPuzzle puzzle =
          square_of_steps(kind, order, random.below(200) - 100, 1 + random.below(4));
      SCOPED_TRACE(figure_phrase(puzzle));
      // Too few nodes for any search.
      const Solved found = solved(puzzle, 1, random.next(), 2 * puzzle.values.size());
      if (order % 4 == 2 && kind != FigureKind::square && kind != FigureKind::semimagic) {
        EXPECT_EQ(found.result.reason, "parity");
      } else {
        EXPECT_TRUE(is_square_of_kind(puzzle, found.grids.at(0)));
      }
    }
  }
}

// Order 6 has only 24 constructed squares, so the builder must give the rest.
TEST(Constructions, NeverRepeatASquareOrItsImage) {
  const MagicPuzzle puzzle{.order = 6, .figure = FigureKind::square};
  const board::Figure figure = figure_of(puzzle);
  std::set<std::vector<Value>> images;
  for (const std::vector<Value>& cells : solved(puzzle, 40).grids) {
    for (int symmetry = 0; symmetry < figure.symmetry_count; ++symmetry) {
      std::vector<Value> image;
      for (const int cell : figure.permutation(symmetry)) image.push_back(cells[cell]);
      images.insert(image);
    }
  }
  EXPECT_EQ(images.size(), 40 * 8);
}

TEST(Builder, FillsSquaresAroundGivens) {
  for (const auto& [kind, order] : {std::pair(FigureKind::square, 6),
                                    {FigureKind::square, 30},
                                    {FigureKind::semimagic, 9},
                                    {FigureKind::associative, 12}}) {
    const MagicPuzzle empty{.order = order, .figure = kind};
    const MagicPuzzle puzzle = with_some_given(empty, solved(empty, 1, 5).grids.at(0), 4);
    const std::vector<Value> cells = solved(puzzle).grids.at(0);
    EXPECT_TRUE(is_square_of_kind(puzzle, cells));
    EXPECT_TRUE(keeps_givens(puzzle, cells));
  }
}

// `solve` passes each of these through the verifier.
TEST(Builder, FillsOtherFiguresAndChoosesAnOpenSum) {
  MagicPuzzle from_pool{
      .order = 30, .values = std::vector<Value>(1000), .figure = FigureKind::square, .pool = true};
  for (int rank = 0; rank < 1000; ++rank) from_pool.values[rank] = 5 + 7 * rank;
  for (const MagicPuzzle& puzzle :
       {MagicPuzzle{.order = 20, .figure = FigureKind::star},
        MagicPuzzle{.order = 300, .figure = FigureKind::triangle},
        MagicPuzzle{.order = 10, .figure = FigureKind::t_hexagon}, from_pool}) {
    EXPECT_EQ(solved(puzzle).grids.size(), 1) << figure_phrase(puzzle);
  }
}

}  // namespace
}  // namespace sixfold::magic
