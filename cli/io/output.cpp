#include "io/output.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <utility>

namespace sixfold::cli {
namespace {

constexpr std::size_t kOutputBufferBytes = std::size_t{32} * 1024;

// Devices and pipes cannot be replaced, and /dev/stdout must not be, whatever it leads to.
std::string path_to_replace(const std::string& path) {
  struct stat status{};
  if (path.empty() || path == "-" || path.starts_with("/dev/std") || path.starts_with("/dev/fd/")) {
    return {};
  }
  if (stat(path.c_str(), &status) == 0 && !S_ISREG(status.st_mode)) return {};
  return lstat(path.c_str(), &status) == 0 && S_ISLNK(status.st_mode) ? resolved(path) : path;
}

File open_output(const std::string& path, const std::string& replaced) {
  if (path.empty() || path == "-") return {STDOUT_FILENO, "<stdout>"};
  if (replaced.empty()) return {path, O_WRONLY | O_APPEND};
  File file(partial_name(replaced), O_WRONLY | O_CREAT | O_NOFOLLOW, path);
  if (!file.try_lock()) throw FileError(path, "another process is writing it");
  if (ftruncate(file.descriptor(), 0) != 0) fail_with_errno(path, "write it");
  return file;
}

}  // namespace

Output::Output(const std::string& path)
    : path_(path_to_replace(path)),
      file_(open_output(path, path_)),
      is_terminal_(isatty(file_.descriptor()) != 0) {}

Output::~Output() { abandon(); }

void Output::write(std::string_view bytes) {
  has_written_ = has_written_ || !bytes.empty();
  if (bytes.size() < kOutputBufferBytes && !is_terminal_) {
    if (buffer_.append(bytes).size() >= kOutputBufferBytes) flush();
    return;
  }
  flush();
  file_.write(bytes);
}

void Output::flush() {
  // Emptied first: after a failed write, nothing is written twice.
  file_.write(std::exchange(buffer_, {}));
}

void Output::commit() {
  flush();
  if (path_.empty()) return;
  file_.sync();
  replace_file(partial_name(path_), path_);
  path_.clear();
}

std::optional<std::string> Output::abandon() {
  try {
    flush();
  } catch (...) {  // NOLINT(bugprone-empty-catch): the run has failed already, and says why
  }
  if (path_.empty()) return std::nullopt;
  std::string partial = partial_name(std::exchange(path_, {}));
  if (has_written_) return partial;
  unlink(partial.c_str());
  return std::nullopt;
}

std::string partial_name(const std::string& path) { return path + ".partial"; }

void write_whole(const std::string& path, std::string_view bytes) {
  Output output(path);
  try {
    output.write(bytes);
    output.commit();
  } catch (...) {
    if (const auto partial = output.abandon()) unlink(partial->c_str());
    throw;
  }
}

}  // namespace sixfold::cli
