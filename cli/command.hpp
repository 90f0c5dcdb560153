// A command as data. The parser, the help, the manual page and the shell completion are all made
// from these, so they cannot disagree.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace sixfold::cli {

class Invocation;

// Exit statuses.
inline constexpr int kAnswered = 0;
inline constexpr int kWrong = 1;
inline constexpr int kRefused = 2;
inline constexpr int kStopped = 3;
inline constexpr int kInternalError = 70;
inline constexpr int kInterrupted = 130;

// The status that tells most, for a run with several puzzles.
int worse(int left, int right);

struct Flag {
  std::string name;        // "--threads", or "-o"
  std::string_view value;  // "N"; "a|b" lists all that is allowed; empty for a switch
  std::string_view help;
  bool repeatable = false;
};

struct Example {
  std::string_view line;
  std::string_view purpose;
};

struct Command {
  std::string_view name;
  std::string_view files;  // "[PUZZLE] [ANSWER]"
  std::string_view summary;
  std::vector<Flag> flags;
  std::vector<Example> examples;
  int (*run)(Invocation&);     // returns the exit status
  bool takes_settings = true;  // whether the settings of a puzzle file are its flags too
};

std::span<const Command> commands();
std::span<const Flag> common_flags();
std::span<const Flag> setting_flags();
// Those of the flags that the command does not describe in its own way.
std::vector<Flag> not_overridden(std::span<const Flag> flags, const Command& command);
std::vector<Flag> all_flags(const Command& command);
// The parts of "a|b|c".
std::vector<std::string> choices_of(const Flag& flag);

// The library's advice names settings between backticks. Here each is a flag.
std::string naming_flags(std::string text, const Command& command);

// Each is defined in its own file.
Command solve_command();
Command count_command();
Command merge_command();
Command check_command();
Command explain_command();
Command hint_command();
Command generate_command();
Command draw_command();
Command export_command();
Command presets_command();

}  // namespace sixfold::cli
