#include "search/scheduler.hpp"

#include <gtest/gtest.h>

#include <climits>
#include <set>
#include <stdexcept>
#include <thread>

#include "search/queens.hpp"

namespace sixfold::search {
namespace {

using testing::Queens;

TEST(Scheduler, CountsAndNodesDoNotDependOnThreads) {
  std::set<std::uint64_t> nodes;
  for (const int threads : {1, 2, 7}) {
    Limits limits({.threads = threads});
    const State state = run(Queens(11), {}, limits);
    EXPECT_TRUE(state.pending.empty());
    EXPECT_EQ(state.done.raw, testing::kElevenQueens);
    nodes.insert(state.done.nodes);
  }
  EXPECT_EQ(nodes.size(), 1);
}

TEST(Scheduler, SolutionsArriveInSearchOrderAndStopAtTheNumberWanted) {
  for (const int threads : {1, 4}) {
    std::vector<std::vector<Value>> found;
    const auto take = [&](const Solution& solution) {
      found.push_back(solution.cells);
      return true;
    };
    Limits limits({.threads = threads});
    run(Queens(11), {.on_solution = take, .wanted = 2000}, limits);
    EXPECT_EQ(found.size(), 2000);
    EXPECT_TRUE(std::is_sorted(found.begin(), found.end()));
  }
}

TEST(Scheduler, TheLargestUnitIsLeftInTwoPartsForOtherThreads) {
  static const auto branch = [](std::vector<int> choices) {
    return Unit{.branch_cell = 0, .branch_choices = std::move(choices)};
  };
  struct BranchingWorker : testing::QueensWorker {
    using QueensWorker::QueensWorker;
    Slice run(const Unit& /*unit*/, std::size_t /*wanted*/) override {
      return {.tally = {.nodes = 1}, .rest = {branch({1, 2, 3, 4, 5})}};
    }
  };
  struct Branching : Queens {
    using Queens::Queens;
    std::unique_ptr<Worker> make_worker() const override {
      return std::make_unique<BranchingWorker>(cell_count(), 1);
    }
  };
  Limits limits({.threads = 1, .node_limit = 1});
  EXPECT_EQ(run(Branching(6), {}, limits).pending,
            (std::vector{branch({1, 2}), branch({3, 4, 5})}));
}

// The job has many slices, so only its brevity keeps other threads out. A busy machine can make any
// one run long.
TEST(Scheduler, TinyJobsStayOnTheCallingThread) {
  int fewest_threads = INT_MAX;
  for (int attempt = 0; attempt < 100 && fewest_threads > 1; ++attempt) {
    const Queens queens(4, 1);
    Limits limits({.threads = 8});
    EXPECT_EQ(run(queens, {}, limits).done.raw, 2);
    fewest_threads = std::min(fewest_threads, queens.workers_made());
  }
  EXPECT_EQ(fewest_threads, 1);
}

TEST(Scheduler, LongerJobsGetTheThreadsAskedFor) {
  const Queens queens(8, 1);
  const auto dawdle = [](const Solution&) {
    std::this_thread::sleep_for(std::chrono::milliseconds(1));
    return true;
  };
  Limits limits({.threads = 3});
  run(queens, {.on_solution = dawdle}, limits);
  EXPECT_EQ(queens.workers_made(), 3);
}

TEST(Scheduler, ShortRunsAddUp) {
  const Queens queens(10);
  State state{.pending = {queens.root()}};
  int runs = 0;
  for (; !state.pending.empty(); ++runs) {
    Limits limits({.threads = 1 + runs % 3, .time_limit = 0});
    state = run(queens, state, {}, limits);
  }
  EXPECT_GT(runs, 100);
  EXPECT_EQ(state.done.raw, testing::kTenQueens);
}

TEST(Scheduler, EverySaveAgreesWithTheSolutionsDelivered) {
  const Queens queens(11);
  std::uint64_t delivered = 0;
  std::vector<State> saves;
  const auto take = [&](const Solution&) { return ++delivered > 0; };
  const auto save = [&](const State& state) {
    EXPECT_EQ(state.done.distinct, delivered);
    saves.push_back(state);
  };
  Limits limits({.threads = 4});
  run(queens, {.on_solution = take, .ordered = false, .on_save = save}, limits);
  ASSERT_GT(saves.size(), 100);
  for (const std::size_t tenths : {5, 7, 9}) {
    Limits again;
    const State resumed = run(queens, saves[saves.size() * tenths / 10], {}, again);
    EXPECT_EQ(resumed.done.raw, testing::kElevenQueens);
  }
}

TEST(Scheduler, AnExceptionInACallbackEndsAllThreads) {
  int calls = 0;
  const auto fail_late = [&](const Solution&) {
    if (++calls == 2000) throw std::runtime_error("disk full");
    return true;
  };
  Limits limits({.threads = 4});
  EXPECT_THROW(run(Queens(11), {.on_solution = fail_late}, limits), std::runtime_error);
  EXPECT_EQ(calls, 2000);
}

// Each report samples for a fixed time, so a slow machine needs more of them to size the tree.
TEST(Scheduler, ReportsProgressThatComesToKnowTheWhole) {
  constexpr std::size_t kMostReports = 400;
  // The whole tree has about 8 billion nodes.
  const auto knows_the_whole = [](const Progress& progress) {
    const double sampled_total = static_cast<double>(progress.nodes) / *progress.share;
    return sampled_total > 1e9 && sampled_total < 1e11;
  };
  std::atomic<bool> stop = false;
  std::vector<Progress> reports;
  const auto listen = [&](const Progress& progress) {
    if (stop) return;
    reports.push_back(progress);
    stop = (reports.size() >= 2 && knows_the_whole(progress)) || reports.size() == kMostReports;
  };
  Limits limits({.threads = 2, .stop = &stop, .on_progress = listen});
  EXPECT_FALSE(run(Queens(17), {}, limits).pending.empty());
  EXPECT_EQ(limits.stopped_result().reason, "interrupted");
  ASSERT_GE(reports.size(), 2);
  EXPECT_GT(reports[1].nodes, reports[0].nodes);
  EXPECT_TRUE(knows_the_whole(reports.back()));
}

}  // namespace
}  // namespace sixfold::search
