// sixfold count
#include "commands/long_count.hpp"
#include "io/batch.hpp"
#include "solve/searching.hpp"
#include "write/records.hpp"
#include "write/result_text.hpp"

namespace sixfold::cli {
namespace {

int count_one(Invocation& invocation, const Task& task) {
  const Result result = solving::count(task.puzzle, task.limits);
  task.write(count_report(invocation, task.number, task.puzzle, result));
  return invocation.status_of(result);
}

// What the samples prove: a solution was seen, or the count was short enough to finish.
Result result_of(const Estimate& estimate, const search::Limits& limits) {
  Result result{.reason = "estimated", .nodes = limits.nodes()};
  if (estimate.exact) result.status = estimate.raw == 0 ? Status::unsolvable : Status::solvable;
  if (estimate.samples_with_solutions > 0) result.status = Status::solvable;
  return result;
}

int estimate_one(Invocation& invocation, const Task& task) {
  const Estimate estimate = solving::estimate(task.puzzle, task.limits);
  const Result result = result_of(estimate, task.limits);
  task.write(invocation.json() ? writing::estimate_record(task.number, estimate) +
                                     writing::result_record(task.number, result)
                               : writing::estimate_text(estimate, invocation.threads()));
  invocation.status_of(result);
  // A time limit only shortens the sampling; it is a stop if it leaves no sample at all.
  const int status = invocation.limit_status();
  return status == kStopped && (estimate.exact || estimate.samples > 0) ? kAnswered : status;
}

int run_count(Invocation& invocation) {
  const Arguments& arguments = invocation.arguments();
  arguments.exclude("--estimate", {"--checkpoint", "--shard", "--keep"});
  arguments.require("--shard", "--checkpoint");
  arguments.require("--checkpoint-every", "--checkpoint");
  PuzzleInput input(invocation);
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
