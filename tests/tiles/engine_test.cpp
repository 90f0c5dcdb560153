// The engine's counts and solutions, against the plain solver and against arithmetic.
#include <gtest/gtest.h>

#include <set>

#include "support/random_tiles.hpp"
#include "support/reference_tiles.hpp"
#include "tiles/driver.hpp"

namespace sixfold::testing {
namespace {

TEST(TileEngine, AgreesWithThePlainSolverOnEverySetting) {
  for (int seed = 0; seed < 40; ++seed) {
    SCOPED_TRACE(seed);
    search::Random random(seed);
    const TilePuzzle puzzle = random_tile_puzzle(random);
    const ReferenceTiles reference(puzzle);
    const Counts expected = reference.counts();
    ASSERT_EQ(counts_text(engine_counts(puzzle)), counts_text(expected));
    ASSERT_TRUE(expected.raw == 0 || !tiles::refute(puzzle));

    const auto engine = tiles::make_engine(puzzle);
    const search::Slice all = finish(*engine, kEverySolution);
    std::set<ReferenceTiles::Picture> looks;
    for (const search::Choices& choices : all.solutions) {
      ASSERT_TRUE(reference.accepts(engine->to_solution(choices)));
      ASSERT_TRUE(looks.insert(reference.look(engine->to_solution(choices))).second);
    }
    ASSERT_EQ(looks.size(), expected.distinct);
  }
}

}  // namespace
}  // namespace sixfold::testing
