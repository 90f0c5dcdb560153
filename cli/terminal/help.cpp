#include "terminal/help.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <boost/algorithm/string/replace.hpp>

#include "sixfold/sixfold.hpp"

namespace sixfold::cli {
namespace {

constexpr std::string_view kPurpose =
    "solves, counts, designs and prints tile puzzles and magic figures";
constexpr std::string_view kWherePuzzlesComeFrom =
    "A PUZZLE is a file, - for standard input, --preset NAME, --magic ORDER or\n"
    "--figure FIGURE. With none of these it is what is piped in, or else HEXAGONS.IN.\n"
    "A file has one tile a line (its labels, clockwise from the top), or the rows\n"
    "of a magic figure, with a dot for each empty cell.\n";
constexpr std::array<std::pair<int, std::string_view>, 6> kStatuses{
    {{kAnswered, "answered; a proof that there is no solution is an answer"},
     {kWrong, "check: the answer is wrong or unfinished"},
     {kRefused, "bad input or usage, or output that could not be written"},
     {kStopped, "stopped by a limit before the answer was known"},
     {kInternalError, "a fault in sixfold itself"},
     {kInterrupted, "interrupted"}}};

std::string usage_of(const Flag& flag) {
  return fmt::format("{}{}{}", flag.name, flag.value.empty() ? "" : " ", flag.value);
}

std::string flag_section(std::string_view heading, std::span<const Flag> flags) {
  if (flags.empty()) return {};
  std::size_t width = 0;
  for (const Flag& flag : flags) width = std::max(width, usage_of(flag).size());
  std::string section = fmt::format("\n{}:\n", heading);
  for (const Flag& flag : flags) {
    section += fmt::format("  {:<{}}  {}\n", usage_of(flag), width, flag.help);
  }
  return section;
}

std::string roff(std::string_view plain) {
  std::string escaped(plain);
  boost::replace_all(escaped, "\\", "\\e");
  boost::replace_all(escaped, "-", "\\-");
  return "\\&" + escaped;
}

std::string manual_flags(std::span<const Flag> flags) {
  std::string entries;
  for (const Flag& flag : flags) {
    entries += fmt::format(".TP\n.B {}\n{}\n", roff(usage_of(flag)), roff(flag.help));
  }
  return entries;
}

std::string completion_case(const Command& command) {
  std::vector<std::string> names{"--help"};
  std::string values;
  for (const Flag& flag : all_flags(command)) {
    names.emplace_back(flag.name);
    std::vector<std::string> choices = choices_of(flag);
    if (flag.name == "--preset") {
      for (const Preset& preset : presets()) choices.emplace_back(preset.name);
    }
    if (choices.empty()) continue;
    values += fmt::format("      [[ $previous == {} ]] && words='{}'\n", flag.name,
                          fmt::join(choices, " "));
  }
  return fmt::format("    {})\n      [[ $current == -* ]] && words='{}'\n{}      ;;\n",
                     command.name, fmt::join(names, " "), values);
}

}  // namespace

std::string general_help() {
  std::string help =
      fmt::format("sixfold {}.\n\nUsage: sixfold COMMAND [PUZZLE] [FLAGS]\n\n", kPurpose);
  for (const Command& command : commands()) {
    help += fmt::format("  {:<9} {}\n  {:<9}   {}\n", command.name, command.summary, "",
                        command.examples.front().line);
  }
  return help + fmt::format("\n{}", kWherePuzzlesComeFrom) +
         flag_section("Flags of every command", common_flags()) +
         "\n`sixfold COMMAND --help` tells more; `sixfold --version` gives the release.\n";
}

std::string command_help(const Command& command) {
  std::string help =
      fmt::format("{}.\n\nUsage: sixfold {} {}{}[FLAGS]\n\nExamples:\n", command.summary,
                  command.name, command.files, command.files.empty() ? "" : " ");
  for (const Example& example : command.examples) {
    help += fmt::format("  {}\n      {}\n", example.line, example.purpose);
  }
  help += flag_section("Flags", command.flags);
  if (command.takes_settings) {
    help += flag_section("The puzzle (a flag wins over the file's setting)",
                         not_overridden(setting_flags(), command));
  }
  return help + flag_section("Flags of every command", not_overridden(common_flags(), command));
}

std::string manual_page() {
  std::string page = fmt::format(
      ".TH SIXFOLD 1 \"\" \"sixfold {}\"\n.SH NAME\nsixfold \\- {}\n.SH SYNOPSIS\n"
      ".B sixfold\nCOMMAND [PUZZLE] [FLAGS]\n.SH DESCRIPTION\n{}.SH COMMANDS\n",
      version(), kPurpose, roff(kWherePuzzlesComeFrom));
  for (const Command& command : commands()) {
    page += fmt::format(".SS {} {}\n{}.\n{}", command.name, command.files, roff(command.summary),
                        manual_flags(command.flags));
    for (const Example& example : command.examples) {
      page += fmt::format(".TP\n{}\n{}\n", roff(example.line), roff(example.purpose));
    }
  }
  page +=
      ".SH PUZZLE SETTINGS\nA flag wins over the file's setting.\n" + manual_flags(setting_flags());
  page += ".SH FLAGS OF EVERY COMMAND\n" + manual_flags(common_flags()) + ".SH EXIT STATUS\n";
  for (const auto& [status, meaning] : kStatuses) {
    page += fmt::format(".TP\n.B {}\n{}\n", status, meaning);
  }
  return page +
         ".SH ENVIRONMENT\n.TP\n.B NO_COLOR\nturns colour off\n"
         ".SH SEE ALSO\nThe pages in share/doc/sixfold, under the same prefix as the command.\n";
}

std::string bash_completion() {
  std::vector<std::string> names;
  std::string cases;
  for (const Command& command : commands()) {
    names.emplace_back(command.name);
    cases += completion_case(command);
  }
  return fmt::format(R"(# shellcheck shell=bash
_sixfold() {{
  local current=${{COMP_WORDS[COMP_CWORD]}} previous=${{COMP_WORDS[COMP_CWORD - 1]}} words=
  case ${{COMP_WORDS[1]}} in
{}  esac
  ((COMP_CWORD == 1)) && words='{} --help --version'
  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
}}
complete -o default -F _sixfold sixfold
)",
                     cases, fmt::join(names, " "));
}

}  // namespace sixfold::cli
