// Hints and new puzzles on figures other than the plain hexagon.
#include <gtest/gtest.h>

#include "sixfold/design.hpp"
#include "sixfold/text.hpp"
#include "support/random_figures.hpp"

namespace sixfold::testing {
namespace {

TEST(FigureHints, DeduceOnlyWhatEverySolutionHas) {
  std::set<std::string> rules;
  for (int seed = 0; seed < 200; ++seed) {
    const MagicPuzzle puzzle = random_figure(seed);
    SCOPED_TRACE(to_text(puzzle));
    std::set<Filling> ways = BruteForce(puzzle).solutions;
    const Hint advice = hint(puzzle, {}, kAllSteps);
    ASSERT_EQ(advice.result.status, ways.empty() ? Status::unsolvable : Status::solvable);
    if (ways.empty()) continue;
    EXPECT_EQ(advice.steps.size(),
              std::count(puzzle.givens.begin(), puzzle.givens.end(), std::nullopt));
    for (const Step& step : advice.steps) {
      const auto lost =
          std::erase_if(ways, [&](const Filling& way) { return way[step.cell] != step.value; });
      ASSERT_FALSE(ways.empty()) << step.text;
      EXPECT_EQ(lost > 0, step.rule == "choice") << step.text;
      rules.insert(step.rule);
    }
  }
  EXPECT_GE(rules.size(), 6);
}

// The search lists one solution of each class, and here the classes are too large to list.
TEST(FigureHints, AcceptAnyImageOfASolution) {
  const Puzzle puzzle = read_puzzles("line: A B C D E F\nline: G H I J K L").at(0);
  const Hint advice = hint(puzzle, read_answer(puzzle, "A=12 B=1 C=7 L=2 K=11"), kAllSteps);
  EXPECT_EQ(advice.result.status, Status::solvable);
  EXPECT_EQ(advice.steps.size(), 7);
}

TEST(FigureDesigns, HaveOneRawSolution) {
  const std::vector<std::vector<Setting>> requests{
      {{"figure", "square 4"}, {"difficulty", "medium"}},
      {{"figure", "star 8"}},
      {{"figure", "triangle 4"}},
      {{"figure", "t-hexagon 2"}, {"difficulty", "easy"}},
      {{"figure", "square 3"}, {"pool", "1..30"}},
      {{"line", "A B"}, {"line", "B C D"}, {"line", "D E F"}, {"line", "F G H"}, {"line", "H I"}}};
  for (const std::vector<Setting>& settings : requests) {
    Request request = read_request(settings);
    request.how_many = 2;
    std::set<Filling> answers;
    generate(request, [&](const Design& design) {
      EXPECT_EQ(count(read_puzzles(to_text(design.puzzle)).at(0)).counts, (Counts{1, 1, 1}));
      EXPECT_TRUE(std::get<MagicPuzzle>(design.puzzle).sum);
      answers.insert(design.solution.cells);
      return true;
    });
    EXPECT_EQ(answers.size(), 2) << settings[0].value;
  }
}

}  // namespace
}  // namespace sixfold::testing
