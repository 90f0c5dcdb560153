// Hints for magic hexagons, against every solution that the plain reference solver lists.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <map>
#include <numeric>

#include "magic/model.hpp"
#include "search/random.hpp"
#include "sixfold/sixfold.hpp"
#include "support/plain_magic.hpp"

namespace sixfold {
namespace {

using testing::Grid;

Grid some_grid(const MagicPuzzle& puzzle, std::uint64_t seed) {
  Grid grid;
  const auto keep = [&](const Solution& solution) {
    grid = solution.cells;
    return true;
  };
  solve(puzzle, keep, puzzle.order == 3 ? 1 + seed % 20 : 1, {.threads = 1, .seed = seed});
  return grid;
}

std::vector<std::optional<Value>> some_cells(const Grid& grid, int count, search::Random& random) {
  std::vector<int> cells(grid.size());
  std::iota(cells.begin(), cells.end(), 0);
  random.shuffle(cells);
  std::vector<std::optional<Value>> kept(grid.size());
  for (int index = 0; index < count; ++index) kept[cells[index]] = grid[cells[index]];
  return kept;
}

void expect_sound_numbers(const MagicPuzzle& start, std::map<std::string, int>& rules) {
  std::set<Grid> left = testing::PlainMagicSolver(start).solutions();
  const Hint advice = hint(start, {}, kAllSteps, {.threads = 1});
  ASSERT_EQ(advice.result.status, Status::solvable);
  MagicPuzzle finished = start;
  for (const Step& step : advice.steps) {
    const auto lost =
        std::erase_if(left, [&](const Grid& way) { return way[step.cell] != step.value; });
    ASSERT_FALSE(left.empty()) << step.text;
    if (step.text.find("might") == std::string::npos) {
      EXPECT_EQ(lost > 0, step.rule == "choice") << step.text;
    }
    for (const std::string& stage : {step.where, step.why, step.move}) {
      EXPECT_FALSE(stage.empty());
      EXPECT_LE(std::count(stage.begin(), stage.end(), '.'), 2) << stage;
    }
    finished.givens[step.cell] = step.value;
    ++rules[step.rule];
  }
  EXPECT_TRUE(check(finished).correct);
}

TEST(MagicHints, EveryStepHoldsInEverySolution) {
  search::Random random(1);
  std::map<std::string, int> rules;
  for (int round = 0; round < 180; ++round) {
    const bool small = round % 3 == 0;
    const Value sum = small ? 19 * random.below(3) : 37 * random.below(4);
    MagicPuzzle puzzle = magic::completed({.order = small ? 3 : 4, .sum = sum});
    const int givens = small ? 3 + random.below(4) : 16 + random.below(5);
    puzzle.givens = some_cells(some_grid(puzzle, round), givens, random);
    SCOPED_TRACE(to_text(puzzle));
    expect_sound_numbers(puzzle, rules);
  }
  for (const char* rule : {"last-cell", "only-pair", "bound", "only-place", "only-number",
                           "relation", "trial", "choice", "cases"}) {
    EXPECT_GT(rules[rule], 0) << rule;
  }
}

TEST(MagicHints, AnEmptyGridIsReasonedOutByCases) {
  const std::vector<Step> steps = hint(MagicPuzzle{.order = 3}, {}, kAllSteps).steps;
  ASSERT_EQ(steps.size(), 19);
  EXPECT_EQ(steps[0].cell, 9);
  EXPECT_EQ(steps[0].rule, "cases");
  // The six cells around the centre and twice the centre add up to 38.
  EXPECT_THAT(steps[0].cases,
              ::testing::Contains(::testing::ContainsRegex("^J from 9 to .*E.F.I.2J.K.N.O = 38")));
  EXPECT_THAT(steps[0].cases[0], ::testing::HasSubstr("The longest starts J=1, "));
  EXPECT_EQ(steps[1].rule, "choice");
  EXPECT_THAT(steps[1].why, ::testing::HasSubstr("turned or mirrored"));
  for (const Step& step : steps)
    EXPECT_THAT(step.text, ::testing::Not(::testing::HasSubstr("search")));
}

TEST(MagicHints, UsesTheRelationThatExplainPrints) {
  MagicPuzzle puzzle = magic::completed({.order = 3});
  puzzle.givens[9] = 5;   // J
  puzzle.givens[13] = 4;  // N
  puzzle.givens[14] = 8;  // O
  const Step step = hint(puzzle).steps.at(0);
  EXPECT_EQ(step.cell, 1);
  EXPECT_EQ(step.value, 17);
  EXPECT_THAT(step.text, ::testing::HasSubstr("B = J+N+O"));
  EXPECT_EQ(step.about, (std::vector{9, 13, 14}));
}

TEST(MagicHints, TakesBackTheFewestNumbers) {
  search::Random random(2);
  for (int round = 0; round < 25; ++round) {
    MagicPuzzle puzzle = magic::completed({.order = 4, .sum = 111});
    const Grid grid = some_grid(puzzle, round);
    puzzle.givens = some_cells(grid, 16, random);
    Answer answer{.cells = some_cells(grid, 20, random)};
    for (int slip = 0; slip < 4; ++slip) {
      const int cell = random.below(grid.size());
      answer.cells[cell] = 1 + random.below(40);
    }
    const testing::PlainMagicSolver reference(puzzle);
    std::size_t fewest = grid.size();
    for (const Grid& way : reference.solutions()) {
      std::size_t wrong = 0;
      for (int cell = 0; cell < way.size(); ++cell) {
        if (answer.cells[cell].value_or(way[cell]) != way[cell]) ++wrong;
      }
      fewest = std::min(fewest, wrong);
    }
    const Hint advice = hint(puzzle, answer, 1, {.threads = 1});
    ASSERT_EQ(advice.take_back.size(), fewest) << to_text(puzzle);
    for (const Mistake& mistake : advice.take_back) answer.cells[mistake.cell].reset();
    EXPECT_EQ(hint(puzzle, answer, 0, {.threads = 1}).result.status, Status::solvable);
  }
}

// The empty grid has too many solutions to list, so this takes the search by rising size.
TEST(MagicHints, FindsTwoSwappedNumbersInALargeGrid) {
  const MagicPuzzle puzzle = magic::completed({.order = 7, .sum = 0});
  const Grid grid = some_grid(puzzle, 9);
  Answer answer{.cells = {grid.begin(), grid.end()}};
  std::swap(answer.cells[10], answer.cells[70]);
  const Hint advice = hint(puzzle, answer, kAllSteps, {.threads = 1});
  ASSERT_EQ(advice.take_back.size(), 2);
  EXPECT_TRUE(advice.fewest);
  EXPECT_EQ(advice.take_back[0].cell, 10);
  EXPECT_EQ(advice.take_back[1].cell, 70);
  EXPECT_EQ(advice.steps.size(), 2);
}

TEST(MagicHints, NamesImpossibleNumbers) {
  MagicPuzzle puzzle = magic::completed({.order = 3});
  puzzle.givens[0] = 3;
  Answer answer{.cells = std::vector<std::optional<Value>>(19)};
  answer.cells[0] = 4;
  answer.cells[1] = 17;
  answer.cells[2] = 20;
  answer.cells[5] = 3;
  answer.cells[18] = 17;
  std::map<int, std::string> kinds;
  for (const Mistake& mistake : hint(puzzle, answer).take_back) kinds[mistake.cell] = mistake.kind;
  EXPECT_EQ(kinds, (std::map<int, std::string>{
                       {0, "given"}, {2, "unknown-number"}, {5, "reused"}, {18, "reused"}}));
  answer.cells.pop_back();
  EXPECT_THROW(hint(puzzle, answer), InputError);
}

TEST(MagicHints, BlamesTheGivensWhenNoMoveIsAtFault) {
  MagicPuzzle puzzle = magic::completed({.order = 3});
  Answer answer{.cells = puzzle.givens};
  answer.cells[0] = 3;
  puzzle.givens[9] = 6;
  for (const MagicPuzzle& each : {puzzle, MagicPuzzle{.order = 3, .sum = 40}}) {
    const Hint advice = hint(each, answer);
    EXPECT_EQ(advice.result.status, Status::unsolvable);
    EXPECT_EQ(advice.result.reason, "givens");
    EXPECT_TRUE(advice.take_back.empty());
  }
}

}  // namespace
}  // namespace sixfold
