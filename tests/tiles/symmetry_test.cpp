// Hidden symmetries, against searches that know nothing of them.
#include <gtest/gtest.h>

#include <set>

#include "search/shards.hpp"
#include "sixfold/sixfold.hpp"
#include "support/random_shapes.hpp"
#include "tiles/driver.hpp"

namespace sixfold::testing {
namespace {

std::size_t group_order(const TilePuzzle& puzzle) {
  return tiles::whole_group(tiles::Catalogue(puzzle)).value().symmetries.size();
}

// Adds each tile's image under an exchange of labels, a mirror, a half turn or several of those.
TilePuzzle with_images(TilePuzzle puzzle, search::Random& random) {
  std::map<std::string, std::string> exchange;
  if (random.below(3) > 0) exchange = {{"1", "2"}, {"2", "1"}, {"a+", "a-"}, {"a-", "a+"}};
  const bool mirrored = exchange.empty() || random.below(2) == 0;
  const bool turned = random.below(2) == 0;
  for (Tile tile : std::vector(puzzle.tiles)) {
    tile.name += "x";
    for (std::vector<std::string>* face : {&tile.edges, &tile.back}) {
      if (face->empty()) continue;
      for (std::string& label : *face) label = exchange.contains(label) ? exchange[label] : label;
      if (mirrored) std::reverse(face->begin() + 1, face->end());
      if (turned && face->size() > 3)
        std::rotate(face->begin(), face->begin() + std::ssize(*face) / 2, face->end());
    }
    puzzle.tiles.push_back(tile);
  }
  return puzzle;
}

TEST(HiddenSymmetries, ChangeNeitherCountsNorSolutions) {
  int hidden = 0;
  int with_givens = 0;
  for (int seed = 0; seed < 1200; ++seed) {
    SCOPED_TRACE(seed);
    search::Random random(seed, 18);
    const TilePuzzle puzzle = with_images(random_shaped_puzzle(seed), random);
    SetWorker general(puzzle, {20'000, INT64_MAX});
    if (general.long_search().hidden_group() == nullptr) continue;
    const search::Slice whole = general.run(general.root(), kEverySolution);
    if (!whole.rest.empty()) continue;
    hidden += whole.tally.distinct > 0;
    with_givens += !puzzle.placed.empty();
    const tiles::TileWorker::Effort effort{1, 0, seed % 2 == 0 ? 1 + seed % 7 : 100'000};
    for (const auto guide : {std::optional<int>(), {seed}, {SetWorker::kPatches}}) {
      SetWorker worker(puzzle, effort, search::best_instructions(), guide);
      search::Unit root = worker.root();
      root.whole_group = true;  // also where it would not pay
      ASSERT_EQ(tally_text(finish(worker, root, 0).tally), tally_text(whole.tally));
      const auto found = finish(worker, root, kEverySolution).solutions;
      ASSERT_EQ(std::multiset(found.begin(), found.end()),
                std::multiset(whole.solutions.begin(), whole.solutions.end()));
    }
  }
  EXPECT_GT(hidden, 300);
  EXPECT_GT(with_givens, 3);
}

TEST(HiddenSymmetries, AreFoundInMacMahonsSets) {
  const auto set = [](std::string_view name) { return std::get<TilePuzzle>(preset(name)); };
  EXPECT_EQ(group_order(set("macmahon-squares")), 8);
  EXPECT_EQ(group_order(set("macmahon-triangles")), 72);
  EXPECT_NE(explain(set("macmahon-squares")).find("exchange labels: the whole group has 8."),
            std::string::npos);
  for (const char* name : {"macmahon-squares", "macmahon-triangles"})
    EXPECT_TRUE(SetWorker(set(name), SetWorker::kAlwaysSweep).long_search().hidden_root());
  TilePuzzle spoilt = set("macmahon-triangles");
  spoilt.tiles.push_back({"spare", {"a", "b", "c"}});
  spoilt.tiles.push_back({"another", {"a", "b", "b"}});
  EXPECT_EQ(group_order(spoilt), 36);
}

TEST(HiddenSymmetries, AreLeftAloneIfTheyMoveOnlyASpareTile) {
  TilePuzzle puzzle = std::get<TilePuzzle>(preset("macmahon-squares"));
  puzzle.tiles.pop_back();
  puzzle.tiles.push_back({"odd", {"red", "red", "white", "blue"}});
  puzzle.tiles.push_back({"spare", {"x", "y", "x", "y"}});
  const SetWorker worker(puzzle, SetWorker::kAlwaysSweep);
  EXPECT_NE(worker.long_search().hidden_group(), nullptr);
  EXPECT_FALSE(worker.long_search().hidden_root());
}

TEST(HiddenSymmetries, DoNotIncludeTheTurnsThatAFrameAllows) {
  const TilePuzzle framed = std::get<TilePuzzle>(
      read_puzzles(
          "board: rectangle 2x2\nframe: 0 0 0 0 0 0 0 0\n0 0 1 1\n0 0 1 2\n0 0 2 1\n0 0 2 2\n")
          .front());
  EXPECT_NE(explain(framed).find("mirror it and exchange labels"), std::string::npos);
  EXPECT_EQ(explain(framed).find("turn it"), std::string::npos);
}

// Six labels could be exchanged in 720 ways, so the first is held.
TEST(HiddenSymmetries, AreOnlySomeWhereThereAreTooMany) {
  const TilePuzzle puzzle =
      tile_puzzle({{0, 0}, {0, 1}}, {"011111", "022222", "033333", "044444", "055555", "066666"});
  EXPECT_EQ(group_order(puzzle), 4 * 120);
  const Counts expected = ReferenceTiles(puzzle).counts();
  EXPECT_EQ(tally_text(finish(SetWorker(puzzle, SetWorker::kAlwaysSweep)).tally),
            tally_text({expected.raw, expected.distinct}));
}

TEST(HiddenSymmetries, LeaveOlderUnitsTheirMeaningAndShardsTheirSum) {
  TilePuzzle puzzle = std::get<TilePuzzle>(preset("macmahon-squares"));
  puzzle.pegs = {{0, 0}, {1, 0}, {2, 0}, {0, 1}, {1, 1}, {2, 1}};
  SetWorker general(puzzle, {1000, INT64_MAX});
  const search::Tally expected = finish(general, general.root(), 0).tally;
  const auto engine = tiles::make_engine(puzzle);
  const auto worker = engine->make_worker();

  const search::Slice begun = general.run(general.root(), 0);
  search::Tally resumed = begun.tally;
  for (const search::Unit& unit : begun.rest) resumed += finish(*worker, unit, 0).tally;
  EXPECT_EQ(tally_text(resumed), tally_text(expected));

  search::Tally sharded;
  const auto shards = search::split_into_shards(*engine, 3, search::Limits()).value();
  for (const std::vector<search::Unit>& shard : shards) {
    for (const search::Unit& unit : shard) {
      ASSERT_TRUE(unit.whole_group);
      sharded += finish(*worker, unit, 0).tally;
    }
  }
  EXPECT_EQ(tally_text(sharded), tally_text(expected));
}

}  // namespace
}  // namespace sixfold::testing
