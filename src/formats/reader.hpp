// Reads the puzzles of a file one at a time, in memory that does not grow with their number.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "sixfold/puzzle.hpp"
#include "tiles/flower.hpp"

namespace sixfold::formats {

// Fills the buffer with the next bytes of a file and returns how many: 0 only at its end.
using ByteSource = std::function<std::size_t(std::span<char>)>;

// The bytes must outlive the source.
ByteSource bytes_of(std::string_view bytes);

// A setting given as a flag. It wins over the file's, in every puzzle.
struct Setting {
  std::string name;
  std::string value;
};

// Something that the user should hear about, such as a line that was passed over.
struct Note {
  std::int64_t line = 0;
  std::string text;
};

// One puzzle of a file: well formed (and, if magic, completed), or else refused.
struct Entry {
  std::optional<Puzzle> puzzle;
  std::optional<InputError> error;
  std::vector<Note> notes;
  std::int64_t line = 0;  // where it starts
};

class PuzzleReader {
 public:
  // Throws InputError for a setting that makes no sense. With a `magic` setting, an empty source is
  // one puzzle.
  explicit PuzzleReader(ByteSource source, const std::vector<Setting>& settings = {});
  ~PuzzleReader();

  // Whether the file is in the contest format; looks ahead through its first puzzle. A first set
  // with a slip in it still counts, so that the other sets get their report.
  bool is_contest();

  // The next puzzle, or nothing at the end. A bad puzzle does not hide those after it. A file with
  // no puzzle at all gives one refused entry.
  std::optional<Entry> next();

  // The fast path: reads up to `sets.size()` plain contest sets, and returns how many. It stops
  // before anything else, which `next` reads once this returns 0, and sooner than wait for input.
  std::size_t next_plain_sets(std::span<tiles::FlowerSet> sets);

 private:
  class Implementation;
  std::unique_ptr<Implementation> implementation_;
};

// Reads a file of answers: one for each puzzle, in any form that `solve` prints.
class AnswerReader {
 public:
  explicit AnswerReader(ByteSource source);
  ~AnswerReader();

  // The next answer, or nothing at the end. Throws InputError for one that cannot be read, and
  // moves past it. A block that says `Invalid input` is an empty answer.
  std::optional<Answer> next(const Puzzle& puzzle);
  // Passes over the answer to a puzzle that was refused.
  void skip();
  // Which puzzle the next answer says that it is for, in a comment such as `# Puzzle 2` or in its
  // JSON record. Consumes nothing.
  std::optional<std::int64_t> next_puzzle_number();
  // Whether only blank lines are left.
  bool at_end();
  // Where the last answer started.
  std::int64_t line() const;

 private:
  class Implementation;
  std::unique_ptr<Implementation> implementation_;
};

// Throws InputError at the first byte that strict contest input would not have. Returns the sets.
std::int64_t validate_contest(const ByteSource& source);

// The pegs that a `board` setting names, such as `hexagon 3`. Throws InputError for other text.
std::vector<Axial> read_board(std::string_view value);

// The integers that a `values` setting names, such as `1,3,5,...,37`. Throws InputError likewise.
std::vector<Value> read_values(std::string_view value);

// Conversions for seven tiles of digits, named A to G, on the plain flower.
std::optional<tiles::FlowerSet> to_flower(const Puzzle& puzzle);
TilePuzzle to_puzzle(const tiles::FlowerSet& set);

}  // namespace sixfold::formats
