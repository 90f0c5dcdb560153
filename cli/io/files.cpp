#include "io/files.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <filesystem>
#include <system_error>

#include "io/signals.hpp"

namespace sixfold::cli {
namespace {

// Whether to try a failed read or write again. A parent may hand over a pipe that does not block.
bool should_retry(int descriptor, short event) {
  if (errno != EINTR && errno != EAGAIN) return false;
  pollfd waiting{descriptor, event, 0};
  if (errno == EAGAIN) poll(&waiting, 1, -1);
  give_up_if_due();
  return true;
}

}  // namespace

void fail_with_errno(const std::string& file, std::string_view action) {
  const std::string reason = std::generic_category().message(errno);
  throw FileError(file, "cannot " + std::string(action) + ": " + reason);
}

File::File(const std::string& path, int flags, const std::string& name)
    : name_(name.empty() ? path : name) {
  // A named pipe waits here for its other end.
  while ((descriptor_ = open(path.c_str(), flags | O_CLOEXEC, 0666)) < 0 && errno == EINTR)
    give_up_if_due();
  if (descriptor_ >= 0) return;
  fail_with_errno(name_, (flags & O_ACCMODE) == O_RDONLY ? "read it" : "write it");
}

File::~File() {
  if (descriptor_ > STDERR_FILENO) close(descriptor_);
}

std::size_t File::read(std::span<char> buffer) {
  while (true) {
    const ssize_t size = ::read(descriptor_, buffer.data(), buffer.size());
    if (size >= 0) return size;
    if (!should_retry(descriptor_, POLLIN)) fail_with_errno(name_, "read it");
  }
}

void File::write(std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t size = ::write(descriptor_, bytes.data(), bytes.size());
    if (size >= 0) {
      bytes.remove_prefix(size);
    } else if (!should_retry(descriptor_, POLLOUT)) {
      fail_with_errno(name_, "write it");
    }
  }
}

void File::sync() {
  // EINVAL: a pipe or a device, which has nothing to sync.
  if (fsync(descriptor_) != 0 && errno != EINVAL) fail_with_errno(name_, "write it");
}

bool File::try_lock() const {
  // Some cluster file systems have no locks; work must be possible there too.
  return flock(descriptor_, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK;
}

bool exists(const std::string& path) {
  struct stat status{};
  return stat(path.c_str(), &status) == 0 || errno != ENOENT;
}

bool same_file(const std::string& left, const std::string& right) {
  std::error_code error;
  if (!exists(left)) return resolved(left) == resolved(right);
  return std::filesystem::is_regular_file(left, error) &&
         std::filesystem::equivalent(left, right, error);
}

std::string resolved(const std::string& path) {
  constexpr int kMostLinks = 40;
  std::error_code error;
  std::filesystem::path target = std::filesystem::absolute(path, error);
  for (int links = 0; is_symlink(target, error); ++links) {
    if (links == kMostLinks) throw FileError(path, "its symbolic links go round in a circle");
    target = target.parent_path() / read_symlink(target, error);
  }
  target = weakly_canonical(target, error);
  return error ? path : target.string();
}

void replace_file(const std::string& finished, const std::string& path) {
  struct stat old{};
  if (stat(path.c_str(), &old) == 0) chmod(finished.c_str(), old.st_mode & ACCESSPERMS);
  if (std::rename(finished.c_str(), path.c_str()) != 0) fail_with_errno(path, "replace it");
  // The new name lasts only once its folder is synced. Not every folder allows that.
  const std::string folder = std::filesystem::path(resolved(path)).parent_path();
  const int descriptor = open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
  if (descriptor < 0) return;
  fsync(descriptor);
  close(descriptor);
}

}  // namespace sixfold::cli
