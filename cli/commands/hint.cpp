// sixfold hint
#include "io/batch.hpp"

namespace sixfold::cli {
namespace {

int run_hint(Invocation& invocation) {
  const std::uint64_t steps = invocation.arguments().has("--all") ? kAllSteps : 1;
  invocation.arguments().exclude("--all", {"--stage"});
  PuzzleInput input(invocation, PuzzleInput::Files::puzzle_and_answer);
  InputFile* const file = input.answer_file();
  std::optional<AnswerReader> answers;
  if (file) answers.emplace(file->source(), invocation.encoding());
  const auto answer = [&](const Task& task) {
    std::optional<Answer> moves;
    if (file)
      moves = blaming(file->name(), [&] { return answers->answer_to(task.puzzle, task.number); });
    Hint advice = hint(task.puzzle, moves.value_or(Answer{}), steps, task.options);
    advice.stage = invocation.arguments().choice<HintStage>("--stage").value_or(advice.stage);
    task.write(task.report.hint(advice));
    return invocation.status_of(advice.result);
  };
  return run_batch(invocation, input, {.answer = answer, .streamed = true});
}

}  // namespace

Command hint_command() {
  return {"hint",
          "[PUZZLE] [ANSWER]",
          "Say whether it can still be finished, and give the next step with its reason",
          {{"--all", "", "give every step to the end"},
           {"--stage", "where|why|move",
            "say only where to look, or also why (default: also the move)"}},
          {{"sixfold hint --preset drive-ya-nuts", "get started"},
           {"sixfold hint puzzle.txt mine.txt", "judge the moves in mine.txt, and go on from them"},
           {"sixfold generate --magic 3 | sixfold hint --all", "see a puzzle worked through"}},
          run_hint};
}

}  // namespace sixfold::cli
