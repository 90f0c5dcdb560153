// Files at the level of the system, where no failed read or write goes unnoticed.
#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <utility>

#include "sixfold/reader.hpp"

namespace sixfold::cli {

// An error that belongs to a file. It is no InputError, or a reader would take a failed read or
// write for one bad puzzle, and carry on.
class FileError : public std::runtime_error {
 public:
  FileError(std::string file, const InputError& error)
      : std::runtime_error(error.what()), file_(std::move(file)), error_(error) {}
  FileError(std::string file, const std::string& cause)
      : FileError(std::move(file), InputError(cause)) {}

  const std::string& file() const { return file_; }
  const InputError& error() const { return error_; }

 private:
  std::string file_;
  InputError error_;
};

// The result of `work`, whose InputError belongs to this file.
template <typename Work>
auto blaming(const std::string& file, Work work) {
  try {
    return work();
  } catch (const InputError& error) {
    throw FileError(file, error);
  }
}

// Throws FileError with what errno says: "cannot ACTION: REASON".
[[noreturn]] void fail_with_errno(const std::string& file, std::string_view action);

// An open file descriptor with the name to blame. Every method throws FileError on failure.
class File {
 public:
  // `flags` are those of open(2). `name`, if given, stands for the path in messages.
  File(const std::string& path, int flags, const std::string& name = {});
  File(int descriptor, std::string name) : descriptor_(descriptor), name_(std::move(name)) {}
  File(File&& other) noexcept
      : descriptor_(std::exchange(other.descriptor_, -1)), name_(std::move(other.name_)) {}
  File& operator=(File&&) = delete;
  ~File();

  // Returns how many bytes came: 0 only at the end.
  std::size_t read(std::span<char> buffer);
  void write(std::string_view bytes);
  // Returns once the bytes are on the disk.
  void sync();
  // Takes the lock that says that the file is in use; false if another process has it.
  bool try_lock() const;

  int descriptor() const { return descriptor_; }
  const std::string& name() const { return name_; }

 private:
  int descriptor_ = -1;
  std::string name_;
};

bool exists(const std::string& path);
// Whether the paths lead to one plain file, or would once it is made.
bool same_file(const std::string& left, const std::string& right);
// Where a symbolic link leads, even to no file yet, so that replacing the file keeps the link.
std::string resolved(const std::string& path);

// Makes a synced file take the place of another, in one step that survives a crash.
void replace_file(const std::string& finished, const std::string& path);

}  // namespace sixfold::cli
