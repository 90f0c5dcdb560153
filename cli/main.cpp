// Picks the command, runs it, and turns whatever it throws into a message and an exit status.
#include <fmt/format.h>

#include <algorithm>
#include <new>

#include "commands/judge.hpp"
#include "invocation.hpp"
#include "io/signals.hpp"
#include "sixfold/sixfold.hpp"
#include "terminal/console.hpp"
#include "terminal/help.hpp"

namespace sixfold::cli {
namespace {

using Words = std::span<const std::string>;

bool mentions(Words words, std::string_view flag) {
  const auto end = std::find(words.begin(), words.end(), "--");
  return std::any_of(words.begin(), end,
                     [&](std::string_view word) { return word.substr(0, word.find('=')) == flag; });
}

int print(std::string_view text) {
  write_whole("-", text);
  return kAnswered;
}

const Command& find_command(std::string_view name) {
  std::vector<std::string> names;
  for (const Command& command : commands()) {
    if (command.name == name) return command;
    names.emplace_back(command.name);
  }
  throw InputError(
      fmt::format("'{}' is not a command; start with one of {}", name, fmt::join(names, ", ")));
}

int dispatch(Words words, std::optional<Invocation>& invocation) {
  if (words.empty()) {
    tell(general_help());
    return kRefused;
  }
  const std::string& first = words.front();
  if (first == "--version") return print(fmt::format("sixfold {}\n", version()));
  if (first == "--manual-page") return print(manual_page());
  if (first == "--bash-completion") return print(bash_completion());
  if (first == "--help" || first == "-h" || first == "help") {
    return print(words.size() > 1 ? command_help(find_command(words[1])) : general_help());
  }
  const Command& command = find_command(first);
  if (mentions(words, "--help") || mentions(words, "-h")) return print(command_help(command));
  // testlib's flag has one dash, and no other word is taken for a flag that is long.
  std::vector<std::string> rest(words.begin(), words.end());
  for (const char* const flag : {"-appes", "-APPES"})
    std::replace(rest.begin(), rest.end(), std::string(flag), std::string("--appes"));
  const int status = command.run(invocation.emplace(Arguments(command, rest)));
  invocation->finish(status);
  return status;
}

// The run has failed and said why; a second failure, in saying so, changes nothing.
void wind_up(std::optional<Invocation>& invocation, const std::string& record) noexcept {
  try {
    if (!invocation) return write_whole("-", record);
    invocation->spoil_output();
    if (!record.empty()) invocation->write(record);
    invocation->finish(kRefused);
  } catch (...) {  // NOLINT(bugprone-empty-catch)
  }
}

int run(Words words) {
  std::optional<Invocation> invocation;
  const auto fail = [&](std::string_view file, const InputError& error, int status) {
    tell(error_report(with_flag(error), file));
    wind_up(invocation,
            mentions(words, "--json") ? error_report(with_flag(error), file, Format::json) : "");
    return mentions(words, "--judge") ? kJudgeFailed : status;
  };
  try {
    return dispatch(words, invocation);
  } catch (const Stopped&) {
    if (!interrupted()) tell(kTimeLimitMessage);
    wind_up(invocation, invocation ? invocation->last_words(interrupted()) : "");
    return interrupted() ? kInterrupted : kStopped;
  } catch (const FileError& error) {
    return fail(error.file(), error.error(), kRefused);
  } catch (const InputError& error) {
    return fail("", error, kRefused);
  } catch (const std::bad_alloc&) {
    return fail("", InputError("out of memory"), kStopped);
  } catch (const std::exception& error) {
    return fail("", InputError(std::string("internal error: ") + error.what()), kInternalError);
  }
}

}  // namespace
}  // namespace sixfold::cli

int main(int count, char** words) try {
  sixfold::cli::handle_signals();
  return sixfold::cli::run(std::vector<std::string>(words + 1, words + count));
} catch (...) {
  return sixfold::cli::kInternalError;  // not even the message could be made
}
