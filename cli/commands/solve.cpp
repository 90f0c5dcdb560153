// sixfold solve
#include <fmt/core.h>

#include "io/batch.hpp"
#include "terminal/stage.hpp"

namespace sixfold::cli {
namespace {

int solve_one(Invocation& invocation, const Task& task, std::uint64_t how_many, bool contest) {
  const bool as_text = !invocation.json();
  if (as_text && contest && !std::holds_alternative<TilePuzzle>(task.puzzle)) {
    throw InputError("the contest's report is for tile puzzles only");
  }
  std::uint64_t found = 0;
  const auto print = [&](const Solution& solution) {
    if (++found > 1 && as_text) task.write(kAsterisks);
    if (how_many > 1 && as_text)
      task.write(fmt::format("# Puzzle {}, solution {}\n", task.number, found));
    task.write(task.report.solution(solution));
    return true;
  };
  std::optional<Result> result;
  Options options = task.options;
  options.repairs = !contest;
  if (invocation.arguments().has("--watch")) {
    // The solution that is printed is the one that was seen.
    if (const auto seen = watch_search(invocation, task.puzzle, task.options)) print(*seen);
    if (invocation.limit_status() != kAnswered) result = stopped_result(invocation.options());
    if (found > 0) result = Result{Status::solvable};
    options.time_limit = invocation.options().time_limit;
  }
  if (!result) result = solve(task.puzzle, print, how_many, options);
  task.write(task.report.result(*result));
  if (found > 0 && result->stopped && as_text)
    invocation.warn(result->text + " There may be more solutions.");
  return invocation.status_of(*result);
}

int run_solve(Invocation& invocation) {
  const Arguments& arguments = invocation.arguments();
  arguments.exclude("--all", {"-n"});
  arguments.exclude("--watch", {"--all", "-n"});
  const std::uint64_t how_many =
      arguments.has("--all") ? kAllSolutions : arguments.number<std::int64_t>("-n", 1).value_or(1);
  PuzzleInput input(invocation);
  invocation.await_result(1);
  const auto format = arguments.text("--format");
  const bool contest = format ? format == "contest" : input.reader().is_contest();
  const auto answer = [&](const Task& task) {
    return solve_one(invocation, task, how_many, contest);
  };
  const bool streamed = how_many > 1 || arguments.has("--watch");
  return run_batch(invocation, input, {answer, streamed, contest});
}

}  // namespace

Command solve_command() {
  return {"solve",
          "[PUZZLE]",
          "Find one solution, several, or every distinct one",
          {{"--all", "", "print every distinct solution"},
           {"-n", "N", "print up to N distinct solutions"},
           {"--watch", "", "show the search in the terminal, slowly enough to follow"},
           {"--format", "contest|text", "the contest's report, or a picture with repairs"}},
          {{"sixfold solve --preset drive-ya-nuts", "solve a built-in puzzle"},
           {"sixfold solve --magic 3", "find the magic hexagon"},
           {"sixfold solve --figure \"star 6\"", "find a magic star"},
           {"sixfold solve --magic 7 --sum 635", "build a large one"},
           {"sixfold solve -o HEXAGONS.OUT", "answer the contest's HEXAGONS.IN"}},
          run_solve};
}

}  // namespace sixfold::cli
