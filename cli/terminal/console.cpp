#include "terminal/console.hpp"

#include <fmt/core.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <mutex>

#include "text/unicode.hpp"
#include "text/words.hpp"
#include "write/result_text.hpp"

namespace sixfold::cli {
namespace {

std::mutex console_mutex;
std::size_t progress_columns = 0;  // of the line that is showing

// Spaces do the erasing, as they work on every terminal.
void replace_progress(std::string_view bytes, std::size_t new_columns) {
  const std::lock_guard lock(console_mutex);
  std::string all = progress_columns > 0 ? '\r' + std::string(progress_columns, ' ') + '\r' : "";
  all += bytes;
  progress_columns = new_columns;
  if (!all.empty()) std::fwrite(all.data(), 1, all.size(), stderr);
}

std::size_t terminal_columns() {
  winsize size{};
  return ioctl(STDERR_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 1 ? size.ws_col : 80;
}

std::string progress_text(const Progress& progress) {
  const std::string rate =
      writing::rounded(static_cast<double>(progress.nodes) / std::max(progress.seconds, 1e-3));
  if (!progress.share) {
    return fmt::format("Searching: {} so far, {} steps/s", writing::duration_text(progress.seconds),
                       rate);
  }
  const bool few = progress.solutions < Count(1'000'000'000'000);
  std::string line = fmt::format("{:.1f}% done, {} distinct so far, {} nodes/s",
                                 std::min(*progress.share * 100, 99.9),
                                 few ? text::grouped(progress.solutions.to_string())
                                     : writing::rounded(progress.solutions.to_double()),
                                 rate);
  if (progress.seconds_left && *progress.seconds_left < 1e300) {
    line += ", about " + writing::duration_text(*progress.seconds_left) + " left";
  }
  return line;
}

}  // namespace

void tell(std::string_view lines) {
  if (!lines.empty()) replace_progress(lines, 0);
}

std::string error_message(std::string_view file, const InputError& error) {
  std::string place = file.empty() ? "sixfold" : std::string(file);
  if (error.line() > 0) place += ':' + std::to_string(error.line());
  std::string message =
      text::printable(place + (error.setting().empty() ? ": " : ": --") + error.what()) + '\n';
  if (!error.line_text().empty()) message += "    " + text::printable(error.line_text()) + '\n';
  return message;
}

bool error_stream_is_terminal() {
  static const bool is_terminal = isatty(STDERR_FILENO) != 0;
  return is_terminal;
}

bool allows_colour(int descriptor) {
  // NOLINTBEGIN(concurrency-mt-unsafe): nothing changes the environment
  const char* const no_colour = std::getenv("NO_COLOR");
  const char* const terminal = std::getenv("TERM");
  // NOLINTEND(concurrency-mt-unsafe)
  return isatty(descriptor) != 0 && (!no_colour || *no_colour == '\0') &&
         (!terminal || std::string_view(terminal) != "dumb");
}

void show_progress(const Progress& progress) {
  const std::string line = progress_text(progress).substr(0, terminal_columns() - 1);
  replace_progress(line, line.size());
}

void clear_progress() { replace_progress({}, 0); }

}  // namespace sixfold::cli
