#include "commands/long_count.hpp"

#include <fmt/core.h>

#include "commands/setting_names.hpp"
#include "io/checkpoint_file.hpp"

namespace sixfold::cli {
namespace {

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
  Result result = count.has_started() ? blaming(path, resume) : resume();
  if (!count.has_started()) {
    invocation.warn("stopped while preparing the count, which cannot be saved half way");
  } else if (!count.is_finished()) {
    invocation.warn(fmt::format("saved in {}; the same command resumes the count", path));
  }
  return result;
}

}  // namespace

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

}  // namespace sixfold::cli
