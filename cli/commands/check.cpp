// sixfold check
#include <fmt/core.h>

#include "commands/answer_check.hpp"
#include "commands/judge.hpp"
#include "terminal/console.hpp"
#include "text/words.hpp"
#include "write/json.hpp"
#include "write/records.hpp"

namespace sixfold::cli {
namespace {

int validate_input(Invocation& invocation) {
  PuzzleInput input(invocation);
  if (!input.file()) throw InputError("--validate takes a file");
  std::int64_t sets = 0;
  try {
    sets = validate_contest(input.file()->source());
  } catch (const InputError& error) {
    throw FileError(input.name(), error);
  }
  invocation.write(invocation.json()
                       ? writing::record_line({{"type", "validation"}, {"sets", sets}})
                       : fmt::format("Valid contest input: {}.\n", text::counted(sets, "set")));
  return kAnswered;
}

class CheckReport {
 public:
  CheckReport(Invocation& invocation, bool contest)
      : invocation_(invocation), noun_(contest ? "Set" : "Puzzle") {}

  void add(const Judgement& judged) {
    const Verdict& verdict = judged.verdict;
    ++answers_;
    if (!verdict.decided) {
      status_ = worse(status_, worse(kStopped, invocation_.limit_status()));
    } else if (!verdict.correct) {
      ++wrong_;
      status_ = worse(status_, kWrong);
    }
    if (invocation_.json()) {
      return invocation_.write(writing::verdict_record(judged.number, judged.puzzle, verdict));
    }
    for (const Fault& fault : verdict.faults) {
      invocation_.write(fmt::format("{} {}: {}\n", noun_, judged.number, fault.text));
    }
  }

  void add(std::int64_t number, const FileError& error) {
    status_ = worse(status_, kRefused);
    tell(error_message(error.file(), error.error()));
    if (invocation_.json())
      invocation_.write(writing::error_record(number, error.file(), error.error()));
  }

  int finish() {
    if (answers_ == 0) invocation_.spoil_output();
    if (invocation_.json()) return status_;
    if (wrong_ > 0) {
      invocation_.write(answers_ == 1
                            ? "Not correct.\n"
                            : fmt::format("Not correct: {} of {} answers.\n", wrong_, answers_));
    } else if (status_ == kAnswered) {
      invocation_.write(answers_ == 1 ? "Correct.\n"
                                      : fmt::format("Correct: all {} answers.\n", answers_));
    }
    return status_;
  }

 private:
  Invocation& invocation_;
  std::string_view noun_;
  std::int64_t answers_ = 0;
  std::int64_t wrong_ = 0;
  int status_ = kAnswered;
};

int run_check(Invocation& invocation) {
  const Arguments& arguments = invocation.arguments();
  arguments.exclude("--judge", {"--validate"});
  if (arguments.has("--judge")) return run_judge(invocation);
  if (arguments.has("--validate")) return validate_input(invocation);

  PuzzleInput input(invocation, PuzzleInput::Files::puzzle_and_answer);
  std::optional<InputFile> answers;
  if (input.answer_path()) {
    answers.emplace(*input.answer_path());
  } else if (!input.file() && standard_input_is_redirected() && answers.emplace("-").is_empty()) {
    answers.reset();
  }
  CheckReport report(invocation, input.reader().is_contest());
  const auto on_error = [&](std::int64_t number, const FileError& error) {
    report.add(number, error);
  };
  check_answers(invocation, input, answers ? &*answers : nullptr, false,
                {[&](const Judgement& judged) { report.add(judged); }, on_error, on_error});
  return report.finish();
}

}  // namespace

Command check_command() {
  return {"check",
          "[PUZZLE] [ANSWER]",
          "Say whether an answer is right, and if not, where not",
          {{"--judge", "testlib|kattis", "act as the checker of that contest system"},
           {"--validate", "", "check that the file is strictly a contest input"}},
          {{"sixfold check HEXAGONS.IN HEXAGONS.OUT", "judge a contest report"},
           {"sixfold solve --magic 3 | sixfold check", "judge a grid on its own"},
           {"sixfold check --validate HEXAGONS.IN", "vet test data"}},
          run_check};
}

}  // namespace sixfold::cli
