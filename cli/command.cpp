#include "command.hpp"

#include <boost/algorithm/string/replace.hpp>
#include <boost/algorithm/string/split.hpp>

#include "sixfold/reader.hpp"

namespace sixfold::cli {

int worse(int left, int right) {
  for (const int status : {kInterrupted, kRefused, kStopped, kWrong}) {
    if (left == status || right == status) return status;
  }
  return kAnswered;
}

std::span<const Command> commands() {
  static const std::vector<Command> all{
      solve_command(), count_command(),    merge_command(), check_command(),  explain_command(),
      hint_command(),  generate_command(), draw_command(),  export_command(), presets_command(),
  };
  return all;
}

std::span<const Flag> common_flags() {
  static const std::vector<Flag> kFlags{
      {"--json", "", "print one JSON record a line"},
      {"-o", "FILE", "write the result to FILE, whole or not at all"},
      {"--threads", "N", "use at most N threads (default: every core allowed)"},
      {"--time-limit", "SECONDS", "stop after this long, with exit status 3"},
      {"--seed", "N", "vary what is built, generated or sampled (default: 0)"},
      {"--stats", "", "report nodes and times on standard error"},
      {"--quiet", "", "no progress and no warnings"},
  };
  return kFlags;
}

std::span<const Flag> setting_flags() {
  static const std::vector<Flag> kFlags = [] {
    std::vector<Flag> flags{
        {"--preset", "NAME", "a built-in puzzle; `sixfold presets` lists them"},
        {"--encoding", "NAME", "the files' encoding, such as latin2 (default: recognised)"}};
    for (const SettingHelp& setting : known_settings()) {
      flags.push_back(
          {"--" + std::string(setting.name), setting.value, setting.help, setting.repeatable});
    }
    return flags;
  }();
  return kFlags;
}

std::vector<Flag> not_overridden(std::span<const Flag> flags, const Command& command) {
  std::vector<Flag> kept(flags.begin(), flags.end());
  for (const Flag& own : command.flags) {
    std::erase_if(kept, [&](const Flag& flag) { return flag.name == own.name; });
  }
  return kept;
}

std::vector<Flag> all_flags(const Command& command) {
  std::vector<Flag> flags = command.flags;
  if (command.takes_settings) {
    for (const Flag& flag : not_overridden(setting_flags(), command)) flags.push_back(flag);
  }
  for (const Flag& flag : not_overridden(common_flags(), command)) flags.push_back(flag);
  return flags;
}

std::vector<std::string> choices_of(const Flag& flag) {
  std::vector<std::string> choices;
  boost::split(choices, flag.value, [](char byte) { return byte == '|'; });
  return choices.size() > 1 ? choices : std::vector<std::string>{};
}

std::string naming_flags(std::string text, const Command& command) {
  for (const Flag& flag : command.flags)
    boost::replace_all(text, '`' + flag.name.substr(2) + '`', flag.name);
  return text;
}

}  // namespace sixfold::cli
