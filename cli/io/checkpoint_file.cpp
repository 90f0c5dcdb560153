#include "io/checkpoint_file.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <filesystem>

namespace sixfold::cli {
namespace {

constexpr std::size_t kFileChunkBytes = std::size_t{64} * 1024;

// Hidden, so that a glob over a folder of shards finds only the shards.
std::string hidden_beside(const std::filesystem::path& path, std::string_view ending) {
  return path.parent_path() / ('.' + path.filename().string()).append(ending);
}

struct stat status_of_open(const File& file) {
  struct stat status{};
  if (fstat(file.descriptor(), &status) != 0) fail_with_errno(file.name(), "read it");
  return status;
}

}  // namespace

Checkpoint load_checkpoint(const std::string& path) {
  File file(path, O_RDONLY);
  return blaming(
      path, [&] { return Checkpoint([&](std::span<char> buffer) { return file.read(buffer); }); });
}

CheckpointFile::CheckpointFile(const std::string& path) : name_(path), path_(resolved(path)) {
  // A process that ends removes its lock file, perhaps between this one's opening and locking it.
  do {
    lock_.emplace(hidden_beside(path_, ".lock"), O_RDWR | O_CREAT | O_NOFOLLOW, name_);
    if (!lock_->try_lock()) throw FileError(name_, "the checkpoint is in use by another process");
  } while (status_of_open(*lock_).st_nlink == 0);
}

CheckpointFile::~CheckpointFile() {
  unlink(hidden_beside(path_, ".new").c_str());
  unlink(hidden_beside(path_, ".lock").c_str());
}

void CheckpointFile::save(const Checkpoint& checkpoint) {
  const std::string next = hidden_beside(path_, ".new");
  File file(next, O_WRONLY | O_CREAT | O_TRUNC | O_NOFOLLOW, name_);
  file.write(checkpoint.bytes());
  file.sync();
  replace_file(next, path_);
}

KeptSolutions::KeptSolutions(const std::string& path, const std::optional<FilePrefix>& recorded)
    : file_(path, O_RDWR | O_APPEND | (recorded && recorded->bytes > 0 ? 0 : O_CREAT)) {
  if (!file_.try_lock()) throw FileError(path, "it is in use by another process");
  const struct stat status = status_of_open(file_);
  if (!S_ISREG(status.st_mode)) throw FileError(path, "solutions can be kept only in a plain file");
  if (!recorded) {
    if (status.st_size == 0) return;
    throw FileError(path, "a new count would overwrite it; remove it, or name another file");
  }
  blaming(path, [&] {
    recorded->require_start_of([&](std::span<char> buffer) { return file_.read(buffer); });
  });
  written_ = *recorded;
  if (ftruncate(file_.descriptor(), static_cast<off_t>(written_.bytes)) != 0) {
    fail_with_errno(path, "write it");
  }
}

void KeptSolutions::append(std::string_view line) {
  if (buffer_.append(line).size() >= kFileChunkBytes) flush();
}

FilePrefix KeptSolutions::sync() {
  flush();
  file_.sync();
  return written_;
}

void KeptSolutions::flush() {
  file_.write(buffer_);
  written_.append(buffer_);
  buffer_.clear();
}

}  // namespace sixfold::cli
