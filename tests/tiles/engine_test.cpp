// The engine's counts and solutions, against the plain solver and against arithmetic.
#include <gtest/gtest.h>

#include <set>

#include "support/random_tiles.hpp"
#include "support/reference_tiles.hpp"
#include "tiles/driver.hpp"
#include "tiles/verifier.hpp"

namespace sixfold::testing {
namespace {

// Each picture once, and every one valid.
void expect_every_picture(const TilePuzzle& puzzle, const search::Slice& found,
                          const Count& distinct) {
  const ReferenceTiles reference(puzzle);
  const auto engine = tiles::make_engine(puzzle);
  std::set<ReferenceTiles::Picture> looks;
  for (const search::Choices& choices : found.solutions) {
    ASSERT_TRUE(reference.accepts(engine->to_solution(choices)));
    ASSERT_TRUE(looks.insert(reference.look(engine->to_solution(choices))).second);
  }
  EXPECT_EQ(looks.size(), distinct);
}

std::vector<Axial> block_pegs(int columns, int rows) {
  std::vector<Axial> pegs;
  pegs.reserve(columns * rows);
  for (int cell = 0; cell < columns * rows; ++cell) pegs.push_back({cell / rows, cell % rows});
  return pegs;
}

Count falling_turns(int tiles, int cells) {
  Count product = 1;
  for (int cell = 0; cell < cells; ++cell) product *= 6 * (tiles - cell);
  return product;
}

bool finds_a_solution(const TilePuzzle& puzzle, int slices) {
  const auto engine = tiles::make_engine(puzzle);
  const auto worker = engine->make_worker();
  for (std::vector<search::Unit> stack{engine->root()}; !stack.empty() && slices-- > 0;) {
    const search::Slice slice = worker->run(stack.back(), 1);
    if (!slice.solutions.empty()) {
      return tiles::Verifier(puzzle).accepts(engine->to_solution(slice.solutions[0]).tiles);
    }
    stack.pop_back();
    stack.insert(stack.end(), slice.rest.rbegin(), slice.rest.rend());
  }
  return false;
}

TEST(TileEngine, AgreesWithThePlainSolverOnEverySetting) {
  int solvable = 0;
  for (int seed = 0; seed < 500; ++seed) {
    SCOPED_TRACE(seed);
    search::Random random(seed);
    const TilePuzzle puzzle = random_tile_puzzle(random);
    const Counts counts = engine_counts(puzzle);
    if (counts.raw > 1500) continue;  // too slow for the plain solver
    const Counts expected = ReferenceTiles(puzzle).counts();
    solvable += expected.raw > 0;
    ASSERT_EQ(counts_text(counts), counts_text(expected));
    ASSERT_TRUE(expected.raw == 0 || !tiles::refute(puzzle));
    for (const search::Instructions instructions : search::available_instructions()) {
      ASSERT_EQ(tally_text(finish(SetWorker(puzzle, SetWorker::kAlwaysSweep, instructions)).tally),
                tally_text({expected.raw, expected.distinct}));
    }
    if (expected.distinct > 50) continue;
    expect_every_picture(puzzle, finish(*tiles::make_engine(puzzle), kEverySolution),
                         expected.distinct);
    expect_every_picture(puzzle, finish(SetWorker(puzzle, {1, 0}), kEverySolution),
                         expected.distinct);
  }
  EXPECT_GT(solvable, 300);
}

TEST(TileEngine, CountsPicturesThatAreTheirOwnImages) {
  const std::vector<std::string> faces{"111111", "121212", "112112", "222222", "111222", "1?1?1?"};
  const std::vector<Axial> flower = board::hexagon_pegs(2);
  const std::vector<std::vector<Axial>> boards{{{0, 0}},
                                               board::triangle_pegs(2),
                                               block_pegs(2, 2),
                                               block_pegs(1, 3),
                                               {flower[1], flower[3], flower[5]},
                                               {flower[1], flower[0], flower[3], flower[5]}};
  search::Random random(2);
  for (int round = 0; round < 48; ++round) {
    SCOPED_TRACE(round);
    const std::vector<Axial>& pegs = boards[round % boards.size()];
    std::vector<std::string> lines(pegs.size() + random.below(2), faces[random.below(6)]);
    for (std::string& line : lines) line = random.below(3) == 0 ? faces[random.below(6)] : line;
    const TilePuzzle puzzle = tile_puzzle(pegs, lines);
    const Counts expected = ReferenceTiles(puzzle).counts();
    EXPECT_EQ(counts_text(engine_counts(puzzle)), counts_text(expected));
    EXPECT_EQ(tally_text(finish(SetWorker(puzzle, SetWorker::kAlwaysSweep)).tally),
              tally_text({expected.raw, expected.distinct}));
  }
}

TEST(TileEngine, ShufflingTurningAndRelabellingChangeNoCount) {
  for (int seed = 0; seed < 20; ++seed) {
    search::Random random(seed, 2);
    const std::vector<Axial> pegs = seed % 2 == 0 ? board::triangle_pegs(4) : block_pegs(3, 4);
    std::vector<std::string> labels = numbered_labels(6);
    TilePuzzle puzzle = planted_tiles(random, pegs, labels).puzzle;
    if (seed % 3 == 0) puzzle.tiles.push_back({"twin", puzzle.tiles[0].edges});
    const Counts before = engine_counts(puzzle);
    EXPECT_GT(before.distinct, 0);
    random.shuffle(puzzle.tiles);
    random.shuffle(puzzle.pegs);
    random.shuffle(labels);
    for (Tile& tile : puzzle.tiles) {
      std::rotate(tile.edges.begin(), tile.edges.begin() + random.below(6), tile.edges.end());
      for (std::string& label : tile.edges) label = labels[label[0] - '1'];
    }
    EXPECT_EQ(counts_text(engine_counts(puzzle)), counts_text(before)) << seed;
  }
}

TEST(TileEngine, CountsBlankTilesAtOnce) {
  for (const auto& [pegs, tiles] : {std::pair(board::hexagon_pegs(4), 37),
                                    {board::hexagon_pegs(4), 300},
                                    {block_pegs(25, 40), 1000}}) {
    const auto engine = tiles::make_engine(tile_puzzle(pegs, {std::size_t(tiles), "000000"}));
    const search::Tally tally = finish(*engine).tally;
    EXPECT_EQ(tally.raw, falling_turns(tiles, static_cast<int>(pegs.size())));
    EXPECT_EQ(tally.distinct, 1);
    EXPECT_EQ(tally.nodes, pegs.size());
  }
}

TEST(TileEngine, WeighsEachPictureWithSparesPast128Bits) {
  std::vector<std::string> lines(40, "000000");
  lines.resize(90, "111111");
  const Counts counts = engine_counts(tile_puzzle(board::hexagon_pegs(4), lines));
  EXPECT_EQ(counts.raw, falling_turns(40, 37) + falling_turns(50, 37));
  EXPECT_EQ(counts.distinct, 2);
}

// Planted puzzles, with enough labels to stay quick.
TEST(TileEngine, EveryWidthOfKernelAgreesWithTheGeneralSearch) {
  struct Size {
    std::vector<Axial> pegs;
    int labels;
    int slots;
  };
  for (const auto& [pegs, labels, slots] : {Size{board::hexagon_pegs(3), 6, 32},
                                            {board::hexagon_pegs(4), 10, 64},
                                            {block_pegs(8, 9), 24, 128},
                                            {block_pegs(10, 13), 44, 256}}) {
    for (int variant = 0; variant < 3; ++variant) {
      SCOPED_TRACE(slots * 10 + variant);
      search::Random random(slots, variant);
      const auto border = variant == 1 ? std::optional<std::string>("0") : std::nullopt;
      auto [puzzle, solution] =
          planted_tiles(random, pegs, numbered_labels(border ? labels * 3 / 4 : labels), border);
      if (variant == 2) {
        puzzle.tiles[1].edges[0] = "?";
        puzzle.tiles.push_back({"twin", puzzle.tiles.back().edges});
        puzzle.placed.push_back(solution.tiles[3]);
      }
      const search::Tally expected = finish(SetWorker(puzzle, SetWorker::kNeverSweep)).tally;
      EXPECT_GT(expected.distinct, 0);
      std::set<std::uint64_t> node_counts;
      for (const search::Instructions instructions : search::available_instructions()) {
        SetWorker worker(puzzle, {1, 0}, instructions);
        ASSERT_EQ(worker.slots(), slots);
        const search::Tally tally = finish(std::move(worker)).tally;
        EXPECT_EQ(tally_text(tally), tally_text(expected));
        node_counts.insert(tally.nodes);
      }
      EXPECT_EQ(node_counts.size(), 1);
    }
  }
}

TEST(TileEngine, SolvesAThousandCellsWithAThousandLabels) {
  search::Random random(3);
  EXPECT_TRUE(finds_a_solution(
      planted_tiles(random, block_pegs(25, 40), numbered_labels(1000), "0").puzzle, 100));
}

TEST(TileEngine, FindsOneOfVeryManySolutionsQuickly) {
  for (const auto& [order, labels, spares] :
       {std::tuple(4, 2, 0), {8, 2, 0}, {12, 2, 0}, {4, 3, 0}, {6, 3, 40}, {5, 4, 300}}) {
    search::Random random(order, labels);
    TilePuzzle puzzle =
        planted_tiles(random, board::hexagon_pegs(order), numbered_labels(labels)).puzzle;
    for (int spare = 0; spare < spares; ++spare) {
      puzzle.tiles.push_back(
          {std::to_string(spare),
           planted_tiles(random, {{0, 0}}, numbered_labels(labels)).puzzle.tiles[0].edges});
    }
    EXPECT_TRUE(finds_a_solution(puzzle, 20)) << order << " " << labels;
  }
}

TEST(TileEngine, AFreshStartRescuesAStalledSolve) {
  int rescued = 0;
  for (int seed = 0; seed < 6; ++seed) {
    search::Random random(seed);
    const TilePuzzle puzzle =
        planted_tiles(random, board::hexagon_pegs(10), numbered_labels(3), "0").puzzle;
    const auto engine = tiles::make_engine(puzzle);
    const auto worker = engine->make_worker();
    const search::Slice slice = worker->run(engine->root(), 1);
    // Only a slice that went on to fresh starts has more nodes than a whole one.
    if (slice.solutions.empty() || slice.tally.nodes <= worker->run(engine->root(), 0).tally.nodes)
      continue;
    ++rescued;
    EXPECT_TRUE(tiles::Verifier(puzzle).accepts(engine->to_solution(slice.solutions[0]).tiles));
    EXPECT_EQ(slice.tally.distinct, 1);
    EXPECT_FALSE(slice.rest.empty());
  }
  EXPECT_GT(rescued, 0);
}

}  // namespace
}  // namespace sixfold::testing
