// Files of any length, read a puzzle or an answer at a time. docs/formats.md has the format.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "sixfold/puzzle.hpp"

namespace sixfold {

struct ContestSet;

/// Fills the buffer with the next bytes of a file and returns how many: 0 only at its end.
using ByteSource = std::function<std::size_t(std::span<char>)>;

/// The bytes must outlive the source.
ByteSource bytes_of(std::string_view bytes);

/// A setting from outside a file, spelt as in one: `{"board", "hexagon 3"}`.
struct Setting {
  std::string name;
  std::string value;
};

/// A setting of the file format, described for a help page or a form.
struct SettingHelp {
  std::string_view name;
  std::string_view value;  ///< a word in capitals that stands for the value
  std::string_view help;
  bool repeatable = false;
};

/// Every setting of the file format.
std::vector<SettingHelp> known_settings();

/// A shape of tile, as the setting `shape` names it.
struct KnownShape {
  std::string_view name;
  int sides = 0;
};

/// In the order of Shape.
std::vector<KnownShape> known_shapes();

/// What the setting `figure` calls each FigureKind, in their order, with `own` in its place.
std::vector<std::string_view> known_figures();

/// Something that the user should hear about, such as a line that was passed over.
struct Note {
  std::int64_t line = 0;
  std::string text;
};

/// One puzzle of a file: well formed, or else refused.
struct Entry {
  std::optional<Puzzle> puzzle;
  std::optional<InputError> error;
  std::vector<Note> notes;
  std::int64_t line = 0;  ///< where it starts
};

/// Reads puzzles in memory that does not grow with their number.
class PuzzleReader {
 public:
  /// `settings` win over the file's, in every puzzle; with `magic`, `figure` or `line`, an empty
  /// source is one puzzle.
  /// Throws InputError for a setting or an encoding that makes no sense.
  explicit PuzzleReader(ByteSource source, const std::vector<Setting>& settings = {},
                        const std::string& encoding = {});
  ~PuzzleReader();

  /// Whether the file is in the contest format; looks ahead through its first puzzle. A first set
  /// with a slip in it still counts, so that the other sets get their report.
  bool is_contest();

  /// The next puzzle, or nothing at the end. A bad puzzle does not hide those after it. A file with
  /// no puzzle at all gives one refused entry.
  std::optional<Entry> next();

  /// The fast path: reads up to `sets.size()` contest sets, and returns how many. It stops before
  /// anything else, which `next` reads once this returns 0, and sooner than wait for input.
  std::size_t next_contest_sets(std::span<ContestSet> sets);

 private:
  class Implementation;
  std::unique_ptr<Implementation> implementation_;
};

/// Pairs the answers of a file with the puzzles of another. An answer belongs to the puzzle that it
/// names, in a comment such as `# Puzzle 2` or in its JSON record, or else to the one in its place.
class AnswerReader {
 public:
  explicit AnswerReader(ByteSource source, const std::string& encoding = {});
  ~AnswerReader();

  /// The next answer, or nothing at the end. Throws InputError for one that cannot be read, and
  /// moves past it. A block that says `Invalid input` is an empty answer.
  std::optional<Answer> next(const Puzzle& puzzle);

  /// The same for the puzzle of this number, counted from 1. Answers to earlier puzzles are passed
  /// over, and one to a later puzzle is left to wait.
  std::optional<Answer> answer_to(const Puzzle& puzzle, std::int64_t number);

  /// Which puzzle the next answer says that it is for. Consumes nothing.
  std::optional<std::int64_t> next_puzzle_number();

  /// Whether only blank lines are left.
  bool at_end();

 private:
  class Implementation;
  std::unique_ptr<Implementation> implementation_;
};

}  // namespace sixfold
