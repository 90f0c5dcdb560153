#include "command.hpp"

#include <algorithm>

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

std::vector<Flag> all_flags(const Command& command) {
  std::vector<Flag> flags = command.flags;
  const auto add_new = [&](std::span<const Flag> more) {
    for (const Flag& flag : more) {
      const auto same = [&](const Flag& own) { return own.name == flag.name; };
      if (std::none_of(flags.begin(), flags.end(), same)) flags.push_back(flag);
    }
  };
  if (command.takes_settings) add_new(setting_flags());
  add_new(common_flags());
  return flags;
}

}  // namespace sixfold::cli
