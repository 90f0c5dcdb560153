#include <gtest/gtest.h>

#include "search/estimator.hpp"
#include "search/queens.hpp"
#include "search/scheduler.hpp"
#include "search/shards.hpp"

namespace sixfold::search {
namespace {

TEST(Shards, AddUpAndAreBalanced) {
  const testing::Queens queens(11);
  const auto shards = split_into_shards(queens, 7, Limits());
  ASSERT_EQ(shards->size(), 7);
  EXPECT_EQ(shards, split_into_shards(queens, 7, Limits()));
  Tally total;
  std::uint64_t largest = 0;
  for (const std::vector<Unit>& units : *shards) {
    Limits limits;
    const Tally share = run(queens, {.pending = units}, {}, limits).done;
    largest = std::max(largest, share.nodes);
    total += share;
  }
  EXPECT_EQ(total.raw, testing::kElevenQueens);
  EXPECT_LT(largest * 7, total.nodes * 12 / 10);
}

TEST(Shards, MayOutnumberTheSolutions) {
  const testing::Queens queens(6);
  const auto shards = split_into_shards(queens, 50, Limits());
  Tally total;
  for (const std::vector<Unit>& units : *shards) {
    Limits limits;
    total += run(queens, {.pending = units}, {}, limits).done;
  }
  EXPECT_EQ(total.raw, 4);
}

TEST(Estimator, AShortCountIsExact) {
  Limits limits({.node_limit = 100'000});
  const Estimate found = estimate(testing::Queens(8), limits);
  EXPECT_TRUE(found.exact);
  EXPECT_EQ(found.raw, 92);
  EXPECT_EQ(found.raw_high, 92);
}

TEST(Estimator, IntervalsHoldThePublishedCount) {
  constexpr int kRuns = 12;
  constexpr double kNodesOfFourteenQueens = 27'358'553;
  int held = 0;
  double mean = 0;
  for (int seed = 0; seed < kRuns; ++seed) {
    Limits limits({.seed = static_cast<std::uint64_t>(seed), .node_limit = 60'000});
    const Estimate found = estimate(testing::Queens(14, 5000), limits);
    ASSERT_TRUE(found.raw && !found.exact);
    held +=
        *found.raw_low <= testing::kFourteenQueens && testing::kFourteenQueens <= *found.raw_high;
    mean += *found.raw / kRuns;
    EXPECT_NEAR(*found.nodes / kNodesOfFourteenQueens, 1, 0.3);
  }
  EXPECT_GE(held, kRuns - 2);
  EXPECT_NEAR(mean / testing::kFourteenQueens, 1, 0.1);
}

TEST(Estimator, SaysSoWhenTooFewSamplesReachASolution) {
  Limits limits({.node_limit = 4000});
  const Estimate found = estimate(testing::Queens(40), limits);
  EXPECT_FALSE(found.raw || found.raw_low || found.raw_high);
  EXPECT_TRUE(found.nodes);
}

}  // namespace
}  // namespace sixfold::search
