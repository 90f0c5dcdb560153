// sixfold solve
#include <fmt/core.h>

#include "contest/report.hpp"
#include "io/batch.hpp"
#include "solve/searching.hpp"
#include "terminal/watch.hpp"
#include "write/records.hpp"
#include "write/result_text.hpp"

namespace sixfold::cli {
namespace {

struct SolveRequest {
  std::uint64_t how_many;
  bool contest;
};

// After --watch, the solution that is printed is the one that was seen.
Result find_solutions(const Invocation& invocation, const SolveRequest& request, const Task& task,
                      const SolutionCallback& print) {
  if (invocation.arguments().has("--watch")) {
    if (const auto seen = watch_search(invocation, task.puzzle, task.limits)) {
      solving::verifying(task.puzzle, print)(*seen);
      return {.status = Status::solvable, .nodes = task.limits.nodes()};
    }
    if (task.limits.reached()) return task.limits.stopped_result();
  }
  return solving::solve(task.puzzle, print, request.how_many, task.limits);
}

int solve_as_json(Invocation& invocation, const SolveRequest& request, const Task& task) {
  const writing::SolutionRecords records(task.puzzle, task.number);
  const auto print = [&](const Solution& solution) {
    task.write(records.line(solution));
    return true;
  };
  const Result result = find_solutions(invocation, request, task, print);
  task.write(writing::result_record(task.number, result));
  return invocation.status_of(result);
}

int solve_as_text(Invocation& invocation, const SolveRequest& request, const Task& task) {
  const auto* set = std::get_if<TilePuzzle>(&task.puzzle);
  if (request.contest && !set) throw InputError("the contest's report is for tile puzzles only");
  std::uint64_t found = 0;
  const auto print = [&](const Solution& solution) {
    if (++found > 1) task.write(contest::kRule);
    if (request.how_many > 1) {
      task.write(fmt::format("# Puzzle {}, solution {}\n", task.number, found));
    }
    task.write(request.contest ? writing::peg_table(*set, solution.tiles) + '\n'
                               : writing::solution_text(task.puzzle, solution));
    return true;
  };
  const Result result = find_solutions(invocation, request, task, print);
  if (found == 0) {
    const bool plain = request.contest && result.status == Status::unsolvable;
    task.write(plain ? std::string(contest::kNoSolution) : writing::outcome_text(result));
  } else if (result.stopped) {
    invocation.warn(result.text + " There may be more solutions.");
  }
  return invocation.status_of(result);
}

int run_solve(Invocation& invocation) {
  const Arguments& arguments = invocation.arguments();
  arguments.exclude("--all", {"-n"});
  arguments.exclude("--watch", {"--all", "-n"});
  const std::uint64_t how_many =
      arguments.has("--all") ? kAllSolutions : arguments.integer("-n", 1, INT64_MAX).value_or(1);
  PuzzleInput input(invocation);
  const auto format = arguments.text("--format");
  const SolveRequest request{how_many, format ? format == "contest" : input.reader().is_contest()};

  Batch batch{.streamed = how_many > 1 || arguments.has("--watch"),
              .closing_rules = request.contest,
              .repairs = !request.contest};
  batch.answer = [&](const Task& task) {
    return (invocation.json() ? solve_as_json : solve_as_text)(invocation, request, task);
  };
  if (request.contest && !batch.streamed && !invocation.json()) {
    batch.answer_sets = contest_report;
  }
  return run_batch(invocation, input, batch);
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
           {"sixfold solve --magic 7 --sum 635", "build a large one"},
           {"sixfold solve -o HEXAGONS.OUT", "answer the contest's HEXAGONS.IN"}},
          run_solve};
}

}  // namespace sixfold::cli
