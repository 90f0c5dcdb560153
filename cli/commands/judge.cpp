#include "commands/judge.hpp"

#include <fmt/core.h>

#include <array>

#include "io/input.hpp"
#include "io/records.hpp"
#include "terminal/console.hpp"

namespace sixfold::cli {
namespace {

using Finding = Ruling::Finding;

constexpr int kKattisAccepts = 42;
constexpr int kKattisRejects = 43;

Ruling rule_on(Invocation& invocation, const std::string& input_path, const std::string& path) {
  PuzzleInput input(invocation, input_path);
  InputFile output(invocation, path);
  return blaming(input.name(), [&] {
    return judge_output(input.reader(), output.source(), invocation.options());
  });
}

// A fault in the input or in the jury's answer is the judge's, and is thrown.
Ruling rule_with_jury(Invocation& invocation, const std::string& input, const std::string& output,
                      const std::string& jury_answer) {
  const Ruling jury = rule_on(invocation, input, jury_answer);
  if (jury.finding != Finding::right)
    throw FileError(jury_answer, "the jury's own answer is at fault: " + jury.text);
  if (output != "-" && !exists(output)) return {Finding::unreadable, "there is no output file"};
  return rule_on(invocation, input, output);
}

// In ASCII, which suits whatever encoding the caller expects.
std::string appes_report(std::string_view outcome, std::string_view text) {
  std::string safe;
  for (const unsigned char byte : printable_text(text)) {
    safe += byte == '<' || byte == '>' || byte == '&'
                ? fmt::format("&#{};", byte)
                : std::string(1, byte < 0x80 ? static_cast<char>(byte) : '?');
  }
  return fmt::format(
      R"(<?xml version="1.0" encoding="windows-1251"?><result outcome = "{}">{}</result>)", outcome,
      safe);
}

int judge_for_testlib(Invocation& invocation, const std::vector<std::string>& files) {
  if (files.size() < 3 || files.size() > 4) {
    throw InputError(
        "--judge testlib takes INPUT OUTPUT ANSWER, and perhaps a file for the report");
  }
  const auto report = [&](std::string_view outcome, const std::string& text) {
    if (files.size() == 3) return;
    write_whole(files[3],
                invocation.arguments().has("--appes") ? appes_report(outcome, text) : text + '\n');
  };
  for (std::size_t index = 0; index < 3 && files.size() == 4; ++index) {
    if (same_file(files[index], files[3]))
      throw FileError(files[3], "the report needs a file of its own");
  }
  try {
    const Ruling ruling = rule_with_jury(invocation, files[0], files[1], files[2]);
    const int status = static_cast<int>(ruling.finding);
    report(std::array{"accepted", "wrong-answer", "presentation-error"}[status], ruling.text);
    tell(fmt::format("{} {}\n", std::array{"ok", "wrong answer", "wrong output format"}[status],
                     ruling.text));
    return status;
  } catch (const FileError& error) {
    report("fail", error.what());
    throw;
  }
}

int judge_for_kattis(Invocation& invocation, const std::vector<std::string>& files) {
  if (files.size() < 3) throw InputError("--judge kattis takes INPUT ANSWER FEEDBACK_DIR < OUTPUT");
  const Ruling ruling = rule_with_jury(invocation, files[0], "-", files[1]);
  write_whole(files[2] + "/judgemessage.txt", ruling.text + '\n');
  return ruling.finding == Finding::right ? kKattisAccepts : kKattisRejects;
}

}  // namespace

int run_judge(Invocation& invocation) {
  const Arguments& arguments = invocation.arguments();
  const auto judge = arguments.text("--judge") == "testlib" ? judge_for_testlib : judge_for_kattis;
  return judge(invocation, arguments.files());
}

int run_validator(Invocation& invocation) {
  const auto judge = invocation.arguments().text("--judge");
  const std::vector<std::string>& files = invocation.arguments().files();
  // A judge's validator reads standard input, even if that is empty.
  PuzzleInput input =
      judge && files.empty() ? PuzzleInput(invocation, "-") : PuzzleInput(invocation);
  if (!input.file()) throw InputError("--validate takes a file");
  try {
    const std::int64_t sets = validate_contest(input.file()->source());
    invocation.write(invocation.json() ? record_line({{"type", "validation"}, {"sets", sets}})
                                       : fmt::format("Valid contest input: {} set{}.\n",
                                                     count_text(sets), sets == 1 ? "" : "s"));
    return judge == "kattis" ? kKattisAccepts : kAnswered;
  } catch (const InputError& error) {
    if (judge != "kattis") throw FileError(input.name(), error);
    tell(error_report(error, input.name()));
    return kKattisRejects;
  }
}

}  // namespace sixfold::cli
