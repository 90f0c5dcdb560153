// What a front end needs, through the public headers alone.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <thread>

#include "sixfold/sixfold.hpp"
#include "support/random_shapes.hpp"

namespace sixfold {
namespace {

using ::testing::HasSubstr;

TEST(Checkpoints, ShardsResumeFromTheirBytesAndAddUp) {
  const Puzzle puzzle = MagicPuzzle{.order = 3, .sum = 19};
  std::vector<Checkpoint> shards;
  int solutions = 0;
  for (int index = 0; index < 3; ++index) {
    Checkpoint shard(puzzle, {index, 3});
    EXPECT_FALSE(shard.has_started());
    const CountListener listener{.on_solution = [&](const Solution& /*solution*/) { ++solutions; }};
    while (!shard.is_finished()) {
      EXPECT_FALSE(shard.resume(listener, {.threads = 1, .node_limit = 1}).counts);
      shard = Checkpoint(bytes_of(shard.bytes()));
    }
    shard.require_same_count(Checkpoint(puzzle, {index, 3}));
    EXPECT_THROW(shard.require_same_count(Checkpoint(puzzle)), InputError);
    shards.push_back(shard);
  }
  const Counts expected = count(puzzle).counts.value();
  EXPECT_EQ(merge(shards).counts, expected);
  EXPECT_EQ(solutions, expected.distinct);
  shards.pop_back();
  EXPECT_THROW(merge(shards), InputError);
  EXPECT_THROW(Checkpoint(puzzle, {3, 3}), InputError);
}

// The first save comes before the first slice, in which a long count tries out its plans.
TEST(Checkpoints, PlanningEndsAtALimit) {
  const Puzzle square = read_puzzles("figure: square 6").at(0);
  std::atomic<bool> stop = false;
  Checkpoint counting(square);
  EXPECT_EQ(counting.resume({.on_save = [&] { stop = true; }}, {.stop = &stop}).reason,
            "interrupted");
  EXPECT_EQ(counting.nodes(), 0);
  const auto use_up_time = [] { std::this_thread::sleep_for(std::chrono::milliseconds(310)); };
  counting = Checkpoint(square);
  EXPECT_EQ(counting.resume({.on_save = use_up_time}, {.time_limit = 0}).reason, "time-limit");
  EXPECT_EQ(counting.nodes(), 0);
}

TEST(Checkpoints, ARunWithNoTimeStillGains) {
  const Puzzle grid = MagicPuzzle{.order = 3};
  // A busy machine may use up the grace too.
  for (int attempt = 0; attempt < 100; ++attempt) {
    Checkpoint counting(grid);
    counting.resume({}, {.time_limit = 0});
    if (counting.nodes() > 0) return;
  }
  FAIL();
}

TEST(Checkpoints, ResumeWhateverTheOrderOfThePegs) {
  for (int seed = 0; seed < 60; ++seed) {
    TilePuzzle puzzle = testing::random_shaped_puzzle(seed);
    if (!puzzle.placed.empty()) continue;
    std::rotate(puzzle.pegs.begin(), puzzle.pegs.end() - 1, puzzle.pegs.end());
    const auto expected = count(puzzle, {.threads = 1, .node_limit = 5000}).counts;
    if (!expected) continue;
    const auto verify = [&](const Solution& found) {
      EXPECT_TRUE(check(puzzle, to_answer(puzzle, found)).correct);
    };
    std::vector<Checkpoint> shards;
    for (int index = 0; index < 2; ++index) {
      Checkpoint first(puzzle, {index, 2});
      std::vector<std::string> saves;
      first.resume({.on_save = [&] { saves.push_back(first.bytes()); }, .on_solution = verify});
      if (index == 0) first = Checkpoint(bytes_of(saves.front()));
      first.resume({});
      shards.push_back(first);
    }
    EXPECT_EQ(merge(shards).counts, expected) << seed;
  }
}

TEST(Reports, RefuseTheSolutionOfAnotherPuzzle) {
  for (const Format format : {Format::text, Format::contest, Format::json}) {
    EXPECT_THROW(Report::on(preset("drive-ya-nuts"), format)->solution({{{9, 0, 0}}}), InputError);
    EXPECT_THROW(Report::on(MagicPuzzle{}, format)->solution({.cells = {1, 2}}), InputError);
  }
}

TEST(Requests, NameTheSettingAtFault) {
  EXPECT_EQ(std::get<TileRequest>(read_request({{"labels", "a, b c"}}).kind).labels,
            (std::vector<std::string>{"a", "b c"}));
  try {
    read_request({{"magic", "3"}, {"halves", ""}});
    ADD_FAILURE();
  } catch (const InputError& error) {
    EXPECT_EQ(error.setting(), "halves");
  }
}

TEST(PublicOutput, TakesAPuzzleThatIsNotCompleted) {
  EXPECT_THAT(explain(MagicPuzzle{}), HasSubstr("38"));
  EXPECT_THAT(to_svg(MagicPuzzle{}), HasSubstr("adds up to 38"));
  EXPECT_EQ(board_view(MagicPuzzle{}).lines.size(), 15);
  std::string model;
  export_model(MagicPuzzle{}, ModelFormat::minizinc,
               [&](std::string_view piece) { model += piece; });
  EXPECT_THAT(model, HasSubstr("total = 38"));
  const auto seen = watch(MagicPuzzle{}, [](std::string_view /*frame*/) { return true; }, false);
  EXPECT_TRUE(check(MagicPuzzle{}, to_answer(MagicPuzzle{}, seen.value())).correct);
}

TEST(BoardViews, HaveOutlinesRimsAndSums) {
  const BoardView framed =
      board_view(read_puzzles("board: rectangle 2x1\nframe: a b c d e f\naxef\nbcdx").at(0));
  using Rim = std::vector<std::optional<std::string>>;
  EXPECT_EQ(framed.cells[0].rim, (Rim{"a", std::nullopt, "e", "f"}));
  EXPECT_NEAR(framed.cells[0].outline[1].x, 0.5, 1e-9);
  EXPECT_NEAR(framed.cells[0].outline[1].y, -0.5, 1e-9);
  const BoardView star = board_view(read_puzzles("figure: star 6\nline: A D = 9").at(0));
  EXPECT_EQ(star.strokes.size(), 7);
  EXPECT_EQ(star.lines.front().sum, 26);
  EXPECT_EQ(star.lines.back().sum, 9);
  EXPECT_FALSE(star.lines.back().is_straight);
}

TEST(ContestReport, RefusesASetThatIsNotDigits) {
  ContestSet set = to_contest_set(preset("drive-ya-nuts")).value();
  EXPECT_THAT(contest_report({&set, 1}), HasSubstr("PEG"));
  set.tiles[3][5] = ':';
  EXPECT_THROW(contest_report({&set, 1}), InputError);
}

}  // namespace
}  // namespace sixfold
