// Every shape and setting, against the plain solver.
#include <gtest/gtest.h>

#include <set>

#include "sixfold/sixfold.hpp"
#include "support/random_shapes.hpp"
#include "tiles/driver.hpp"
#include "tiles/verifier.hpp"

namespace sixfold::testing {
namespace {

constexpr int kTooManyForThePlainSolver = 3000;

TEST(Shapes, CountsAndSolutionsAgreeWithThePlainSolver) {
  int solvable = 0;
  for (int seed = 0; seed < 2500; ++seed) {
    SCOPED_TRACE(seed);
    const TilePuzzle puzzle = random_shaped_puzzle(seed);
    const Counts counts =
        count(puzzle, {.threads = 1, .node_limit = 100'000}).counts.value_or(Counts{UINT64_MAX});
    if (counts.raw > kTooManyForThePlainSolver) continue;
    const ReferenceTiles reference(puzzle);
    const Counts expected = reference.counts();
    solvable += expected.raw > 0;
    ASSERT_EQ(counts_text(counts), counts_text(expected));
    for (const search::Instructions instructions : search::available_instructions()) {
      ASSERT_EQ(tally_text(finish(SetWorker(puzzle, SetWorker::kAlwaysSweep, instructions)).tally),
                tally_text({expected.raw, expected.distinct}));
      const tiles::TileWorker::Effort effort{1, 0, seed % 2 == 0 ? 1 + seed % 7 : 100'000};
      ASSERT_EQ(tally_text(finish(SetWorker(puzzle, effort, instructions, seed)).tally),
                tally_text({expected.raw, expected.distinct}));
    }
    if (expected.distinct > 30) continue;
    std::set<ReferenceTiles::Picture> looks;
    const auto take = [&](const Solution& solution) {
      EXPECT_TRUE(reference.accepts(solution));
      EXPECT_TRUE(check(puzzle, to_answer(puzzle, solution)).correct);
      return looks.insert(reference.look(solution)).second;
    };
    solve(puzzle, take, kAllSolutions, {.threads = 1, .repairs = false});
    ASSERT_EQ(looks.size(), expected.distinct);
    ASSERT_EQ(finish(SetWorker(puzzle, {1, 0}), kEverySolution).solutions.size(),
              expected.distinct);
  }
  EXPECT_GT(solvable, 1500);
}

TEST(Shapes, TheVerifierAgreesWithThePlainSolverOnNearMisses) {
  int rejected = 0;
  for (int seed = 0; seed < 600; ++seed) {
    SCOPED_TRACE(seed);
    TilePuzzle puzzle = random_shaped_puzzle(seed);
    puzzle.placed.clear();
    const ReferenceTiles reference(puzzle);
    const tiles::Verifier verifier(puzzle);
    reference.for_each_solution([&](const Solution& solution) {
      for (int peg = 0; peg < solution.tiles.size(); ++peg) {
        for (int orientation = 0; orientation < tiles::orientation_count(puzzle); ++orientation) {
          Solution changed = solution;
          changed.tiles[peg] = tiles::oriented(puzzle, peg, solution.tiles[peg].tile, orientation);
          EXPECT_EQ(verifier.accepts(changed.tiles), reference.accepts(changed));
          rejected += !reference.accepts(changed);
        }
      }
      return false;
    });
  }
  EXPECT_GT(rejected, 2000);
}

TEST(Shapes, EveryRepairWorks) {
  int repaired = 0;
  for (int seed = 0; seed < 600; ++seed) {
    SCOPED_TRACE(seed);
    const TilePuzzle puzzle = random_shaped_puzzle(seed);
    const Result result = solve(puzzle, {}, 1, {.threads = 1});
    for (const Repair& repair : result.repairs)
      ASSERT_TRUE(ReferenceTiles(with_repair(puzzle, repair)).solvable()) << repair.text;
    repaired += !result.repairs.empty();
  }
  EXPECT_GT(repaired, 20);
}

// A player lays one tile at random, and then follows the hints.
TEST(Shapes, HintsJudgeRightlyAndLeadToASolution) {
  for (int seed = 0; seed < 400; ++seed) {
    SCOPED_TRACE(seed);
    const TilePuzzle puzzle = random_shaped_puzzle(seed);
    if (!puzzle.placed.empty() || !ReferenceTiles(puzzle).solvable()) continue;
    search::Random random(seed);
    TilePuzzle played = puzzle;
    const int peg = random.below(puzzle.pegs.size());
    const Placement move =
        tiles::oriented(puzzle, peg, 0, random.below(tiles::orientation_count(puzzle)));
    if (tiles::can_lie(puzzle, move)) played.placed = {move};
    const Hint advice = hint(puzzle, to_answer(puzzle, {played.placed}), kAllSteps, {.threads = 1});
    ASSERT_EQ(advice.result.status == Status::solvable, ReferenceTiles(played).solvable());
    TilePuzzle finished = std::get<TilePuzzle>(advice.position.value());
    for (const Step& step : advice.steps) finished.placed.push_back(*step.placement);
    ASSERT_TRUE(check(finished).correct);
  }
}

TEST(Shapes, GeneratedSetsHaveOneSolution) {
  // Among triangles, the first has one neighbour.
  const std::vector<Axial> block{{0, 0}, {1, 0}, {2, 0}, {3, 0}, {1, 1}, {2, 1}, {3, 1}};
  for (const Shape shape : {Shape::hexagon, Shape::square, Shape::triangle}) {
    for (const Turning turning : {Turning::rotate, Turning::none, Turning::flip}) {
      if (shape == Shape::triangle && turning == Turning::none) continue;

      const TileRequest tiles{.pegs = block, .shape = shape, .turning = turning};
      int made = 0;
      generate({tiles, 2}, [&](const Design& design) {
        EXPECT_EQ(ReferenceTiles(std::get<TilePuzzle>(design.puzzle)).counts().distinct, 1);
        return ++made > 0;
      });
      EXPECT_EQ(made, 2);
    }
  }
}

TEST(Shapes, SlipsAreFoundOnBacksAndInTheFrame) {
  for (const auto& [file, kind] : {std::pair("border: 1\nback: A 1152\n7878\n1112\n", "label"),
                                   {"frame: 1 2 3 4 5 9\n1756\n2347\n", "frame"}}) {
    const Puzzle puzzle = read_puzzles(std::string("board: rectangle 2x1\n") + file).at(0);
    const std::vector<Repair> repairs = solve(puzzle, {}).repairs;
    EXPECT_TRUE(std::any_of(repairs.begin(), repairs.end(),
                            [wanted = std::string(kind)](const Repair& repair) {
                              return repair.kind == wanted && repair.back == (wanted == "label");
                            }))
        << file;
  }
}

TEST(Shapes, TheLongerWordMakesTheHalf) {
  TilePuzzle puzzle{.pegs = {{0, 0}, {1, 0}},
                    .match = Match::words,
                    .shape = Shape::square,
                    .turning = Turning::none,
                    .half_words = {"male", "Female"}};
  for (const auto& [left, right, meet] : {std::tuple("owl male", "Owl female", true),
                                          {"owlfemale", "owlmale", true},
                                          {"female", "female", false},
                                          {"owl male", "fox female", false},
                                          {"sky", "sky", true}}) {
    puzzle.tiles = {{"A", {"1", left, "1", "2"}}, {"B", {"1", "3", "1", right}}};
    EXPECT_EQ(count(puzzle).counts->raw, meet ? 1 : 0) << left;
    EXPECT_EQ(tiles::Verifier(puzzle).accepts(std::vector<Placement>{{0, 0}, {1, 1}}), meet)
        << left;
  }
}

}  // namespace
}  // namespace sixfold::testing
