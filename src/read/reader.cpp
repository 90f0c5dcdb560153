// Cuts a file into puzzles, sorts each one's lines into settings and body, and decides its kind.
#include "sixfold/reader.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <tuple>
#include <utility>

#include "board/hexagonal.hpp"
#include "contest/reader.hpp"
#include "read/assembly.hpp"
#include "read/grid.hpp"
#include "read/syntax.hpp"
#include "text/numbers.hpp"

namespace sixfold::reading {
namespace {

// After a fault, this many more lines are read to see whether the puzzle is a contest set.
constexpr int kLinesAfterFault = 32;

// Whether the line is a record that sixfold printed, and not someone's own JSON.
bool is_record_of_type(std::string_view content, std::string_view type) {
  constexpr std::size_t kStartBytes = 32;
  if (!content.starts_with('{')) return false;
  std::string start(content.substr(0, kStartBytes));
  std::erase(start, ' ');
  return start.starts_with(fmt::format(R"({{"type":"{}")", type));
}

// A glance at its start spares most lines the work of being typed plainly.
bool ends_puzzle(std::string_view line) {
  constexpr std::size_t kGlanceBytes = 8;
  const std::string_view start = trimmed(line, kSeparators).substr(0, kGlanceBytes);
  const bool has_asterisk =
      start.find('*') != std::string_view::npos || start.find("\uff0a") != std::string_view::npos;
  return has_asterisk && is_asterisks(line_content(line));
}

bool is_row_of_digits(const Row& row) {
  const auto is_digit = [](const Item& item) {
    return item.size == 1 && text::is_digits(item.text());
  };
  if (row.all.size() == 1) return row.head_size == 0 && text::is_digits(row.all[0].text());
  return row.head_size == 0 && row.all.size() <= board::kSides &&
         std::all_of(row.all.begin(), row.all.end(), is_digit);
}

bool is_mostly_digits(std::span<const Row> rows) {
  return std::count_if(rows.begin(), rows.end(), is_row_of_digits) * 2 > std::ssize(rows) &&
         !looks_like_grid(rows);
}

bool has_only_digit_labels(const Puzzle& puzzle) {
  const auto* const tile_puzzle = std::get_if<TilePuzzle>(&puzzle);
  if (tile_puzzle == nullptr) return false;
  for (const Tile& tile : tile_puzzle->tiles) {
    for (const std::string& label : tile.edges) {
      if (label.size() != 1 || !text::is_digit(label[0])) return false;
    }
  }
  return true;
}

// The file's own settings speak first, then its body. Flags are for every puzzle of a file, so they
// decide only what is open.
Kind kind_of(const Draft& draft, const Settings& flags) {
  if (const auto kind = flags.read("kind", read_kind)) return *kind;
  if (const auto kind = draft.settings.read("kind", read_kind)) return *kind;
  const bool for_tiles = draft.settings.only_for(Kind::tiles) != nullptr;
  const bool for_magic = draft.settings.only_for(Kind::magic) != nullptr;
  const bool is_grid = looks_like_grid(draft.body.rows());
  const bool is_hexagon = has_hexagon_shape(draft.body.rows());
  if (for_tiles && !for_magic) return is_grid && is_hexagon ? Kind::magic : Kind::tiles;
  if (is_grid) return Kind::magic;
  const bool may_be_grid = is_hexagon || draft.body.empty();
  if (for_magic) return may_be_grid || draft.settings.find("values") ? Kind::magic : Kind::tiles;
  return may_be_grid && flags.only_for(Kind::magic) ? Kind::magic : Kind::tiles;
}

Puzzle assemble(Draft& draft, const Settings& flags, std::vector<Note>& notes) {
  const Kind kind = kind_of(draft, flags);
  draft.settings.override_with(flags);
  if (kind == Kind::magic) {
    if (const Stated* const stray = draft.settings.only_for(Kind::tiles)) {
      stray->refuse(fmt::format(
          "`{}` is for tiles, but this is a magic hexagon; if it is not, add `kind: tiles`",
          stray->name));
    }
    return assemble_magic(draft, notes);
  }
  if (const Stated* const stray = draft.settings.only_for(Kind::magic)) {
    stray->refuse(fmt::format(
        "`{}` is for magic hexagons, but these are tiles; if they are not, add `kind: magic`",
        stray->name));
  }
  if (has_hexagon_shape(draft.body.rows()) && !draft.settings.find("kind")) {
    notes.push_back({draft.first.number, "read as tiles: if this is a grid, add `kind: magic`"});
  }
  return assemble_tiles(draft, notes);
}

// One puzzle's lines as they are gathered.
class DraftBuilder {
 public:
  Draft draft;
  Entry entry;

  bool has_started() const { return entry.line != 0; }

  // Returns whether the line ends the puzzle.
  bool add(const Line& line) {
    const std::string content = line_content(line.text, draft.body.in_brackets());
    if (draft.settings.add_map_line(line, content) || is_blank(content)) return false;
    if (is_asterisks(content) && !has_started()) return false;
    const bool is_record = is_record_of_type(content, "solution");
    if (is_record_of_type(content, "result")) return false;
    remember(line);
    is_closed_ = is_asterisks(content);
    if (is_closed_) return true;
    refuse_controls(line, content);
    if (is_record) {
      add_record(line, content);
    } else if (is_ruling(content)) {
      if (trimmed(content, kSeparators).size() == board::kSides) {
        entry.notes.push_back({line.number, "passed over " + cited(content) + " as a ruled line"});
      }
    } else if (!draft.settings.add_line(line, content)) {
      draft.body.add({line.number, content});
    }
    return is_record;
  }

  void fail(const InputError& error) {
    if (!entry.error) entry.error = error;
    if (!has_started()) entry.line = error.line();
  }

  // In a contest file, the last set need not be closed.
  void finish(const Settings& flags, std::optional<bool> in_contest) {
    try {
      draft.body.finish();
    } catch (const InputError& error) {
      fail(error);
    }
    draft.is_contest_set = in_contest.value_or(is_closed_) && draft.settings.empty() &&
                           !flags.find("kind") && is_mostly_digits(draft.body.rows());
    entry.notes.insert(entry.notes.end(), draft.body.notes().begin(), draft.body.notes().end());
    try {
      if (!entry.error) entry.puzzle = assemble(draft, flags, entry.notes);
    } catch (const InputError& error) {
      fail(error);
    }
    std::sort(entry.notes.begin(), entry.notes.end(), [](const Note& left, const Note& right) {
      return std::tie(left.line, left.text) < std::tie(right.line, right.text);
    });
  }

 private:
  void remember(const Line& line) {
    constexpr std::size_t kKeptBytes = 512;  // more than a message shows
    last_text_ = line.text.substr(0, kKeptBytes);
    draft.last = {line.number, last_text_};
    if (has_started()) return;
    entry.line = line.number;
    first_text_ = last_text_;
    draft.first = {line.number, first_text_};
  }

  // A `solution` record of a magic hexagon is a full grid.
  void add_record(const Line& line, std::string_view content) {
    const std::size_t first = content.find('[', content.find("\"rows\""));
    if (first == std::string_view::npos) {
      refuse(line, "expected a puzzle, but this is an answer: give the puzzle's file first");
    }
    draft.body.add(
        {line.number, content.substr(first, content.find_first_of("\"}", first) - first)});
  }

  std::string first_text_;
  std::string last_text_;
  bool is_closed_ = false;
};

}  // namespace

}  // namespace sixfold::reading

namespace sixfold {

class PuzzleReader::Implementation {
 public:
  Implementation(ByteSource source, const std::vector<Setting>& settings,
                 const std::string& encoding)
      : lines_(std::move(source), encoding) {
    for (const Setting& setting : settings) flags_.add_flag(setting);
  }

  bool is_contest() {
    if (contest_) return *contest_;
    if (flags_.read("kind", reading::read_kind) != reading::Kind::magic &&
        contest::is_at_plain_set(lines_)) {
      contest_ = true;
    } else {
      waiting_ = read_entry();
    }
    return *contest_;
  }

  std::optional<Entry> next() {
    is_contest();
    if (waiting_) return std::exchange(waiting_, std::nullopt);
    ContestSet set;
    if (next_contest_sets({&set, 1}) == 0) return read_entry();
    return Entry{to_puzzle(set), std::nullopt, {}, lines_.last_number() - contest::kFlowerPegs};
  }

  std::size_t next_contest_sets(std::span<ContestSet> sets) {
    is_contest();
    if (waiting_ || in_refused_puzzle_ || !flags_.empty()) return 0;
    return contest::read_plain_sets(lines_, sets);
  }

 private:
  std::optional<Entry> read_entry() {
    reading::DraftBuilder builder;
    gather(builder);
    const bool is_first = !contest_;
    if (!builder.has_started() && !builder.entry.error) {
      if (!is_first) return std::nullopt;
      if (!flags_.find("magic"))
        builder.fail(InputError("the file is empty: expected tiles or a grid"));
    }
    if (auto note = lines_.take_note()) builder.entry.notes.push_back(*note);
    builder.finish(flags_, contest_);
    Entry& entry = builder.entry;
    if (is_first) {
      contest_ = builder.draft.is_contest_set &&
                 (entry.error || reading::has_only_digit_labels(*entry.puzzle));
    }
    return std::move(entry);
  }

  void gather(reading::DraftBuilder& builder) {
    for (int lines_after_fault = 0; lines_after_fault < reading::kLinesAfterFault;) {
      try {
        const auto line = lines_.next();
        if (!line) return;
        if (in_refused_puzzle_) {
          in_refused_puzzle_ = !reading::ends_puzzle(line->text);
        } else if (builder.add(*line)) {
          return;
        }
      } catch (const InputError& error) {
        builder.fail(error);
      }
      if (builder.entry.error) ++lines_after_fault;
    }
    in_refused_puzzle_ = true;
  }

  reading::LineReader lines_;
  reading::Settings flags_;
  std::optional<bool> contest_;     // known once the first puzzle has been seen
  std::optional<Entry> waiting_;    // the first, read to learn that
  bool in_refused_puzzle_ = false;  // its remaining lines are still to be skipped
};

PuzzleReader::PuzzleReader(ByteSource source, const std::vector<Setting>& settings,
                           const std::string& encoding)
    : implementation_(std::make_unique<Implementation>(std::move(source), settings, encoding)) {}

PuzzleReader::~PuzzleReader() = default;

bool PuzzleReader::is_contest() { return implementation_->is_contest(); }

std::optional<Entry> PuzzleReader::next() { return implementation_->next(); }

std::size_t PuzzleReader::next_contest_sets(std::span<ContestSet> sets) {
  return implementation_->next_contest_sets(sets);
}

}  // namespace sixfold
