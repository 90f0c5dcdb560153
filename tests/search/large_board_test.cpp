// On a large board the first probe alone takes minutes, so limits must reach inside it.
#include <gtest/gtest.h>

#include <ctime>

#include "search/estimator.hpp"
#include "search/scheduler.hpp"
#include "search/shards.hpp"
#include "support/random_tiles.hpp"
#include "tiles/tiles.hpp"

namespace sixfold::search {
namespace {

class LargeBoard : public ::testing::Test {
 protected:
  // In processor time, which other programs cannot stretch. The margin is for the sanitizers.
  void TearDown() override { EXPECT_LT(std::clock() - start_, 5 * CLOCKS_PER_SEC); }

  Random random_{1};
  std::unique_ptr<Engine> engine_ = tiles::make_engine(
      testing::planted_tiles(random_, board::hexagon_pegs(25), testing::numbered_labels(9)).puzzle);
  std::clock_t start_ = std::clock();
};

TEST_F(LargeBoard, AnEstimateEndsAtTheTimeLimit) {
  Limits limits({.time_limit = 0.3});
  EXPECT_FALSE(estimate(*engine_, limits).exact);
}

TEST_F(LargeBoard, SplittingEndsAtTheTimeLimit) {
  EXPECT_FALSE(split_into_shards(*engine_, 1000, Limits({.time_limit = 0.1})));
}

TEST_F(LargeBoard, OneShardNeedsNoTime) {
  const std::vector<std::vector<Unit>> whole{{engine_->root()}};
  EXPECT_EQ(split_into_shards(*engine_, 1, Limits({.time_limit = 0})), whole);
}

TEST_F(LargeBoard, ASliceThatRunsLongIsGivenUp) {
  const auto engine = tiles::make_engine(
      testing::planted_tiles(random_, board::hexagon_pegs(25), {"1", "2", "3", "?", "?"}).puzzle);
  Limits limits({.time_limit = 0});
  const State state = run(*engine, {}, limits);
  EXPECT_EQ(state.pending, std::vector{engine->root()});
  EXPECT_EQ(state.done.nodes, 0);
}

TEST_F(LargeBoard, AStoppedWorkerGivesNoPartOfAnAnswer) {
  const std::atomic<bool> stop = true;
  const Limits limits({.stop = &stop});
  const auto worker = engine_->make_worker();
  worker->watch(limits);
  EXPECT_THROW(worker->split(engine_->root()), LimitReached);
  EXPECT_THROW(worker->probe(engine_->root(), 1, random_), LimitReached);
}

}  // namespace
}  // namespace sixfold::search
