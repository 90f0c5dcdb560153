// Patches, against the general search.
#include <gtest/gtest.h>

#include <set>

#include "sixfold/sixfold.hpp"
#include "support/random_tiles.hpp"
#include "tiles/driver.hpp"

namespace sixfold::testing {
namespace {

// A block of up to this many columns and rows, less two corners.
std::vector<Axial> convex_pegs(search::Random& random, int most_lines) {
  const int columns = 1 + random.below(most_lines);
  const int rows = 1 + random.below(most_lines);
  const int first = random.below(std::min(columns, rows));
  const int last = columns + rows - 2 - random.below(std::min(columns, rows));
  std::vector<Axial> pegs;
  for (int cell = 0; cell < columns * rows; ++cell) {
    const Axial peg{cell / rows, cell % rows};
    if (peg.q + peg.r >= first && peg.q + peg.r <= last) pegs.push_back(peg);
  }
  random.shuffle(pegs);
  return pegs;
}

TilePuzzle convex_puzzle(int seed) {
  search::Random random(seed, 16);
  const std::vector<Axial> pegs = convex_pegs(random, 5);
  std::vector<std::string> labels = numbered_labels(2 + std::ssize(pegs) / 2 + random.below(4));
  if (random.below(3) == 0) labels.insert(labels.end(), {"a+", "a-"});
  TilePuzzle puzzle = planted_tiles(random, pegs, labels).puzzle;
  if (random.below(4) == 0) puzzle.turning = Turning::flip;
  if (random.below(4) == 0) puzzle.tiles[0].edges[0] = "?";
  if (random.below(4) == 0) puzzle.tiles.push_back({"twin", puzzle.tiles.back().edges});
  if (random.below(4) == 0) puzzle.tiles.push_back({"plain", {"1", "2", "1", "2", "1", "2"}});
  if (random.below(4) == 0) puzzle.pairs = {{"1", "1"}, {"1", "2"}, {"2", "2"}};
  return puzzle;
}

TEST(Patches, AgreeWithTheGeneralSearchWhereverTheyStop) {
  int grown = 0;
  for (int seed = 0; seed < 90; ++seed) {
    SCOPED_TRACE(seed);
    const TilePuzzle puzzle = convex_puzzle(seed);
    SetWorker general(puzzle, SetWorker::kNeverSweep);
    const search::Slice whole = general.run(general.root(), kEverySolution);
    if (!whole.rest.empty()) continue;
    ASSERT_GT(whole.tally.distinct, 0);
    std::set<std::uint64_t> node_counts;
    for (const search::Instructions instructions : search::available_instructions()) {
      SetWorker worker(puzzle, {1, 0, 1 + seed * seed % 500}, instructions, SetWorker::kPatches);
      if (worker.long_search().guide() == nullptr) break;
      const search::Tally tally = finish(worker, worker.root(), 0).tally;
      ASSERT_EQ(tally_text(tally), tally_text(whole.tally));
      node_counts.insert(tally.nodes);
      const auto found = finish(worker, worker.root(), kEverySolution).solutions;
      ASSERT_EQ(std::multiset(found.begin(), found.end()),
                std::multiset(whole.solutions.begin(), whole.solutions.end()));
    }
    ASSERT_LE(node_counts.size(), 1);
    grown += static_cast<int>(node_counts.size());
  }
  EXPECT_GT(grown, 50);
}

// The tables and the slots rely on both.
TEST(Patches, NoCellKnowsMoreThanThreeSidesAndNoLineHasAGap) {
  for (int seed = 0; seed < 300; ++seed) {
    search::Random random(seed, 17);
    const std::vector<Axial> pegs = convex_pegs(random, 7);
    const tiles::Catalogue catalogue(tile_puzzle(pegs, {pegs.size(), "111111"}));
    const auto plan = tiles::make_patch_plan(catalogue);
    ASSERT_TRUE(plan);
    tiles::Position position(catalogue);
    position.reset({});
    std::set<int> slots;
    for (std::vector<int> cells = catalogue.open_cells; !position.is_full();) {
      random.shuffle(cells);
      const int cell = *std::find_if(cells.begin(), cells.end(), [&](int each) {
        if (position.option_in(each) != tiles::kNoOption) return false;
        position.place(each, 0);
        const bool is_next = plan->leads_to(position);
        if (!is_next) position.undo();
        return is_next;
      });
      const auto is_known = [&](int side) {
        const int other = catalogue.graph.across(cell, side % 6).cell;
        return other != board::kOutside && position.option_in(other) != tiles::kNoOption;
      };
      int known = 0;
      int runs = 0;
      for (int side = 0; side < 6; ++side) {
        known += is_known(side);
        runs += is_known(side) && !is_known(side + 1);
        ASSERT_EQ(!slots.insert(plan->slot(cell, side)).second,
                  is_known(side) || is_known(side + 3));
      }
      ASSERT_LE(known, 3);
      ASSERT_EQ(runs, position.depth() > 1);
    }
  }
}

TEST(Patches, ServeOnlyConvexBoardsWithoutABorder) {
  search::Random random(1);
  const auto has_plan = [](const TilePuzzle& puzzle) {
    return tiles::make_patch_plan(tiles::Catalogue(puzzle)) != nullptr;
  };
  std::vector<Axial> pegs = board::hexagon_pegs(3);
  EXPECT_TRUE(has_plan(planted_tiles(random, pegs, numbered_labels(6)).puzzle));
  EXPECT_FALSE(has_plan(planted_tiles(random, pegs, numbered_labels(6), "0").puzzle));
  EXPECT_FALSE(has_plan(planted_tiles(random, pegs, numbered_labels(60)).puzzle));
  std::erase(pegs, Axial{1, 1});
  EXPECT_FALSE(has_plan(planted_tiles(random, pegs, numbered_labels(6)).puzzle));
  EXPECT_FALSE(has_plan(planted_tiles(random, {{0, 0}, {2, 0}}, numbered_labels(6)).puzzle));
}

TEST(Patches, CountBoardsWithTheWidestNodes) {
  search::Random random(2);
  const TilePuzzle puzzle =
      planted_tiles(random, board::hexagon_pegs(6), numbered_labels(17)).puzzle;
  const search::Tally expected = finish(SetWorker(puzzle, SetWorker::kAlwaysSweep)).tally;
  for (const search::Instructions instructions : search::available_instructions()) {
    SetWorker worker(puzzle, SetWorker::kAlwaysSweep, instructions, SetWorker::kPatches);
    ASSERT_TRUE(worker.long_search().guide());
    EXPECT_EQ(tally_text(finish(std::move(worker)).tally), tally_text(expected));
  }
}

}  // namespace
}  // namespace sixfold::testing
