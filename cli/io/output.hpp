// Where results go: standard output, or a file that appears whole or not at all.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "io/files.hpp"

namespace sixfold::cli {

// A file is written as PATH.partial, and takes the place of PATH only on `commit`. Without that,
// the partial file stays if anything is in it. A failed write throws FileError.
class Output {
 public:
  // An empty path, or "-", is standard output.
  explicit Output(const std::string& path);
  Output(const Output&) = delete;
  Output& operator=(const Output&) = delete;
  ~Output();

  void write(std::string_view bytes);
  void flush();
  void commit();
  // Gives up on the file. Returns the partial file's name if it holds anything.
  std::optional<std::string> abandon();

  int descriptor() const { return file_.descriptor(); }
  bool is_terminal() const { return is_terminal_; }

 private:
  std::string path_;  // empty where bytes go straight to their place
  File file_;
  bool is_terminal_;
  std::string buffer_;
  bool has_written_ = false;
};

std::string partial_name(const std::string& path);

// For what is of no use in part, such as a picture: no partial file is kept.
void write_whole(const std::string& path, std::string_view bytes);

}  // namespace sixfold::cli
