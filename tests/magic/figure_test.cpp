#include "board/figure.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <cmath>
#include <set>

#include "magic/algebra/relations.hpp"
#include "magic/magic.hpp"
#include "magic/search/planner.hpp"
#include "magic/search/walker.hpp"
#include "support/plain_magic.hpp"
#include "support/random_magic.hpp"

namespace sixfold::magic {
namespace {

double distance_between(board::Point one, board::Point other) {
  return std::hypot(one.x - other.x, one.y - other.y);
}

TEST(HexagonFigure, HasTheLinesOfAPlainWalk) {
  for (int order = 1; order <= 30; ++order) {
    EXPECT_EQ(board::hexagon_figure(order).lines(), testing::plain_hexagon_lines(order));
  }
  EXPECT_EQ(board::hexagon_figure(3).line_name(4), "Row 5");
  EXPECT_EQ(board::hexagon_figure(3).line_name(10), "Down-left diagonal 1");
}

TEST(HexagonFigure, HasTwelveSymmetriesThatKeepItsLines) {
  const board::Figure figure = board::hexagon_figure(4);
  const std::set<board::Line> lines(figure.lines().begin(), figure.lines().end());
  std::set<board::Permutation> all;
  for (int symmetry = 0; symmetry < figure.symmetry_count; ++symmetry) {
    all.insert(figure.permutation(symmetry));
    for (board::Line line : lines) {
      for (int& cell : line) cell = figure.image(symmetry, cell);
      std::sort(line.begin(), line.end());
      EXPECT_TRUE(lines.contains(line));
    }
  }
  EXPECT_EQ(all.size(), 12);
  EXPECT_EQ(*all.begin(), figure.permutation(0));
}

TEST(HexagonFigure, LaysItsLinesOutInEvenSteps) {
  const board::Figure figure = board::hexagon_figure(5);
  for (const board::Line& line : figure.lines()) {
    for (int step = 0; step < line.size(); ++step) {
      EXPECT_NEAR(distance_between(figure.layout.centre(line[0]), figure.layout.centre(line[step])),
                  step, 1e-9);
    }
    const board::LineEnds ends = figure.layout.ends(line);
    EXPECT_NEAR(distance_between(ends.first, ends.beyond), line.size(), 1e-9);
  }
  const board::Polygon border = figure.layout.border();
  ASSERT_EQ(border.size(), 54);
  for (int corner = 0; corner < border.size(); ++corner) {
    EXPECT_NEAR(distance_between(border[corner], border[(corner + 1) % 54]), 1 / std::sqrt(3),
                1e-9);
  }
}

int solutions_below(Walker& walker) {
  if (walker.complete()) return 1;
  std::vector<int> ranks;
  walker.list_choices(ranks);
  int solutions = 0;
  for (const int rank : ranks) {
    if (!walker.push(rank)) continue;
    solutions += solutions_below(walker);
    walker.pop();
  }
  return solutions;
}

// Its cells are on two, three or four lines.
TEST(OtherFigure, IsSearchedAndRefutedByTheSameCode) {
  const std::vector<board::Line> lines{{0, 1, 2}, {3, 4, 5}, {6, 7, 8}, {0, 3, 6},
                                       {1, 4, 7}, {2, 5, 8}, {0, 4, 8}, {2, 4, 6}};
  const board::Figure square{
      .cell_count = 9,
      .cell_names = {"a1", "a2", "a3", "b1", "b2", "b3", "c1", "c2", "c3"},
      .line_groups = {{"Row", 3, true}, {"Column", 3, true}, {"Diagonal", 2}},
      .lines = board::OnDemand<std::vector<board::Line>>([&] { return std::vector(lines); })};
  EXPECT_EQ(free_cell_count(square), 2);
  const MagicPuzzle empty{.values = {1, 2, 3, 4, 5, 6, 7, 8, 9},
                          .sum = 15,
                          .givens = std::vector<std::optional<Value>>(9)};
  int solutions = 0;
  for (int cell = 0; cell < 9; ++cell) {
    for (const Value value : empty.values) {
      MagicPuzzle puzzle = empty;
      puzzle.givens[cell] = value;
      const auto expected = testing::PlainMagicSolver(puzzle, lines).solutions().size();
      EXPECT_TRUE(expected == 0 || !refute(square, puzzle));
      const Problem problem = make_problem(square, puzzle);
      const Plan plan = problem.contradictory ? Plan{} : choose_plan(problem, search::Limits());
      Walker walker(problem, plan);
      const int found = problem.contradictory ? 0 : solutions_below(walker);
      EXPECT_EQ(found, expected);
      solutions += found;
    }
  }
  EXPECT_EQ(solutions, 9 * 8);
  MagicPuzzle spoilt = empty;
  spoilt.givens[4] = 9;
  EXPECT_THAT(refute(square, spoilt).value().text, ::testing::HasSubstr("b2"));
}

}  // namespace
}  // namespace sixfold::magic
