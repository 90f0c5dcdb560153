// Work units: however they are cut, and whoever made them, they hold what unit.hpp says.
#include <gtest/gtest.h>

#include <algorithm>
#include <array>

#include "support/random_tiles.hpp"
#include "tiles/driver.hpp"

namespace sixfold::testing {
namespace {

std::vector<search::Choices> sorted_choices(std::vector<search::Choices> solutions) {
  std::sort(solutions.begin(), solutions.end());
  return solutions;
}

// Many solutions, some twins, and a search of several slices.
TilePuzzle roomy_puzzle(int seed) {
  search::Random random(seed, 3);
  std::vector<Axial> pegs = board::hexagon_pegs(2);
  if (seed % 3 == 1) pegs = board::triangle_pegs(3);
  if (seed % 3 == 2) pegs.erase(pegs.begin());
  TilePuzzle puzzle = planted_tiles(random, pegs, numbered_labels(seed % 3 == 2 ? 4 : 3)).puzzle;
  if (seed % 2 == 0) puzzle.tiles.push_back({"twin", puzzle.tiles[1].edges});
  return puzzle;
}

TEST(TileUnits, AnyMixOfSplittingAndRunningAddsUp) {
  for (int seed = 0; seed < 120; ++seed) {
    SCOPED_TRACE(seed);
    search::Random random(seed, 4);
    const TilePuzzle puzzle = seed < 12 ? roomy_puzzle(seed) : random_tile_puzzle(random);
    const search::Slice whole = finish(SetWorker(puzzle, SetWorker::kNeverSweep), kEverySolution);
    SetWorker stepper(puzzle, {1, INT64_MAX});
    SetWorker sweeper(puzzle, {1, 0});
    SetWorker scanner(puzzle, {1, 0, 30}, search::best_instructions(), seed);
    search::Slice total;
    for (std::vector<search::Unit> stack{stepper.root()}; !stack.empty();) {
      const search::Unit unit = std::move(stack.back());
      stack.pop_back();
      search::Slice slice;
      SetWorker& worker = *std::array{&stepper, &sweeper, &scanner}[random.below(3)];
      if (random.below(3) == 0) {
        slice.rest = worker.split(unit);
      } else {
        slice = worker.run(unit, 1 + random.below(40));
      }
      add_slice(total, slice);
      stack.insert(stack.end(), slice.rest.rbegin(), slice.rest.rend());
    }
    ASSERT_EQ(tally_text(total.tally), tally_text(whole.tally));
    ASSERT_EQ(sorted_choices(total.solutions), sorted_choices(whole.solutions));
  }
}

TEST(TileUnits, TheRestKeepsTheOrderOfSearch) {
  for (int seed = 0; seed < 6; ++seed) {
    const TilePuzzle puzzle = roomy_puzzle(seed);
    EXPECT_EQ(finish(SetWorker(puzzle, {50, INT64_MAX}), kEverySolution).solutions,
              finish(SetWorker(puzzle, SetWorker::kNeverSweep), kEverySolution).solutions);
  }
}

TEST(TileUnits, AFullBoardSplitsIntoItself) {
  const auto engine = tiles::make_engine(roomy_puzzle(0));
  const search::Choices choices = finish(*engine, 1).solutions.front();
  search::Unit unit = engine->root();
  for (int cell = 0; cell < choices.size(); ++cell)
    unit.assignments.push_back({cell, choices[cell]});
  EXPECT_EQ(engine->make_worker()->split(unit), std::vector{unit});
  EXPECT_EQ(engine->make_worker()->run(unit, 0).tally.distinct, 1);
}

// Mostly parts of solutions, with repeated cells and choices that name nothing mixed in.
search::Unit foreign_unit(const search::Engine& engine, const std::vector<int>& leaders,
                          const std::vector<search::Choices>& solutions, search::Random& random) {
  const search::Choices& model = solutions[random.below(solutions.size())];
  search::Unit unit{.leaders = leaders};
  for (int count = random.below(4); count > 0; --count) {
    const int cell = random.below(engine.cell_count());
    const bool stray = random.below(8) == 0;
    unit.assignments.push_back({cell, stray ? random.below(engine.choice_count()) : model[cell]});
  }
  if (random.below(2) == 0) return unit;
  unit.branch_cell = random.below(engine.cell_count());
  for (int count = random.below(5); count > 0; --count) {
    unit.branch_choices.push_back(solutions[random.below(solutions.size())][unit.branch_cell]);
  }
  return unit;
}

bool unit_holds(const search::Unit& unit, const search::Choices& choices) {
  const std::vector<int>& allowed = unit.branch_choices;
  return std::all_of(unit.assignments.begin(), unit.assignments.end(),
                     [&](const auto& each) { return choices[each.cell] == each.choice; }) &&
         (unit.branch_cell == search::kNoCell ||
          std::find(allowed.begin(), allowed.end(), choices[unit.branch_cell]) != allowed.end());
}

TEST(TileUnits, AnyUnitWithAnyLeadersIsHonoured) {
  for (int seed = 0; seed < 100; ++seed) {
    SCOPED_TRACE(seed);
    search::Random random(seed, 5);
    TilePuzzle puzzle = seed < 12 ? roomy_puzzle(seed) : random_tile_puzzle(random);
    puzzle.placed.clear();
    const auto engine = tiles::make_engine(puzzle);
    std::vector<int> leaders(random.below(4));
    for (int& leader : leaders) leader = random.below(engine->cell_count());
    SetWorker general(puzzle, SetWorker::kNeverSweep);
    SetWorker sweeper(puzzle, SetWorker::kAlwaysSweep);
    SetWorker scanner(puzzle, SetWorker::kAlwaysSweep, search::best_instructions(), seed);
    const search::Slice whole = finish(general, {.leaders = leaders}, kEverySolution);
    ASSERT_EQ(tally_text(whole.tally), tally_text(finish(*engine).tally));
    for (int round = 0; round < 6 && !whole.solutions.empty(); ++round) {
      const search::Unit unit = foreign_unit(*engine, leaders, whole.solutions, random);
      std::vector<search::Choices> expected = sorted_choices(whole.solutions);
      std::erase_if(expected, [&](const auto& choices) { return !unit_holds(unit, choices); });
      const search::Slice found = finish(general, unit, kEverySolution);
      ASSERT_EQ(sorted_choices(found.solutions), expected);
      ASSERT_EQ(tally_text(finish(sweeper, unit, 0).tally), tally_text(found.tally));
      ASSERT_EQ(tally_text(finish(scanner, unit, 0).tally), tally_text(found.tally));
    }
  }
}

TEST(TileUnits, TheLeastImageIsChosenAtTheLeadersFirst) {
  // Two cells that change places in a half turn, and two tiles that meet in just one way.
  const auto engine = tiles::make_engine(tile_puzzle({{0, 0}, {0, 1}}, {"abc1de", "1fghij"}));
  const auto least = [&](std::vector<int> leaders) {
    return finish(*engine->make_worker(), {std::move(leaders)}, kEverySolution).solutions;
  };
  EXPECT_EQ(least({}), (std::vector<search::Choices>{{0, 6}}));
  EXPECT_EQ(least({1}), (std::vector<search::Choices>{{9, 3}}));
}

TEST(TileUnits, APlacedTileMayBeAssignedAgainButNotChanged) {
  TilePuzzle puzzle = tile_puzzle({{0, 0}, {0, 1}}, {"abc1de", "1fghij"});
  puzzle.placed = {{0, 0, 0}};
  const auto engine = tiles::make_engine(puzzle);
  const auto worker = engine->make_worker();
  EXPECT_EQ(worker->run({.assignments = {{0, 0}}}, 0).tally.raw, 1);
  EXPECT_EQ(worker->run({.assignments = {{0, 1}}}, 0).tally.raw, 0);
  EXPECT_EQ(worker->run({.assignments = {{1, 3}}}, 0).tally.raw, 0);
}

TEST(TileUnits, ProbesEstimateTheNodes) {
  search::Random random(6);
  // The second has too many labels for a sweep.
  TilePuzzle swept = planted_tiles(random, board::hexagon_pegs(3), numbered_labels(7)).puzzle;
  TilePuzzle general = swept;
  for (const std::string& label : numbered_labels(300)) {
    general.tiles.push_back({label, std::vector<std::string>(6, "x" + label)});
  }
  for (const TilePuzzle& puzzle : {swept, general}) {
    SetWorker worker(puzzle, {INT32_MAX, 0});
    const auto nodes = static_cast<double>(worker.run(worker.root(), 0).tally.nodes);
    EXPECT_NEAR(worker.probe(worker.root(), 20'000, random) / nodes, 1, 0.1);
  }
}

}  // namespace
}  // namespace sixfold::testing
