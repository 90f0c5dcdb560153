#include "commands/judge.hpp"

#include <fmt/core.h>

#include "commands/answer_check.hpp"
#include "terminal/console.hpp"

namespace sixfold::cli {
namespace {

enum class Finding { right, wrong, unreadable };

struct Ruling {
  Finding finding = Finding::right;
  std::string message = "every set is answered correctly\n";
};

// The first fault decides. A fault in the input is the judge's, and is thrown.
Ruling rule_on(Invocation& invocation, const std::string& input_path, const std::string& path) {
  PuzzleInput input(invocation, input_path);
  InputFile answers(path);
  Ruling ruling;
  const auto on_verdict = [&](const Judgement& judged) {
    if (!judged.verdict.decided) throw InputError(judged.verdict.faults.front().text);
    if (judged.verdict.correct || ruling.finding != Finding::right) return;
    const Fault& fault = judged.verdict.faults.front();
    const bool misshapen = fault.kind == "missing" || fault.kind == "extra";
    ruling = {misshapen ? Finding::unreadable : Finding::wrong,
              fmt::format("set {}: {}\n", judged.number, fault.text)};
  };
  const auto on_unreadable = [&](std::int64_t number, const FileError& error) {
    if (ruling.finding != Finding::right) return;
    ruling = {Finding::unreadable,
              fmt::format("set {}: {}", number, error_message(error.file(), error.error()))};
  };
  const auto on_bad_puzzle = [](std::int64_t /*number*/, const FileError& error) {
    throw FileError(error);
  };
  check_answers(invocation, input, &answers, true, {on_verdict, on_bad_puzzle, on_unreadable});
  return ruling;
}

Ruling rule_with_jury(Invocation& invocation, const std::string& input, const std::string& output,
                      const std::string& jury_answer) {
  const Ruling jury = rule_on(invocation, input, jury_answer);
  if (jury.finding != Finding::right) {
    throw FileError(jury_answer, "the jury's own answer is at fault: " +
                                     jury.message.substr(0, jury.message.find('\n')));
  }
  return rule_on(invocation, input, output);
}

int judge_for_testlib(Invocation& invocation, const std::vector<std::string>& files) {
  constexpr int kUnreadableOutput = 2;
  if (files.size() < 3 || files.size() > 4) {
    throw InputError(
        "--judge testlib takes INPUT OUTPUT ANSWER, and perhaps a file for the report");
  }
  const Ruling ruling = exists(files[1]) ? rule_with_jury(invocation, files[0], files[1], files[2])
                                         : Ruling{Finding::unreadable, "there is no output file\n"};
  if (files.size() == 4) {
    Output report(files[3]);
    report.write(ruling.message);
    report.commit();
  }
  if (ruling.finding == Finding::right) {
    tell("ok " + ruling.message);
    return kAnswered;
  }
  const bool wrong = ruling.finding == Finding::wrong;
  tell((wrong ? "wrong answer " : "wrong output format ") + ruling.message);
  return wrong ? kWrong : kUnreadableOutput;
}

int judge_for_kattis(Invocation& invocation, const std::vector<std::string>& files) {
  constexpr int kAccepted = 42;
  constexpr int kRejected = 43;
  if (files.size() < 3) throw InputError("--judge kattis takes INPUT ANSWER FEEDBACK_DIR < OUTPUT");
  Output feedback(files[2] + "/judgemessage.txt");
  const Ruling ruling = rule_with_jury(invocation, files[0], "-", files[1]);
  feedback.write(ruling.message);
  feedback.commit();
  return ruling.finding == Finding::right ? kAccepted : kRejected;
}

}  // namespace

int run_judge(Invocation& invocation) {
  const Arguments& arguments = invocation.arguments();
  const auto judge = arguments.text("--judge") == "testlib" ? judge_for_testlib : judge_for_kattis;
  return judge(invocation, arguments.files());
}

}  // namespace sixfold::cli
