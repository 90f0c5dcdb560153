// Repairs: each one offered works, and the slip that was made is among them.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <set>

#include "support/random_tiles.hpp"
#include "support/reference_tiles.hpp"
#include "tiles/tiles.hpp"

namespace sixfold::testing {
namespace {

using Edges = std::vector<std::string>;

TilePuzzle nut_tiles() {
  return tile_puzzle(board::hexagon_pegs(2),
                     {"123456", "143652", "146235", "162453", "164253", "165324", "165432"});
}

tiles::RepairSearch repairs_of(const TilePuzzle& puzzle, const Options& options = {}) {
  search::Limits limits(options);
  return tiles::find_repairs(puzzle, limits);
}

Edges least_edges(Edges edges) {
  Edges least = edges;
  for (int turn = 0; turn < 6; ++turn) {
    std::rotate(edges.begin(), edges.begin() + 1, edges.end());
    least = std::min(least, edges);
  }
  return least;
}

bool restores(const Repair& repair, const Tile& tile) {
  return repair.tile == tile.name && least_edges(repair.edges) == least_edges(tile.edges);
}

bool offers(const tiles::RepairSearch& found, const Tile& tile) {
  return std::any_of(found.repairs.begin(), found.repairs.end(),
                     [&](const Repair& repair) { return restores(repair, tile); });
}

TEST(Repairs, EveryNutTypedBackwardsGetsItsRepairOnce) {
  for (int tile = 0; tile < 7; ++tile) {
    TilePuzzle typed = nut_tiles();
    std::reverse(typed.tiles[tile].edges.begin(), typed.tiles[tile].edges.end());
    const tiles::RepairSearch found = repairs_of(typed);
    EXPECT_TRUE(found.complete);
    ASSERT_TRUE(offers(found, nut_tiles().tiles[tile])) << tile;
    EXPECT_EQ(found.repairs.front().kind, "reversed");
    std::set<std::pair<std::string, Edges>> outcomes;
    for (const Repair& repair : found.repairs) {
      EXPECT_TRUE(outcomes.emplace(repair.tile, least_edges(repair.edges)).second) << repair.text;
    }
  }
}

TEST(Repairs, AMisspeltLabelComesFirst) {
  TilePuzzle typed = nut_tiles();
  typed.tiles[3].edges[4] = "S";
  const tiles::RepairSearch found = repairs_of(typed);
  ASSERT_FALSE(found.repairs.empty());
  EXPECT_EQ(found.repairs.front().text, "Tile D may have S in place of 5: try 162453.");
}

TEST(Repairs, APlacedTileIsTurnedOrMoved) {
  TilePuzzle typed = nut_tiles();
  Solution solution;
  ReferenceTiles(typed).for_each_solution([&](const Solution& found) {
    solution = found;
    return false;
  });
  const Placement right = solution.tiles[2];
  for (const Placement wrong :
       {Placement{2, right.tile, (right.turn + 1) % 6}, Placement{4, right.tile, right.turn}}) {
    typed.placed = {solution.tiles[0], wrong};
    const tiles::RepairSearch found = repairs_of(typed);
    EXPECT_TRUE(std::any_of(found.repairs.begin(), found.repairs.end(), [&](const Repair& repair) {
      return repair.kind == "moved" && with_repair(typed, repair).placed[1] == right;
    }));
  }
}

TEST(Repairs, AllWorkOnEverySettingAndIncludeTheSlippedTile) {
  int unsolvable = 0;
  for (int seed = 0; seed < 300; ++seed) {
    SCOPED_TRACE(seed);
    search::Random random(seed, 1);
    TilePuzzle typed = random_tile_puzzle(random);
    if (!ReferenceTiles(typed).solvable()) continue;
    Tile& tile = typed.tiles[random.below(typed.tiles.size())];
    const int side = random.below(6);
    if (seed % 3 == 0) std::reverse(tile.edges.begin(), tile.edges.end());
    if (seed % 3 == 1) std::swap(tile.edges[side], tile.edges[(side + 1) % 6]);
    if (seed % 3 == 2) tile.edges[side] = "x";
    if (ReferenceTiles(typed).solvable()) continue;
    ++unsolvable;
    const tiles::RepairSearch found = repairs_of(typed);
    EXPECT_TRUE(found.complete);
    EXPECT_THAT(found.repairs, ::testing::Contains(::testing::Field(&Repair::tile, tile.name)));
    for (const Repair& repair : found.repairs) {
      ASSERT_TRUE(ReferenceTiles(with_repair(typed, repair)).solvable()) << repair.text;
    }
  }
  EXPECT_GT(unsolvable, 30);
}

TEST(Repairs, ALimitEndsTheSearchAndIsReported) {
  TilePuzzle typed = nut_tiles();
  typed.tiles[0].edges[0] = "7";
  EXPECT_FALSE(repairs_of(typed, {.node_limit = 100}).complete);
}

}  // namespace
}  // namespace sixfold::testing
