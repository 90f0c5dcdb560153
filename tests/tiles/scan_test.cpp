// Scans of boards that are too large for the plain solver, against the general search.
#include <gtest/gtest.h>

#include <numeric>
#include <set>

#include "search/shards.hpp"
#include "sixfold/sixfold.hpp"
#include "support/random_tiles.hpp"
#include "tiles/driver.hpp"

namespace sixfold::testing {
namespace {

PlantedTiles planted_block(search::Random& random, Shape shape, int width, int height, int labels,
                           bool bordered = true) {
  std::vector<Axial> pegs(width * height);
  for (int cell = 0; cell < pegs.size(); ++cell) pegs[cell] = {cell % width, cell / width};
  const auto border = bordered ? std::optional<std::string>("0") : std::nullopt;
  return planted_tiles(random, pegs, numbered_labels(labels), border, Match::same, shape);
}

TilePuzzle bordered_squares(int side, int labels) {
  search::Random random(side, labels);
  return planted_block(random, Shape::square, side, side, labels).puzzle;
}

bool is_scanned(const TilePuzzle& puzzle) {
  const tiles::Catalogue catalogue(puzzle);
  return dynamic_cast<const tiles::ScanPlan*>(tiles::LongSearch(catalogue).guide()) != nullptr;
}

// Few labels make identical tiles, and pictures that are their own images.
TilePuzzle middling_puzzle(int seed) {
  search::Random random(seed, 15);
  const auto shape = static_cast<Shape>(random.below(3));
  const bool bordered = random.below(4) > 0;
  const int width = 3 + random.below(shape == Shape::hexagon ? 1 : 2);
  const int labels = bordered ? 2 + random.below(4) : 7 + random.below(3);
  auto [puzzle, solution] = planted_block(random, shape, width, 3, labels, bordered);
  if (random.below(4) == 0) puzzle.turning = Turning::flip;
  if (random.below(4) == 0) puzzle.placed = {solution.tiles[random.below(puzzle.pegs.size())]};
  if (random.below(4) == 0) puzzle.tiles[0].edges[0] = "?";
  if (random.below(4) == 0) puzzle.tiles.push_back({"twin", puzzle.tiles[1].edges});
  // Then the rim has labels to spare, and its tiles may stray inside.
  const bool strays = random.below(2) == 0 && labels > 3;
  for (Tile& tile : puzzle.tiles) {
    for (std::string& label : tile.edges) label = strays && label == "1" ? "0" : label;
  }
  return puzzle;
}

TEST(Scans, AgreeWithTheGeneralSearchWhereverTheyStop) {
  int scanned = 0;
  for (int seed = 0; seed < 150; ++seed) {
    SCOPED_TRACE(seed);
    const TilePuzzle puzzle = middling_puzzle(seed);
    SetWorker general(puzzle, SetWorker::kNeverSweep);
    const search::Slice whole = general.run(general.root(), kEverySolution);
    if (!whole.rest.empty()) continue;
    ASSERT_GT(whole.tally.distinct, 0);
    for (const search::Instructions instructions : search::available_instructions()) {
      SetWorker worker(puzzle, {1, 0, 1 + seed * seed % 500}, instructions, seed);
      scanned += worker.scan_words() > 0;
      ASSERT_EQ(tally_text(finish(worker, worker.root(), 0).tally), tally_text(whole.tally));
      const auto found = finish(worker, worker.root(), kEverySolution).solutions;
      ASSERT_EQ(std::multiset(found.begin(), found.end()),
                std::multiset(whole.solutions.begin(), whole.solutions.end()));
    }
  }
  EXPECT_GT(scanned, 80);
}

TEST(Scans, EveryWidthVisitsTheSameNodesWithAnyInstructions) {
  for (const auto& [side, labels, words] :
       {std::tuple(5, 6, 1), {6, 7, 2}, {9, 17, 3}, {12, 32, 5}}) {
    SCOPED_TRACE(side);
    const TilePuzzle puzzle = bordered_squares(side, labels);
    const search::Tally expected = finish(SetWorker(puzzle, SetWorker::kAlwaysSweep)).tally;
    EXPECT_GT(expected.distinct, 0);
    std::set<std::uint64_t> node_counts;
    for (const search::Instructions instructions : search::available_instructions()) {
      SetWorker worker(puzzle, {1, 0, 1000}, instructions, 1);
      ASSERT_EQ(worker.scan_words(), words);
      const search::Tally tally = finish(std::move(worker)).tally;
      EXPECT_EQ(tally_text(tally), tally_text(expected));
      node_counts.insert(tally.nodes);
    }
    EXPECT_EQ(node_counts.size(), 1);
  }
}

TEST(Scans, AStepWithTooManyFillingsIsCutInTwo) {
  search::Random random(1);
  const TilePuzzle puzzle = planted_block(random, Shape::square, 5, 5, 5, false).puzzle;
  const tiles::Catalogue catalogue(puzzle);
  std::vector<int> rows(puzzle.pegs.size());
  std::iota(rows.begin(), rows.end(), 0);
  const tiles::Route route(catalogue, rows);
  const auto plan = tiles::make_scan_plan(catalogue, route, {5, 10, 15, 20, 25});
  ASSERT_TRUE(plan);
  EXPECT_EQ(plan->steps.front().cells, 2);
  EXPECT_EQ(plan->step_of.size(), 25);
}

TEST(Scans, AreChosenWhereTheyPay) {
  search::Random random(1);
  EXPECT_TRUE(is_scanned(bordered_squares(7, 7)));
  EXPECT_FALSE(is_scanned(bordered_squares(3, 4)));
  EXPECT_FALSE(
      is_scanned(planted_tiles(random, board::hexagon_pegs(5), numbered_labels(10)).puzzle));
}

TEST(Scans, ShardsAndProbesOfAChosenScanAddUp) {
  const TilePuzzle puzzle = bordered_squares(6, 5);
  ASSERT_TRUE(is_scanned(puzzle));
  const auto engine = tiles::make_engine(puzzle);
  const search::Tally whole = finish(*engine).tally;
  EXPECT_EQ(tally_text(whole), tally_text(finish(SetWorker(puzzle, {400'000, 0})).tally));
  const auto worker = engine->make_worker();
  const auto shards = search::split_into_shards(*engine, 2, search::Limits()).value();
  search::Tally total;
  for (const std::vector<search::Unit>& shard : shards) {
    for (const search::Unit& unit : shard) total += finish(*worker, unit, 0).tally;
  }
  EXPECT_EQ(tally_text(total), tally_text(whole));
  search::Random random(2);
  EXPECT_NEAR(worker->probe(engine->root(), 2000, random) / static_cast<double>(whole.nodes), 1,
              0.2);
}

TEST(Scans, ListEverySolutionOnce) {
  const auto engine = tiles::make_engine(bordered_squares(7, 7));
  const search::Tally counted = finish(*engine).tally;
  const search::Slice listed = finish(*engine, kEverySolution);
  EXPECT_EQ(tally_text(listed.tally), tally_text(counted));
  EXPECT_EQ(std::set(listed.solutions.begin(), listed.solutions.end()).size(), counted.distinct);
}

TEST(Scans, AHopelessBoardLeavesFewUnits) {
  const TilePuzzle puzzle = bordered_squares(16, 17);
  ASSERT_TRUE(is_scanned(puzzle));
  const auto engine = tiles::make_engine(puzzle);
  const auto worker = engine->make_worker();
  std::vector<search::Unit> stack{engine->root()};
  for (int slices = 0; slices < 20; ++slices) {
    const search::Slice slice = worker->run(stack.back(), 0);
    stack.pop_back();
    stack.insert(stack.end(), slice.rest.rbegin(), slice.rest.rend());
    EXPECT_LT(slice.tally.nodes, 2'000'000);
    ASSERT_LE(stack.size(), puzzle.pegs.size());
  }
}

}  // namespace
}  // namespace sixfold::testing
