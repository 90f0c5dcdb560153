// sixfold count
#include "commands/long_count.hpp"
#include "io/batch.hpp"

namespace sixfold::cli {
namespace {

int count_one(Invocation& invocation, const Task& task) {
  const auto* grid = std::get_if<MagicPuzzle>(&task.puzzle);
  const bool by_cell = invocation.arguments().has("--cells");
  if (by_cell && !grid) throw InputError("--cells is for magic figures, but these are tiles");
  const Result result =
      by_cell ? count_cells(*grid, task.options) : count(task.puzzle, task.options);
  task.write(task.report.result(result));
  return invocation.status_of(result);
}

int estimate_one(Invocation& invocation, const Task& task) {
  const Estimate sampled = estimate(task.puzzle, task.options);
  task.write(task.report.estimate(sampled, thread_count(task.options)));
  invocation.status_of({.nodes = sampled.nodes_visited});
  // A time limit only shortens the sampling; it is a stop if it leaves no sample at all.
  const int status = invocation.limit_status();
  return status == kStopped && (sampled.exact || sampled.samples > 0) ? kAnswered : status;
}

int run_count(Invocation& invocation) {
  const Arguments& arguments = invocation.arguments();
  arguments.exclude("--estimate", {"--checkpoint", "--shard", "--keep"});
  arguments.exclude("--cells", {"--estimate", "--checkpoint", "--shard", "--keep"});
  arguments.require("--shard", "--checkpoint");
  arguments.require("--checkpoint-every", "--checkpoint");
  PuzzleInput input(invocation);
  invocation.await_result(1);
  if (arguments.has("--checkpoint") || arguments.has("--keep")) {
    return run_long_count(invocation, input);
  }
  const auto answer = arguments.has("--estimate") ? estimate_one : count_one;
  return run_batch(invocation, input,
                   {.answer = [&](const Task& task) { return answer(invocation, task); }});
}

}  // namespace

Command count_command() {
  return {
      "count",
      "[PUZZLE]",
      "Count the solutions exactly, or estimate their number",
      {{"--estimate", "", "in a few seconds: about how many, and how long the count would take"},
       {"--cells", "", "for a magic figure: also how often each value stands in each cell"},
       {"--checkpoint", "FILE", "save the count to FILE as it runs, and resume it from there"},
       {"--checkpoint-every", "SECONDS", "the time between saves (default: 5)"},
       {"--shard", "I/N", "count only part I (from 0) of N, for `merge` to add up"},
       {"--keep", "FILE", "store each distinct solution in FILE, as a line of JSON"}},
      {{"sixfold count --magic 3 --sum 0", "count the hexagons of -9 to 9"},
       {"sixfold count --magic 4 --sum 111 --estimate", "see what a long count would cost"},
       {"sixfold count --preset daily-mail --checkpoint mail.saved",
        "a count that survives a crash"}},
      run_count};
}

}  // namespace sixfold::cli
