#include "board/figure.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <cmath>
#include <set>

#include "board/figures/layouts.hpp"
#include "magic/algebra/relations.hpp"
#include "support/plain_magic.hpp"

namespace sixfold::magic {
namespace {

TEST(HexagonFigure, HasTheLinesOfAPlainWalk) {
  for (int order = 1; order <= 30; ++order) {
    EXPECT_EQ(board::hexagon_figure(order).lines(), testing::plain_hexagon_lines(order));
  }
  EXPECT_EQ(board::hexagon_figure(3).line_name(4), "Row 5");
  EXPECT_EQ(board::hexagon_figure(3).line_name(10), "Down-left diagonal 1");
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

std::vector<board::Figure> small_figures() {
  std::vector<board::Figure> all;
  for (const board::FigureType& type : board::figure_types()) {
    for (int order = type.least_order; order < type.least_order + 6; ++order)
      all.push_back(type.make(order));
  }
  return all;
}

TEST(BuiltInFigure, HasSymmetriesThatDifferAndKeepItsLinesAndDistances) {
  for (const board::Figure& figure : small_figures()) {
    SCOPED_TRACE(figure.name + " of " + std::to_string(figure.cell_count));
    const std::set<board::Line> lines(figure.lines().begin(), figure.lines().end());
    std::set<board::Permutation> all;
    for (int symmetry = 0; symmetry < figure.symmetry_count; ++symmetry) {
      const board::Permutation& move = *all.insert(figure.permutation(symmetry)).first;
      for (board::Line line : lines) {
        for (int& cell : line) cell = move[cell];
        std::sort(line.begin(), line.end());
        ASSERT_TRUE(lines.contains(line));
      }
      const auto& centre = figure.layout.centre;
      for (int cell = 0; cell < figure.cell_count; ++cell) {
        ASSERT_NEAR(distance_between(centre(0), centre(cell)),
                    distance_between(centre(move[0]), centre(move[cell])), 1e-9);
      }
    }
    EXPECT_EQ(all.size(), figure.symmetry_count);
    EXPECT_EQ(*all.begin(), figure.permutation(0));
  }
}

TEST(BuiltInFigure, StatesItsRankAndItsCoversTruly) {
  for (board::Figure figure : small_figures()) {
    SCOPED_TRACE(figure.name + " of " + std::to_string(figure.cell_count));
    ASSERT_EQ(figure.line_count(), figure.lines().size());
    auto line = figure.lines().begin();
    for (const board::LineGroup& group : figure.line_groups) {
      std::vector<int> times(figure.cell_count);
      for (int left = group.count; left > 0; --left) {
        for (const int cell : *line++) ++times[cell];
      }
      EXPECT_TRUE(group.cover == 0 || times == std::vector(figure.cell_count, group.cover));
    }
    const std::optional<int> stated = free_cell_count(figure);
    figure.rank.reset();
    EXPECT_EQ(free_cell_count(figure), stated);
  }
}

TEST(BuiltInFigure, DrawsTheLinesOfStarsAndTrianglesStraight) {
  for (const board::Figure& figure : small_figures()) {
    if (figure.layout.outline) continue;
    for (const board::Line& line : figure.lines()) {
      const board::LineEnds ends = figure.layout.ends(line);
      for (const int cell : line) {
        const board::Point centre = figure.layout.centre(cell);
        EXPECT_NEAR(distance_between(ends.first, centre) + distance_between(centre, ends.last),
                    distance_between(ends.first, ends.last), 1e-9);
      }
    }
  }
}

}  // namespace
}  // namespace sixfold::magic
