// The exact search, against the plain solver and published counts.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <atomic>

#include "magic/magic.hpp"
#include "sixfold/text.hpp"
#include "support/cases.hpp"
#include "support/plain_magic.hpp"
#include "support/random_magic.hpp"

namespace sixfold::magic {
namespace {

using search::Instructions;
using search::Unit;
using testing::Grid;

struct Haul {
  search::Tally tally;
  std::vector<Grid> grids;
};

std::unique_ptr<search::Engine> engine_for(
    const MagicPuzzle& puzzle, Instructions instructions = search::best_instructions()) {
  search::Limits limits;
  return make_engine(puzzle, limits, instructions);
}

// With `random`, it splits some units instead of running them, and asks for few solutions at once.
Haul finish_unit(const search::Engine& engine, const Unit& first, std::size_t wanted,
                 search::Random* random = nullptr) {
  const auto worker = engine.make_worker();
  Haul haul;
  for (std::vector<Unit> stack{first}; !stack.empty();) {
    const Unit unit = std::move(stack.back());
    stack.pop_back();
    search::Slice slice;
    if (random != nullptr && random->below(2 + 2 * unit.assignments.size()) == 0) {
      slice.rest = worker->split(unit);
    } else {
      slice = worker->run(unit, random != nullptr && wanted > 0 ? 1 + random->below(3) : wanted);
    }
    haul.tally += slice.tally;
    for (const auto& choices : slice.solutions) {
      haul.grids.push_back(engine.to_solution(choices).cells);
    }
    stack.insert(stack.end(), slice.rest.rbegin(), slice.rest.rend());
  }
  return haul;
}

std::vector<board::Permutation> permutations_of(const MagicPuzzle& puzzle) {
  const board::Figure figure = figure_of(puzzle);
  std::vector<board::Permutation> all;
  for (const int symmetry : figure.symmetries_fixing(given_cells(puzzle)))
    all.push_back(figure.permutation(symmetry));
  return all;
}

// The meaning of a unit, taken straight from its definition.
bool unit_holds(const MagicPuzzle& puzzle, const Unit& unit, const Grid& grid) {
  const auto holds = [&](int cell, int choice) { return grid[cell] == puzzle.values[choice]; };
  for (const auto [cell, choice] : unit.assignments) {
    if (!holds(cell, choice)) return false;
  }
  if (unit.branch_cell != search::kNoCell &&
      std::none_of(unit.branch_choices.begin(), unit.branch_choices.end(),
                   [&](int choice) { return holds(unit.branch_cell, choice); })) {
    return false;
  }
  const auto key = [&](const board::Permutation& image) {
    Grid compared;
    for (const int cell : unit.leaders) compared.push_back(grid[image[cell]]);
    for (const int cell : image) compared.push_back(grid[cell]);
    return compared;
  };
  const auto symmetries = permutations_of(puzzle);
  return std::all_of(symmetries.begin(), symmetries.end(),
                     [&](const auto& image) { return key(symmetries[0]) <= key(image); });
}

std::vector<Grid> held_by(const MagicPuzzle& puzzle, const Unit& unit, const std::set<Grid>& all) {
  std::vector<Grid> held;
  std::copy_if(all.begin(), all.end(), std::back_inserter(held),
               [&](const Grid& grid) { return unit_holds(puzzle, unit, grid); });
  return held;
}

std::vector<Grid> in_order(std::vector<Grid> grids) {
  std::sort(grids.begin(), grids.end());
  return grids;
}

void expect_plain_answer(const MagicPuzzle& puzzle) {
  SCOPED_TRACE(to_text(puzzle));
  const std::set<Grid> all = testing::plain_magic_solutions(puzzle);
  std::set<std::uint64_t> node_counts;
  for (const Instructions instructions : search::available_instructions()) {
    const auto engine = engine_for(puzzle, instructions);
    const Haul counted = finish_unit(*engine, engine->root(), 0);
    EXPECT_EQ(counted.tally.raw.to_string(), std::to_string(all.size()));
    EXPECT_EQ(counted.tally.distinct * engine->symmetry_count(), counted.tally.raw);
    node_counts.insert(counted.tally.nodes);
    EXPECT_EQ(in_order(finish_unit(*engine, engine->root(), SIZE_MAX).grids),
              held_by(puzzle, engine->root(), all));
  }
  EXPECT_EQ(node_counts.size(), 1);
}

Grid built_grid(int order, Value sum) {
  Grid grid;
  solve(
      MagicPuzzle{.order = order, .sum = sum},
      [&](const Solution& solution) {
        grid = solution.cells;
        return false;
      },
      1);
  return grid;
}

TEST(MagicEngine, AgreesWithThePlainSolverAtEveryWidth) {
  search::Random random(1);
  struct Kind {
    int order;
    int holes;
    std::vector<Value> reaches;
  };
  for (const Kind& kind :
       {Kind{3, 15, {12, 30, 60, 120, 250, 500, 50'000, kLargestValue}},
        Kind{4, 23, {25, 31, 60, 120, 250, 500, kLargestValue}},
        Kind{5, 28, {60, 500, kLargestValue}}, Kind{8, 45, {250, 500, kLargestValue}}}) {
    for (const Value reach : kind.reaches) {
      const Grid grid = testing::random_magic_grid(kind.order, reach, random);
      for (int round = 0; round < 6; ++round) {
        const MagicPuzzle puzzle = testing::with_holes(grid, kind.holes - round, random);
        expect_plain_answer(puzzle);
        expect_plain_answer(testing::with_slip(puzzle, random));
      }
    }
  }
}

TEST(MagicEngine, AgreesWithThePlainSolverOnConsecutiveValuesAndTheirMultiples) {
  search::Random random(2);
  for (const auto& [order, sum, holes] :
       {std::tuple(4, 0, 25), {4, 111, 24}, {5, 61, 30}, {6, 0, 34}}) {
    Grid grid = built_grid(order, sum);
    for (const Value times : {1, -3, 100'000'000}) {
      for (Value& value : grid) value *= times;
      for (int round = 0; round < 3; ++round) {
        expect_plain_answer(testing::with_holes(grid, holes - round, random));
      }
    }
  }
}

TEST(MagicEngine, KeepsOneImageWhereGivensLeaveASymmetry) {
  for (const auto& [cell, value, centre] : {std::tuple(0, -9, 1), {4, 2, 0}, {3, 7, -1}}) {
    MagicPuzzle puzzle = completed({.sum = 0});
    puzzle.givens[cell] = value;
    puzzle.givens[9] = centre;
    EXPECT_EQ(engine_for(puzzle)->symmetry_count(), 2);
    expect_plain_answer(puzzle);
  }
}

TEST(MagicEngine, GivesThePublishedCounts) {
  for (const auto& [sum, distinct] : {std::pair(38, 1), {19, 36}, {0, 26}, {-19, 36}, {57, 0}}) {
    for (const Instructions instructions : search::available_instructions()) {
      const auto engine = engine_for(completed({.sum = sum}), instructions);
      EXPECT_EQ(finish_unit(*engine, engine->root(), 0).tally.distinct, Count(distinct)) << sum;
    }
  }
  for (const auto& [name, expected] : testing::listed_cases("magic")) {
    if (name == "magic/order4-7-givens.txt") continue;  // the benchmark checks it
    const Counts counts = *count(read_puzzles(testing::read_case(name)).at(0)).counts;
    EXPECT_EQ(
        counts.raw.to_string() + '/' + counts.named.to_string() + '/' + counts.distinct.to_string(),
        expected)
        << name;
  }
}

TEST(MagicEngine, AnswersTheSmallestOrdersAndContradictionsWithoutHelp) {
  const auto raw = [](const MagicPuzzle& puzzle) {
    const auto engine = engine_for(completed(puzzle));
    return finish_unit(*engine, engine->root(), 0).tally.raw.to_string();
  };
  EXPECT_EQ(raw({.order = 1}), "1");
  EXPECT_EQ(raw({.order = 2, .sum = 0}), "0");
  EXPECT_EQ(raw({.order = 3, .sum = 40}), "0");
  EXPECT_EQ(raw({.order = 4}), "0");
}

TEST(MagicEngine, AnyMixOfSplitsAndRunsFindsTheSameSolutionsInTheSameOrder) {
  search::Random random(3);
  for (const MagicPuzzle& puzzle :
       {completed({.sum = 19}), testing::with_holes(built_grid(4, 0), 28, random),
        testing::with_holes(testing::random_magic_grid(3, 900, random), 19, random)}) {
    const auto engine = engine_for(puzzle);
    const Haul whole = finish_unit(*engine, engine->root(), SIZE_MAX);
    ASSERT_FALSE(whole.grids.empty());
    for (int round = 0; round < 3; ++round) {
      EXPECT_EQ(finish_unit(*engine, engine->root(), 1, &random).grids, whole.grids);
      EXPECT_EQ(finish_unit(*engine, engine->root(), 0, &random).tally.raw, whole.tally.raw);
    }
  }
}

TEST(MagicEngine, HonoursUnitsMadeElsewhere) {
  search::Random random(4);
  for (const int given : {-1, 9, 0}) {
    MagicPuzzle puzzle = completed({.sum = 0});
    if (given >= 0) puzzle.givens[given] = given == 0 ? -9 : 0;
    const auto engine = engine_for(puzzle);
    std::set<Grid> all;
    for (const Grid& grid : finish_unit(*engine, engine->root(), SIZE_MAX).grids) {
      for (const board::Permutation& image : permutations_of(puzzle)) {
        Grid moved;
        for (const int cell : image) moved.push_back(grid[cell]);
        all.insert(moved);
      }
    }
    std::size_t held = 0;
    for (int round = 0; round < 60; ++round) {
      const Grid& model = *std::next(all.begin(), random.below(all.size()));
      const auto choice_for = [&](int cell) {
        return random.below(8) == 0 ? random.below(19) : static_cast<int>(model[cell]) + 9;
      };
      Unit unit;
      for (int left = random.below(4); left > 0; --left) unit.leaders.push_back(random.below(19));
      for (int left = 1 + random.below(4); left > 0; --left) {
        const int cell = random.below(19);
        unit.assignments.push_back({cell, choice_for(cell)});
      }
      if (round % 2 == 0) {
        unit.branch_cell = random.below(19);
        unit.branch_choices = {random.below(19), choice_for(unit.branch_cell), random.below(19)};
      }
      const std::vector<Grid> expected = held_by(puzzle, unit, all);
      EXPECT_EQ(in_order(finish_unit(*engine, unit, 1, &random).grids), expected);
      held += expected.size();
    }
    EXPECT_GT(held, 10);
  }
}

TEST(MagicEngine, ProbesEstimateTheNodes) {
  const auto engine = engine_for(completed({.sum = 0}));
  search::Random random(5);
  const auto nodes = static_cast<double>(finish_unit(*engine, engine->root(), 0).tally.nodes);
  EXPECT_NEAR(engine->make_worker()->probe(engine->root(), 4000, random) / nodes, 1, 0.25);
}

TEST(MagicEngine, FindsASolutionOfASparseGridSoon) {
  search::Random random(6);
  const MagicPuzzle puzzle = testing::with_holes(built_grid(4, 37), 35, random);
  EXPECT_EQ(solve(puzzle, {}, 1, {.threads = 1, .node_limit = 20'000'000}).status,
            Status::solvable);
}

TEST(MagicEngine, CompletesLargeOrdersWithFewEmptyCellsAndRefusesTheRest) {
  search::Random random(7);
  const Grid grid = built_grid(30, 0);
  const auto engine = engine_for(testing::with_holes(grid, 120, random));
  EXPECT_THAT(finish_unit(*engine, engine->root(), SIZE_MAX).grids, ::testing::Contains(grid));
  EXPECT_THAT([] { engine_for(completed({.order = 14, .sum = 0})); },
              ::testing::ThrowsMessage<InputError>(::testing::HasSubstr("at most 512 empty")));
}

TEST(MagicEngine, PlansOrderTwelveWithTheWidestValues) {
  search::Random random(8);
  const Grid grid = testing::random_magic_grid(12, kLargestValue, random);
  for (const int holes : {120, 397}) {
    const MagicPuzzle puzzle = testing::with_holes(grid, holes, random);
    const auto engine = engine_for(puzzle);
    const auto worker = engine->make_worker();
    // Follows the known solution, or its least image, all the way down.
    std::vector<Grid> images;
    for (const board::Permutation& image : permutations_of(puzzle)) {
      images.emplace_back();
      for (const int cell : image) images.back().push_back(grid[cell]);
    }
    const Grid least = held_by(puzzle, engine->root(), {images.begin(), images.end()}).at(0);
    Unit unit = engine->root();
    for (search::Slice slice; slice.solutions.empty(); slice = worker->run(unit, 1)) {
      for (int step = 0; step < 40; ++step) {
        const std::vector<Unit> parts = worker->split(unit);
        const auto on_course = std::find_if(parts.begin(), parts.end(), [&](const Unit& part) {
          const auto [cell, choice] = part.assignments.back();
          return least[cell] == puzzle.values[choice];
        });
        ASSERT_NE(on_course, parts.end()) << holes;
        unit = *on_course;
      }
    }
  }
}

TEST(MagicEngine, IsStillRightWhenPlanningIsCutShort) {
  const std::atomic<bool> stop = true;
  search::Limits limits({.stop = &stop});
  const auto engine = make_engine(completed({.sum = 19}), limits);
  EXPECT_EQ(finish_unit(*engine, engine->root(), 0).tally.distinct, Count(36));

  const auto largest = make_engine(completed({.order = 12, .sum = 0}), limits);
  EXPECT_FALSE(largest->make_worker()->run(largest->root(), 0).rest.empty());
}

}  // namespace
}  // namespace sixfold::magic
