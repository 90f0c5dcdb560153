// Proofs by counting: each fires where it should, and none on a puzzle that has a solution.
#include <gtest/gtest.h>

#include <set>

#include "support/random_tiles.hpp"
#include "tiles/driver.hpp"

namespace sixfold::testing {
namespace {

TilePuzzle domino(const std::vector<std::string>& tiles, std::optional<std::string> border = {}) {
  TilePuzzle puzzle = tile_puzzle({{0, 0}, {0, 1}}, tiles);
  puzzle.border = std::move(border);
  return puzzle;
}

std::string refutation(const TilePuzzle& puzzle) {
  const std::optional<Result> result = tiles::refute(puzzle);
  return result ? result->reason + ": " + result->text : "";
}

TEST(Refute, NamesPlacedTilesThatCannotStay) {
  TilePuzzle puzzle = domino({"000100", "100000"}, "0");
  puzzle.placed = {{0, 0, 0}, {1, 1, 1}};
  EXPECT_EQ(refutation(puzzle),
            "placed-tiles-clash: Tile A on peg 0 shows 1 on its bottom edge, against 0 of tile B "
            "on peg 1.");
  puzzle.placed = {{0, 0, 3}};
  EXPECT_EQ(
      refutation(puzzle),
      "placed-against-border: Tile A on peg 0 shows 1 on its top edge, where the border needs 0.");
}

TEST(Refute, CountsLabels) {
  const auto reason = [](const TilePuzzle& puzzle) { return tiles::refute(puzzle).value().reason; };
  EXPECT_EQ(reason(domino({"000110", "100000"}, "0")), "too-few-border-labels");
  EXPECT_EQ(reason(domino({"000200", "100000"}, "0")), "odd-label");
  TilePuzzle halves = domino({"000a00", "a00000"}, "0");
  halves.match = Match::opposite_case;
  EXPECT_EQ(reason(halves), "unbalanced-halves");
  EXPECT_EQ(reason(domino({"abcdef", "ghijkl"})), "too-few-pairs");
  EXPECT_EQ(reason(domino({"aaaaaa", "bbbbbb"})), "stranded-tile");
}

TEST(Refute, AllowsForSparesAndUnreadableEdges) {
  EXPECT_EQ(refutation(domino({"0001?0", "100000"}, "0")), "");
  EXPECT_EQ(refutation(domino({"000200", "100000", "000010"}, "0")), "");
  EXPECT_EQ(refutation(domino({"abcde?", "ghijkl"})), "");
}

TEST(Refute, NeverRefutesASolvablePuzzle) {
  std::set<std::string> reasons;
  for (int seed = 0; seed < 3000; ++seed) {
    search::Random random(seed, 7);
    TilePuzzle puzzle = random_tile_puzzle(random);
    Tile& tile = puzzle.tiles[random.below(puzzle.tiles.size())];
    if (seed % 2 == 0) tile.edges[0] = puzzle.tiles[0].edges[random.below(6)];
    if (const std::optional<Result> result = tiles::refute(puzzle)) {
      ASSERT_EQ(engine_counts(puzzle).raw, 0) << seed << ": " << result->text;
      reasons.insert(result->reason);
    }
  }
  EXPECT_GE(reasons.size(), 6);
}

}  // namespace
}  // namespace sixfold::testing
