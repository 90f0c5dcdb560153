// Pictures of magic figures other than the hexagon.
#include <gmock/gmock.h>

#include <cmath>

#include "sixfold/draw.hpp"
#include "sixfold/text.hpp"
#include "support/random_figures.hpp"

namespace sixfold::draw {
namespace {

TEST(FigurePicture, KeepsTheCellsOfAChosenLayoutApart) {
  for (int seed = 0; seed < 25; ++seed) {
    const BoardView view = board_view(testing::random_figure(seed));
    for (int cell = 0; cell < view.cells.size(); ++cell) {
      for (int other = 0; other < cell; ++other) {
        const double apart = std::hypot(view.cells[cell].centre.x - view.cells[other].centre.x,
                                        view.cells[cell].centre.y - view.cells[other].centre.y);
        EXPECT_TRUE(apart > 1.3 && apart < 30) << seed;
      }
    }
  }
}

TEST(FigurePicture, NamesTheLinesThatCannotBeSeen) {
  const auto picture = [](std::string_view file) { return to_svg(read_puzzles(file).at(0)); };
  using ::testing::HasSubstr;
  EXPECT_THAT(picture("line: A B C\nline: C D E\nline: E F A"), ::testing::Not(HasSubstr("A+B+C")));
  EXPECT_THAT(picture("line: A B C\nline: C D E = 9\nline: E F A"), HasSubstr("C+D+E = 9"));
  EXPECT_THAT(picture("line: A B\nline: B C\ncell: A 0 0\ncell: B 1 0\ncell: C 2 0"),
              HasSubstr("B+C"));
  EXPECT_THAT(picture("line: A B C\nline: C D E"), HasSubstr("C+D+E"));
  EXPECT_THAT(picture("figure: square 4\nline: A D M P"), HasSubstr("A+D+M+P = 34"));
}

TEST(FigurePicture, EveryFigureHasInstructions) {
  for (const std::string_view word : known_figures()) {
    if (word == "own") continue;
    const Puzzle puzzle = read_puzzles("figure: " + std::string(word) + " 5").at(0);
    EXPECT_THAT(board_view(puzzle).instructions, ::testing::ContainsRegex("so that every [a-z]"));
  }
}

TEST(FigurePicture, ShowsEveryNumberOfEveryFigure) {
  for (const std::string name : {"pandiagonal 4", "star 7", "triangle 5", "t-hexagon 2"}) {
    const Puzzle puzzle = read_puzzles("figure: " + name).at(0);
    Solution found;
    solve(puzzle, [&](const Solution& solution) { return found = solution, true; });
    const std::string svg = to_svg(puzzle, to_answer(puzzle, found));
    for (const Value value : found.cells)
      EXPECT_THAT(svg, ::testing::HasSubstr('>' + std::to_string(value) + '<')) << name;
    for (const Layout layout : {Layout::picture, Layout::worksheet}) {
      Pages pages({.layout = layout});
      pages.add(puzzle);
      EXPECT_EQ(pages.file_count(), 1) << name;
    }
  }
}

}  // namespace
}  // namespace sixfold::draw
