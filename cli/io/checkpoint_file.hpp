// The files of a long count. At every moment what is on the disk is whole and consistent.
#pragma once

#include <optional>
#include <string>

#include "io/files.hpp"
#include "sixfold/checkpoint.hpp"

namespace sixfold::cli {

// Throws FileError unless the file is a sound checkpoint.
Checkpoint load_checkpoint(const std::string& path);

// A checkpoint that this process alone may write. Each save replaces the file, so the lock is on a
// hidden file beside it; the system frees the lock however the process ends.
class CheckpointFile {
 public:
  // Throws FileError if another process is using it.
  explicit CheckpointFile(const std::string& path);
  CheckpointFile(const CheckpointFile&) = delete;
  CheckpointFile& operator=(const CheckpointFile&) = delete;
  ~CheckpointFile();

  void save(const Checkpoint& checkpoint);

 private:
  std::string name_;
  std::string path_;
  std::optional<File> lock_;
};

// The solutions of a checkpointed count. Only the prefix that the checkpoint records is trusted:
// whatever was written after it belongs to work that will be done again.
class KeptSolutions {
 public:
  // With `recorded`, checks that prefix and cuts the file back to it. Without, the file must be new
  // or empty. Throws FileError, leaving the file as it is, if not.
  KeptSolutions(const std::string& path, const std::optional<FilePrefix>& recorded);

  void append(std::string_view line);
  // Returns once all is on the disk, with what the next checkpoint may record.
  FilePrefix sync();

 private:
  void flush();

  File file_;
  std::string buffer_;
  FilePrefix written_;
};

}  // namespace sixfold::cli
