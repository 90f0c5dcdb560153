// Cuts a file into puzzles, sorts each one's lines into settings, remarks and body, and decides its
// kind.
#include "sixfold/reader.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "contest/reader.hpp"
#include "read/answers/records.hpp"
#include "read/draft.hpp"
#include "read/magic/figure.hpp"
#include "read/magic/grid.hpp"
#include "read/syntax.hpp"
#include "read/tiles/note_cells.hpp"
#include "read/tiles/shape_guess.hpp"
#include "sixfold/text.hpp"
#include "text/numbers.hpp"
#include "text/unicode.hpp"

namespace sixfold::reading {
namespace {

// After a fault, this many more lines are read to see whether the puzzle is a contest set.
constexpr int kLinesAfterFault = 32;

bool is_mostly_digits(const Draft& draft) {
  const auto is_digit = [](const Item& item) {
    return item.size == 1 && text::is_digits(item.text());
  };
  const auto is_digits = [&](const Row& row) {
    if (row.all.size() == 1) return row.head_size == 0 && text::is_digits(row.all[0].text());
    return row.head_size == 0 && row.all.size() <= draft.shape->sides &&
           std::all_of(row.all.begin(), row.all.end(), is_digit);
  };
  const std::vector<Row>& rows = draft.table.rows;
  return std::count_if(rows.begin(), rows.end(), is_digits) * 2 > std::ssize(rows) &&
         !looks_like_grid(rows, *draft.shape);
}

bool has_only_digit_labels(const Puzzle& puzzle) {
  const auto* const given = std::get_if<TilePuzzle>(&puzzle);
  return given != nullptr &&
         std::all_of(given->tiles.begin(), given->tiles.end(), [](const Tile& tile) {
           return std::all_of(tile.edges.begin(), tile.edges.end(), [](const std::string& label) {
             return label.size() == 1 && text::is_digit(label[0]);
           });
         });
}

// Whether the row is a heading that no grid would have.
bool names_sides(const Row& row, const Draft& draft) {
  const Columns columns = columns_in(row, draft.table);
  return std::ssize(columns.sides) + 1 >= draft.shape->sides &&
         (columns.by_compass || !columns.stem.empty() || columns.has(Role::copies));
}

// The file's own settings speak first, then its body. Flags are for every puzzle of a file, so they
// decide only what is open.
Kind kind_of(const Draft& draft, const Settings& flags) {
  if (const auto kind = flags.read("kind", read_kind)) return *kind;
  if (const auto kind = draft.settings.read("kind", read_kind)) return *kind;
  if (draft.puzzle.shape != Shape::hexagon) return Kind::tiles;
  const std::vector<Row>& rows = draft.table.rows;
  const bool for_tiles = draft.settings.only_for(Kind::tiles) != nullptr;
  const bool for_magic = draft.settings.only_for(Kind::magic) != nullptr;
  const bool is_grid = looks_like_grid(rows, *draft.shape) &&
                       std::none_of(rows.begin(), rows.end(),
                                    [&](const Row& row) { return names_sides(row, draft); });
  if (states_figure(draft.settings) || (states_figure(flags) && !for_tiles)) return Kind::magic;
  if (for_tiles && !for_magic) return is_grid && has_grid_shape(rows) ? Kind::magic : Kind::tiles;
  if (is_grid || draft.settings.find("values") != nullptr || draft.settings.find("pool") != nullptr)
    return Kind::magic;
  const bool may_be_grid = has_grid_shape(rows) || rows.empty();
  return may_be_grid && (for_magic || flags.only_for(Kind::magic) != nullptr) ? Kind::magic
                                                                              : Kind::tiles;
}

// The names of lists and rows may be passed over, so none may be a setting's.
void add_table_remarks(Draft& draft) {
  std::vector<Items> names = draft.table.list_names;
  for (const Row& row : draft.table.rows) {
    if (row.list != 0 && row.head_size == 1) names.push_back(row.head());
  }
  for (const Items name : names) {
    const std::string key = text::lower_case(text_of(name));
    if (is_setting_name(key) && key != "title" && !is_figure_setting(key))
      draft.fail(name, fmt::format("write `{}:` on a line of its own, outside the brackets", key));
    if (key.size() > 2) draft.remarks.add({draft.table.line_of(name).number, key});
  }
  for (const Line& remark : draft.table.remarks) {
    draft.remarks.pass_over(remark, "a remark");
  }
}

Puzzle assemble(Draft& draft, const Settings& flags) {
  add_table_remarks(draft);
  if (const Stated* const title = draft.settings.find("title"))
    draft.remarks.add({title->line.number, plainly_typed(title->value)});
  const bool is_magic = kind_of(draft, flags) == Kind::magic;
  draft.settings.override_with(flags);
  if (const Stated* const stray = draft.settings.only_for(is_magic ? Kind::tiles : Kind::magic)) {
    stray->refuse(
        cited(stray->name) +
        (is_magic
             ? " is for tiles, but this is a magic figure; if it is not, add `kind: tiles`"
             : " is for magic figures, but these are tiles; if they are not, add `kind: magic`"));
  }
  if (is_magic) return assemble_magic(draft);
  if (has_grid_shape(draft.table.rows) && draft.settings.find("kind") == nullptr) {
    draft.remarks.note(draft.first.number, "read as tiles: if this is a grid, add `kind: magic`");
  }
  return assemble_tiles(draft);
}

// One puzzle's lines as they are gathered.
class DraftBuilder {
 public:
  explicit DraftBuilder(const Settings& flags) : flags_(flags), shape_(flags.shape()) {}

  Draft draft;
  Entry entry;

  // Returns whether the line ends the puzzle.
  bool add(const Line& typed) {
    const std::optional<Line> line = note_cells_.lift(typed, draft.remarks);
    return line && add_without_notes(*line);
  }

  void fail(const InputError& error) {
    if (!entry.error) entry.error = error;
    if (entry.line == 0) entry.line = draft.first.number = error.line();
  }

  // In a contest file, the last set need not be closed.
  void finish(std::optional<bool> in_contest) {
    try {
      note_cells_.finish();
      shape_ = all_settings().shape();
      cut_up_as(shape_.value_or(Shape::hexagon));
      draft.is_contest_set = in_contest.value_or(is_closed_) && draft.settings.all().empty() &&
                             flags_.find("kind") == nullptr && !shape_ && !states_figure(flags_) &&
                             is_mostly_digits(draft);
      if (!entry.error)
        entry.puzzle =
            shape_ || draft.is_contest_set ? assemble(draft, flags_) : assemble_by_rows();
    } catch (const InputError& error) {
      fail(error);
    }
    entry.notes = std::move(draft.remarks.notes);
    std::sort(entry.notes.begin(), entry.notes.end(), [](const Note& left, const Note& right) {
      return std::tie(left.line, left.text) < std::tie(right.line, right.text);
    });
  }

 private:
  bool add_without_notes(const Line& line) {
    const auto [content, comment] = Content(line.text, body_.in_brackets(), least_colours(shape_));
    if (!comment.empty()) draft.remarks.add({line.number, comment});
    const std::string_view cell = std::string_view(comment).substr(0, word_size(comment));
    if (is_spreadsheet_error(cell))
      refuse(line, cited(cell) + " is a spreadsheet's error: write what the cell should hold");
    if (draft.settings.add_map_line(line, content) || is_blank(content)) return false;
    std::optional<Record> record = body_.empty() && content.starts_with('{')
                                       ? read_record(Body({line.number, content}))
                                       : std::nullopt;
    is_closed_ = is_asterisks(content);
    if ((is_closed_ && entry.line == 0) || (record && record->field("type") == "result"))
      return false;
    draft.last = start_of(line);
    if (entry.line == 0) draft.first = draft.last;
    entry.line = draft.first.number;
    if (is_closed_) return true;
    refuse_controls(line, content);
    // A `solution` record of a magic hexagon is a full grid.
    if (record && record->field("type") == "solution") {
      record->keep_only("rows");
      draft.table = std::move(record->table);
      if (draft.table.rows.empty())
        fail(InputError("expected a puzzle, but this is an answer: give the puzzle's file first",
                        line.number, excerpt(line.text)));
      return true;
    }
    if (is_ruling(content)) {
      if (trimmed(content, kSeparators).size() == draft.shape->sides)
        draft.remarks.pass_over({line.number, content}, "a ruled line");
    } else if (!draft.settings.add_line(line, content)) {
      if (!body_.in_brackets()) note_cells_.look_for_heading(content);
      body_.add({line.number, content});
    } else if (is_among(draft.settings.all().back().name, "shape board")) {
      shape_ = all_settings().shape();
    }
    return false;
  }

  Settings all_settings() const {
    Settings all = draft.settings;
    all.override_with(flags_);
    return all;
  }

  void cut_up_as(Shape shape) {
    draft.puzzle = {.shape = shape};
    draft.shape = &board::shape_of(shape);
    if (!body_.empty()) draft.table = body_.table(*draft.shape);
  }

  // What can be read as hexagons is, unless its labels are known to have several words.
  Puzzle assemble_by_rows() {
    const Settings all = all_settings();
    const auto kind = all.read("kind", read_kind);
    const auto guess =
        kind == Kind::magic || states_figure(all) || draft.settings.only_for(Kind::magic) != nullptr
            ? std::nullopt
            : guess_shape(draft.table, all.allows_squares(),
                          !kind && all.only_for(Kind::tiles) == nullptr);
    if (!guess) return assemble(draft, flags_);
    const std::pair before(draft.settings, draft.remarks);
    try {
      if (all.read("match", read_match).value_or(MatchRule{}).first != Match::words) {
        Puzzle puzzle = assemble(draft, flags_);
        if (puzzle.index() == 0)
          draft.remarks.note(draft.first.number, "read as hexagons: if they are not, add `shape:`");
        return puzzle;
      }
    } catch (const InputError&) {
      std::tie(draft.settings, draft.remarks) = before;
    }
    if (!guess->doubt.empty())
      refuse(draft.first, "these rows can be read in two ways: " + guess->doubt);
    cut_up_as(guess->shape);
    return assemble(draft, flags_);
  }

  const Settings& flags_;
  std::optional<Shape> shape_;  // as far as the settings tell
  NoteCells note_cells_;
  Body body_;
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
        contest::is_at_set(lines_)) {
      contest_ = true;
    } else {
      waiting_ = read_entry();
    }
    return *contest_;
  }

  std::optional<Entry> next() {
    ContestSet set;
    if (next_contest_sets({&set, 1}) == 1)
      return Entry{to_puzzle(set), std::nullopt, {}, lines_.last_number() - contest::kFlowerPegs};
    return waiting_ ? std::exchange(waiting_, std::nullopt) : read_entry();
  }

  std::size_t next_contest_sets(std::span<ContestSet> sets) {
    is_contest();
    if (waiting_ || in_refused_puzzle_ || needs_heading_ || !flags_.all().empty()) return 0;
    return contest::read_sets(lines_, sets);
  }

 private:
  std::optional<Entry> read_entry() {
    reading::DraftBuilder builder(flags_);
    gather(builder);
    Entry& entry = builder.entry;
    if (entry.line == 0 && !entry.error) {
      if (contest_) return std::nullopt;
      if (flags_.find("magic") == nullptr && !reading::states_figure(flags_))
        builder.fail(InputError("the file is empty: expected tiles or a grid"));
    }
    if (auto note = lines_.take_note()) builder.draft.remarks.notes.push_back(*note);
    builder.draft.needs_heading = needs_heading_ && builder.draft.settings.all().empty();
    builder.finish(contest_);
    needs_heading_ = builder.draft.needs_heading;
    if (!contest_)
      contest_ = builder.draft.is_contest_set &&
                 (entry.error || reading::has_only_digit_labels(*entry.puzzle));
    return std::move(entry);
  }

  void gather(reading::DraftBuilder& builder) {
    for (int lines_after_fault = 0; lines_after_fault < reading::kLinesAfterFault;) {
      try {
        const auto line = lines_.next();
        if (!line || (!in_refused_puzzle_ && builder.add(*line))) return;
        if (in_refused_puzzle_ && line->text.find('*') != std::string_view::npos)
          in_refused_puzzle_ = !reading::is_asterisks(reading::Content(line->text).text);
      } catch (const InputError& error) {
        builder.fail(error);
      }
      if (builder.entry.error) ++lines_after_fault;
    }
    in_refused_puzzle_ = true;
  }

  reading::LineReader lines_;
  reading::Settings flags_;
  std::optional<bool> contest_;   // known once the first puzzle has been seen
  std::optional<Entry> waiting_;  // the first, read to learn that
  bool needs_heading_ = false;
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

std::vector<Puzzle> read_puzzles(std::string_view bytes, std::vector<std::string>* notes) {
  PuzzleReader reader(bytes_of(bytes));
  std::vector<Puzzle> puzzles;
  while (auto entry = reader.next()) {
    for (const Note& note : entry->notes) {
      if (notes != nullptr) notes->push_back(fmt::format("line {}: {}", note.line, note.text));
    }
    if (entry->error) throw InputError(*entry->error);
    puzzles.push_back(std::move(*entry->puzzle));
  }
  return puzzles;
}

}  // namespace sixfold
