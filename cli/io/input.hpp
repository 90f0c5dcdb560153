// Finds the puzzle and the answer that a command line means, and reads them.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "invocation.hpp"
#include "io/files.hpp"

namespace sixfold::cli {

// A file, or "-", as a reader's source of bytes.
class InputFile {
 public:
  InputFile(Invocation& invocation, const std::string& path);

  const std::string& name() const { return file_.name(); }
  // The file must outlive the source.
  ByteSource source();
  // Called before a wait for more input, so that what is known already can be printed.
  void before_waiting(std::function<void()> action) { before_waiting_ = std::move(action); }

  // Standard input, if it is no terminal or device, and holds anything. Waits for its first byte.
  static std::unique_ptr<InputFile> piped(Invocation& invocation);

 private:
  File file_;
  std::optional<char> first_byte_;
  std::function<void()> before_waiting_;
};

// The puzzles of a file, standard input, a preset, --magic, or HEXAGONS.IN.
class PuzzleInput {
 public:
  enum class Files { puzzle, puzzle_and_answer };

  explicit PuzzleInput(Invocation& invocation, Files files = Files::puzzle);
  // From this file, whatever the command line names.
  PuzzleInput(Invocation& invocation, const std::string& path);

  const std::string& name() const { return name_; }
  PuzzleReader& reader() { return *reader_; }
  // Null for a preset or --magic.
  InputFile* file() { return file_.get(); }
  // Null without an ANSWER file.
  InputFile* answer_file() { return answer_file_.get(); }

  // An entry's notes, as lines for standard error; none under --quiet.
  std::string notes_of(const Entry& entry) const;

  // These print the notes, and throw FileError at a puzzle that is refused.
  std::optional<Puzzle> next();

  // Also throws if there are several, saying that `purpose` takes one.
  Puzzle read_one(std::string_view purpose);

 private:
  void start_reading(ByteSource source);

  Invocation& invocation_;
  std::string name_;
  std::unique_ptr<InputFile> file_;
  std::optional<PuzzleReader> reader_;
  std::unique_ptr<InputFile> answer_file_;
};

}  // namespace sixfold::cli
