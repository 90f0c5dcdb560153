// sixfold explain
#include "commands/explain.hpp"

namespace sixfold::cli {
namespace {

int run_explain(Invocation& invocation) {
  PuzzleInput input(invocation);
  const auto explain = [&](const Task& task) {
    if (const auto* set = std::get_if<TilePuzzle>(&task.puzzle)) {
      explain_tiles(*set, task, invocation.json());
    } else {
      explain_magic(std::get<MagicPuzzle>(task.puzzle), task, invocation.json());
    }
    return kAnswered;
  };
  return run_batch(invocation, input, {.answer = explain});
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
