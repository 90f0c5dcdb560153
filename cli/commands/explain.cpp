// sixfold explain
#include "io/batch.hpp"

namespace sixfold::cli {
namespace {

int run_explain(Invocation& invocation) {
  PuzzleInput input(invocation);
  const auto answer = [&](const Task& task) {
    task.write(explain(task.puzzle, invocation.format(), task.number, task.options));
    return invocation.limit_status();
  };
  return run_batch(invocation, input, {.answer = answer});
}

}  // namespace

Command explain_command() {
  return {"explain",
          "[PUZZLE]",
          "Show a puzzle's board, the size of its search, its symmetries and its relations",
          {},
          {{"sixfold explain --magic 3", "why the sum is 38, and what follows from the lines"},
           {"sixfold explain --preset thinkominos", "see how the pegs are numbered"}},
          run_explain};
}

}  // namespace sixfold::cli
