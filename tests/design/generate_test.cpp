// New puzzles, counted by the plain reference solvers and graded again by the hints.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <set>

#include "sixfold/contest.hpp"
#include "sixfold/reader.hpp"
#include "sixfold/report.hpp"
#include "sixfold/sixfold.hpp"
#include "support/plain_magic.hpp"
#include "support/random_tiles.hpp"
#include "support/reference_tiles.hpp"

namespace sixfold {
namespace {

constexpr std::array kDifficulties{Difficulty::easy, Difficulty::medium, Difficulty::hard};

std::vector<Design> designs_of(const Request& request, const Options& options = {}) {
  std::vector<Design> designs;
  const auto keep = [&](const Design& design) {
    EXPECT_TRUE(check(design.puzzle, to_answer(design.puzzle, design.solution)).correct);
    designs.push_back(design);
    return true;
  };
  EXPECT_EQ(generate(request, keep, options).status, Status::solvable);
  EXPECT_EQ(designs.size(), request.how_many);
  return designs;
}

TileRequest flower_request(int labels) {
  return {board::hexagon_pegs(2), testing::numbered_labels(labels)};
}

// The definition in the manual, applied to the path that `hint` gives for the printed puzzle.
void expect_grade_of_hints(const Design& design) {
  const Puzzle printed = read_puzzles(design_report(design, 0)).at(0);
  const std::set<std::string> easy{"last-cell", "only-tile", "only-peg"};
  const std::set<std::string> guesses{"trial", "choice", "cases", "search"};
  Difficulty difficulty = Difficulty::easy;
  int trials = 0;
  for (const Step& step : hint(printed, {}, kAllSteps, {.threads = 1}).steps) {
    if (!easy.contains(step.rule)) difficulty = Difficulty::medium;
    if (guesses.contains(step.rule)) ++trials;
  }
  if (const auto* set = std::get_if<TilePuzzle>(&printed)) {
    EXPECT_EQ(design.grade.tries == 0, difficulty == Difficulty::easy);
    if (design.grade.tries > 2 * set->pegs.size()) difficulty = Difficulty::hard;
  } else if (trials > 0 ||
             (difficulty == Difficulty::medium && design.grade.difficulty == Difficulty::hard)) {
    difficulty = Difficulty::hard;  // grades_test.py sees to reasons that rest on many lines
  }
  EXPECT_EQ(design.grade.difficulty, difficulty);
  EXPECT_EQ(design.grade.trials, trials);
}

TEST(Generate, TileSetsHaveOneSolutionAndTheLabelsAskedFor) {
  std::vector<Axial> ring = board::hexagon_pegs(2);
  ring.erase(ring.begin());
  const std::vector<TileRequest> requests{
      flower_request(3),
      flower_request(4),
      {board::hexagon_pegs(2), testing::numbered_labels(6), true},
      {board::hexagon_pegs(2), {"fox", "owl", "bee"}, false, true},
      {board::hexagon_pegs(2), {"fox", "owl", "bee"}, true, true},
      {board::triangle_pegs(3), {"a", "A", "b"}, false, false, "sky"},
      {ring, {"x+", "x-", "y", "z"}}};
  for (const TileRequest& wanted : requests) {
    for (const Design& design : designs_of({wanted, 2})) {
      const auto& puzzle = std::get<TilePuzzle>(design.puzzle);
      SCOPED_TRACE(to_text(puzzle));
      EXPECT_EQ(testing::ReferenceTiles(puzzle).counts().distinct, 1);
      EXPECT_TRUE(puzzle.placed.empty());
      EXPECT_EQ(std::get<TilePuzzle>(read_puzzles(design_report(design, 0)).at(0)).tiles,
                puzzle.tiles);
      std::set<std::string> used;
      for (const Tile& tile : puzzle.tiles) {
        const std::set<std::string> labels(tile.edges.begin(), tile.edges.end());
        EXPECT_GE(labels.size(), wanted.each_once ? 6 : 2);
        used.insert(labels.begin(), labels.end());
      }
      std::set<std::string> allowed;
      for (const std::string& label : wanted.labels) {
        allowed.insert(wanted.halves ? label + "+" : label);
        allowed.insert(wanted.halves ? label + "-" : label);
      }
      if (wanted.border) allowed.insert(*wanted.border);
      EXPECT_EQ(used, allowed);
    }
  }
}

TEST(Generate, ReachesEveryGradeForTiles) {
  for (const int side : {2, 3}) {
    for (const Difficulty difficulty : kDifficulties) {
      for (const Design& design :
           designs_of({TileRequest{board::hexagon_pegs(side)}, 3, difficulty})) {
        EXPECT_EQ(design.grade.difficulty, difficulty);
        EXPECT_EQ(count(design.puzzle, {.threads = 1}).counts->distinct, 1);
        expect_grade_of_hints(design);
      }
    }
  }
}

TEST(Generate, ReachesEveryGradeForGrids) {
  for (int order = 3; order <= 6; ++order) {
    for (const Difficulty difficulty : kDifficulties) {
      const Design design = designs_of({MagicRequest{order}, 1, difficulty}).at(0);
      EXPECT_EQ(design.grade.difficulty, difficulty);
      EXPECT_EQ(count(design.puzzle, {.threads = 1}).counts->raw, 1);
      expect_grade_of_hints(design);
      if (order > 4) continue;
      EXPECT_EQ(testing::PlainMagicSolver(std::get<MagicPuzzle>(design.puzzle)).solutions().size(),
                1);
    }
  }
}

TEST(Generate, GivesExactlyTheGivensAskedFor) {
  for (const Difficulty difficulty : kDifficulties) {
    const Design tiles = designs_of({flower_request(5), 1, difficulty, 1}).at(0);
    EXPECT_EQ(std::get<TilePuzzle>(tiles.puzzle).placed.size(), 1);
    EXPECT_EQ(tiles.grade.difficulty, difficulty);
    EXPECT_EQ(testing::ReferenceTiles(std::get<TilePuzzle>(tiles.puzzle)).counts().distinct, 1);
  }
  const Design bare = designs_of({flower_request(6), 1, Difficulty::medium, 0}).at(0);
  EXPECT_TRUE(std::get<TilePuzzle>(bare.puzzle).placed.empty());
  expect_grade_of_hints(bare);
  for (const int givens : {3, 7, 15}) {
    const Design grid = designs_of({MagicRequest{3}, 1, std::nullopt, givens}).at(0);
    const auto& puzzle = std::get<MagicPuzzle>(grid.puzzle);
    EXPECT_EQ(std::count(puzzle.givens.begin(), puzzle.givens.end(), std::nullopt), 19 - givens);
    EXPECT_EQ(testing::PlainMagicSolver(puzzle).solutions().size(), 1);
  }
}

TEST(Generate, TakesValuesThatAreNotConsecutive) {
  for (const bool gaps : {false, true}) {
    MagicRequest wanted{4};
    for (Value value = -18; value <= 18; ++value) {
      wanted.values.push_back(gaps ? value + value / 10 : 5 * value);
    }
    const std::vector<Design> designs = designs_of({wanted, 2});
    EXPECT_EQ(std::get<MagicPuzzle>(designs.at(0).puzzle).values, wanted.values);
    EXPECT_NE(designs[0].solution, designs.at(1).solution);
  }
}

TEST(Generate, AClassSharesNoAnswerAndHasSmallNumbers) {
  std::set<std::set<std::set<Value>>> answers;  // a grid's lines are the same however it is held
  const Request request{.kind = MagicRequest{3},
                        .how_many = 30,
                        .levels = {kDifficulties.begin(), kDifficulties.end()}};
  for (const Design& design : designs_of(request)) {
    EXPECT_EQ(design.grade.difficulty, kDifficulties.at(answers.size() / 10));
    std::set<std::set<Value>> lines;
    for (const board::Line& line : testing::plain_hexagon_lines(3)) {
      std::set<Value> numbers;
      for (const int cell : line) numbers.insert(design.solution.cells[cell]);
      lines.insert(numbers);
    }
    answers.insert(lines);
    const auto& puzzle = std::get<MagicPuzzle>(design.puzzle);
    EXPECT_EQ(puzzle.values.size(), 19);
    EXPECT_GE(puzzle.values.front(), 1);
    EXPECT_LE(puzzle.values.back(), answers.size() == 1 ? 19 : 40);
  }
  EXPECT_EQ(answers.size(), 30);
}

// The square has one answer from 1 to 9, and the star none from 1 to 10.
TEST(Generate, OtherFiguresDrawOnAPoolToo) {
  for (const MagicRequest& wanted :
       {MagicRequest{3, {}, {}, FigureKind::square}, {5, {}, {}, FigureKind::star}}) {
    std::set<std::multiset<Value>> answers;
    for (const Design& design : designs_of({wanted, 4})) {
      EXPECT_EQ(count(design.puzzle, {.threads = 1}).counts->raw, 1);
      answers.emplace(design.solution.cells.begin(), design.solution.cells.end());
    }
    EXPECT_GE(answers.size(), 3);
    EXPECT_GE(*answers.begin()->begin(), 1);
  }
}

TEST(Generate, SaysSoWhenStatedValuesHaveTooFewAnswers) {
  EXPECT_THAT(generate({MagicRequest{3, {}, 38}, 3, Difficulty::easy}, {}).text,
              ::testing::HasSubstr("2 puzzles have the answer of an earlier one"));
  EXPECT_EQ(generate({MagicRequest{3}, 3, Difficulty::easy}, {}).text, "");
}

// One tile of two labels is one of 12 necklaces that are not blank: 7 if the labels may be swapped.
TEST(Generate, RepeatsAPuzzleInDisguiseOnlyWhenItMust) {
  const TileRequest single{board::hexagon_pegs(1), {"0", "1"}};
  const auto necklace = [](const Design& design, bool swapped) {
    std::string edges = text::joined(std::get<TilePuzzle>(design.puzzle).tiles[0].edges, "");
    for (char& label : edges) label = (label == '1') != swapped ? '1' : '0';
    std::string least = edges;
    const std::string twice = edges + edges;
    for (int turn = 1; turn < 6; ++turn) least = std::min(least, twice.substr(turn, 6));
    return least;
  };
  std::set<std::string> plain;
  std::set<std::string> relabelled;
  for (const Design& design : designs_of({single, 12})) {
    plain.insert(necklace(design, false));
    if (plain.size() <= 7)
      relabelled.insert(std::min(necklace(design, false), necklace(design, true)));
  }
  EXPECT_EQ(plain.size(), 12);
  EXPECT_EQ(relabelled.size(), 7);
  EXPECT_THROW(generate({single, 13}, {}), InputError);
}

TEST(Generate, TheSeedAloneDecides) {
  for (const Request& request : {Request{flower_request(4), 2}, Request{MagicRequest{4}, 2}}) {
    const Puzzle puzzle = designs_of(request, {.threads = 1, .seed = 5}).at(1).puzzle;
    EXPECT_EQ(designs_of(request, {.threads = 4, .seed = 5}).at(1).puzzle, puzzle);
    EXPECT_NE(designs_of(request, {.threads = 1, .seed = 6}).at(1).puzzle, puzzle);
  }
}

TEST(Generate, SaysWhatToChange) {
  const std::vector<std::pair<Request, std::string>> refused{
      {{flower_request(1)}, "at least two"},
      {{TileRequest{board::hexagon_pegs(2), {"a", "b", "c"}, true}}, "six labels"},
      {{TileRequest{board::hexagon_pegs(2), {"a", "b", "a"}}}, "twice"},
      {{TileRequest{board::hexagon_pegs(2), {"a+", "b"}}}, "list that too"},
      {{TileRequest{board::hexagon_pegs(2), {"?", "b"}}}, "cannot be a label"},
      {{TileRequest{}}, "no cells"},
      {{flower_request(6), 1, Difficulty::easy, 0}, "`givens` 1"},
      {{flower_request(6), 1, std::nullopt, 7}, "from 0 to 6"},
      {{flower_request(6), 1, Difficulty::hard, 6}, "too easy"},
      {{MagicRequest{7}}, "orders 3 to 6"},
      {{MagicRequest{4, {}, 148}}, "no solution has these values"},
      {{MagicRequest{3}, 1, Difficulty::easy, 4}, "`givens` 7 or more"},
  };
  for (const auto& [request, words] : refused) {
    try {
      generate(request, {});
      ADD_FAILURE() << words;
    } catch (const InputError& error) {
      EXPECT_THAT(error.what(), ::testing::HasSubstr(words));
    }
  }
}

TEST(Generate, StopsWhenAsked) {
  int made = 0;
  EXPECT_FALSE(generate({flower_request(6), 9}, [&](const Design&) { return ++made < 2; }).stopped);
  EXPECT_EQ(made, 2);
  const Result result = generate({MagicRequest{5}, 1000}, {}, {.node_limit = 100'000});
  EXPECT_EQ(result.status, Status::unknown);
  EXPECT_EQ(result.reason, "node-limit");
}

TEST(Generate, ContestSetsHaveTheirOutcome) {
  for (const bool each_once : {false, true}) {
    std::array<int, 3> seen{};
    const auto judge = [&](const ContestSet& set, ContestOutcome outcome) {
      const TilePuzzle puzzle = to_puzzle(set);
      const Count distinct = testing::ReferenceTiles(puzzle).counts().distinct;
      EXPECT_EQ(std::min(distinct, Count(2)), static_cast<int>(outcome)) << to_text(puzzle);
      ++seen[static_cast<int>(outcome)];
    };
    generate_contest({TileRequest{board::hexagon_pegs(2), {}, each_once}, 30},
                     ContestOutcome::mixed, judge);
    EXPECT_EQ(seen, (std::array{10, 10, 10}));
  }
}

}  // namespace
}  // namespace sixfold
