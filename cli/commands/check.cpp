// sixfold check
#include <fmt/core.h>

#include "commands/judge.hpp"
#include "io/input.hpp"
#include "io/signals.hpp"
#include "terminal/console.hpp"

namespace sixfold::cli {
namespace {

int check_files(Invocation& invocation, PuzzleInput& input, InputFile* file) {
  const Format format = invocation.format(input.reader().is_contest());
  std::int64_t judged = 0;
  std::int64_t wrong = 0;
  int status = kAnswered;
  const auto refuse = [&](std::int64_t number, const std::string& name, const InputError& error) {
    status = worse(status, kRefused);
    tell(error_report(with_flag(error), name));
    if (invocation.json())
      invocation.write(error_report(with_flag(error), name, Format::json, number));
  };
  const CheckListener listener{
      [&](std::int64_t number, const Entry& entry) {
        if (number > 1) invocation.keep_going();
        tell(input.notes_of(entry));
        if (entry.error) refuse(number, input.name(), *entry.error);
      },
      [&](std::int64_t number, const Puzzle& puzzle, const Verdict& verdict) {
        ++judged;
        if (!verdict.decided) status = worse(status, worse(kStopped, invocation.limit_status()));
        if (verdict.decided && !verdict.correct) ++wrong;
        invocation.write(Report::on(puzzle, format, number)->verdict(verdict));
        give_up_if_due();
      },
      [&](std::int64_t number, const InputError& error) { refuse(number, file->name(), error); }};
  std::optional<AnswerReader> answers;
  if (file) answers.emplace(file->source(), invocation.encoding());
  check_answers(input.reader(), answers ? &*answers : nullptr, listener, invocation.options());

  if (judged == 0) invocation.spoil_output();
  if (wrong > 0 && !invocation.json()) {
    invocation.write(judged == 1 ? "Not correct.\n"
                                 : fmt::format("Not correct: {} of {} answers.\n", wrong, judged));
  } else if (status == kAnswered && !invocation.json()) {
    invocation.write(judged == 1 ? "Correct.\n"
                                 : fmt::format("Correct: all {} answers.\n", judged));
  }
  return worse(status, wrong > 0 ? kWrong : kAnswered);
}

int run_check(Invocation& invocation) {
  const Arguments& arguments = invocation.arguments();
  for (const char* const flag : {"--appes", "--testset", "--group"})
    arguments.require(flag, "--judge");
  if (arguments.has("--validate")) return run_validator(invocation);
  if (arguments.has("--judge")) return run_judge(invocation);
  PuzzleInput input(invocation, PuzzleInput::Files::puzzle_and_answer);
  if (input.answer_file() || input.file())
    return check_files(invocation, input, input.answer_file());
  return check_files(invocation, input, InputFile::piped(invocation).get());
}

}  // namespace

Command check_command() {
  return {"check",
          "[PUZZLE] [ANSWER]",
          "Say whether an answer is right, and if not, where not",
          {{"--judge", "testlib|kattis", "act as the checker of that contest system"},
           {"--validate", "", "check that the file is strictly a contest input"},
           {"--appes", "", "testlib's -appes: write the report as XML"},
           {"--testset", "NAME", "passed by testlib's callers, and ignored"},
           {"--group", "NAME", "likewise"}},
          {{"sixfold check HEXAGONS.IN HEXAGONS.OUT", "judge a contest report"},
           {"sixfold solve --magic 3 | sixfold check", "judge a grid on its own"},
           {"sixfold check --validate HEXAGONS.IN", "vet test data"}},
          run_check};
}

}  // namespace sixfold::cli
