#include "terminal/console.hpp"

#include <sys/ioctl.h>
#include <unistd.h>

#include <cstdio>
#include <mutex>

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

}  // namespace

void tell(std::string_view lines) {
  if (!lines.empty()) replace_progress(lines, 0);
}

InputError with_flag(const InputError& error) {
  return error.setting().empty() ? error : InputError(std::string("--") + error.what());
}

bool error_stream_is_terminal() {
  static const bool is_terminal = isatty(STDERR_FILENO) != 0;
  return is_terminal;
}

void show_progress(const Progress& progress) {
  const std::string line = progress_text(progress).substr(0, terminal_columns() - 1);
  replace_progress(line, line.size());
}

void clear_progress() { replace_progress({}, 0); }

}  // namespace sixfold::cli
