// sixfold count
#include <fmt/core.h>

#include "io/batch.hpp"
#include "io/checkpoint_file.hpp"
#include "io/signals.hpp"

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

Shard shard_of(const Arguments& arguments) {
  const std::string word = arguments.text("--shard").value_or("0/1");
  const std::size_t slash = word.find('/');
  if (slash == std::string::npos) return {-1};
  return {parsed<int>(word.substr(0, slash)).value_or(-1),
          parsed<int>(word.substr(slash + 1)).value_or(0)};
}

Checkpoint stored_count(const std::string& path, Checkpoint wanted, bool keeps) {
  Checkpoint stored = load_checkpoint(path);
  if (keeps) wanted.kept.emplace();
  try {
    stored.require_same_count(wanted);
  } catch (const InputError& error) {
    throw FileError(path, naming_flags(error.what(), count_command()));
  }
  return stored;
}

// With no checkpoint to resume from, the solutions are output like any other: whole or not at all.
Result count_and_keep(Invocation& invocation, Checkpoint& count, Report& records) {
  Output kept(*invocation.arguments().text("--keep"));
  Result result = count.resume(
      {.on_solution = [&](const Solution& found) { kept.write(records.solution(found)); }},
      invocation.options());
  if (count.is_finished()) {
    kept.commit();
  } else if (const auto partial = kept.abandon()) {
    invocation.warn("the solutions so far are in " + *partial);
  }
  return result;
}

Result count_and_save(Invocation& invocation, Checkpoint& count, Report& records,
                      const std::string& path) {
  const auto keep_path = invocation.arguments().text("--keep");
  CountListener listener;
  if (const auto seconds = invocation.arguments().number("--checkpoint-every", 0.0, 1e9))
    listener.seconds_between_saves = *seconds;
  CheckpointFile file(path);
  if (exists(path)) count = stored_count(path, count, keep_path.has_value());
  std::optional<KeptSolutions> kept;
  if (keep_path) {
    kept.emplace(*keep_path, count.kept);
    listener.on_solution = [&](const Solution& found) { kept->append(records.solution(found)); };
  }
  // The solutions reach the disk before the checkpoint that counts them.
  listener.on_save = [&] {
    if (kept) count.kept = kept->sync();
    file.save(count);
  };
  const auto resume = [&] { return count.resume(listener, invocation.options()); };
  const std::uint64_t nodes_before = count.nodes();
  Result result = count.has_started() ? blaming(path, resume) : resume();
  if (count.is_finished()) return result;
  invocation.warn(count.nodes() == nodes_before
                      ? "nothing was gained: planning cannot be saved, so a run needs more time"
                      : fmt::format("saved in {}; the same command resumes the count", path));
  return result;
}

// With files of its own: --checkpoint, --shard and --keep.
int run_long_count(Invocation& invocation, PuzzleInput& input) {
  const auto path = invocation.arguments().text("--checkpoint");
  const Puzzle puzzle = input.read_one(path ? "--checkpoint" : "--keep");
  Checkpoint count(puzzle, shard_of(invocation.arguments()));
  invocation.output();  // a path that cannot be written is refused before the work, not after
  const DeferredExit deferred_exit;
  const auto records = Report::on(puzzle, Format::json);
  const Result result = path ? count_and_save(invocation, count, *records, *path)
                             : count_and_keep(invocation, count, *records);
  const bool is_share = count.is_finished() && invocation.arguments().has("--shard");
  invocation.write(
      is_share
          ? shard_report(count, invocation.format())
          : Report::on(puzzle, invocation.format(input.reader().is_contest()))->result(result));
  return invocation.status_of(is_share ? Result{.status = Status::solvable, .nodes = result.nodes}
                                       : result);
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
