#include "read/answers/block.hpp"

#include <algorithm>

#include "magic/model.hpp"
#include "read/magic/figure.hpp"
#include "read/magic/grid.hpp"
#include "read/settings.hpp"
#include "read/syntax.hpp"
#include "read/tiles/moves.hpp"
#include "read/tiles/rows.hpp"
#include "text/numbers.hpp"
#include "text/unicode.hpp"

namespace sixfold::reading {
namespace {

// Enough of a line to tell what it is. MiniZinc puts its verdicts between equals signs.
std::string opening_words(std::string_view content) {
  constexpr std::size_t kOpeningBytes = 80;
  return text::lower_case(trimmed(content, " \t,;|\"=").substr(0, kOpeningBytes));
}

std::optional<Answer> verdict_in(std::string_view content) {
  const std::string words = opening_words(content);
  if (words.starts_with("no solution") || is_among(words, "unsatisfiable unsatorunbounded"))
    return Answer{{}, {}, true};
  const bool is_empty = words.starts_with("invalid input") || words.starts_with("unknown") ||
                        (content.starts_with('=') && is_among(words, "error unbounded"));
  return is_empty ? std::optional(Answer{}) : std::nullopt;
}

bool is_peg_heading(const KeptLine& line) {
  std::string words = opening_words(Content(line.text).text);
  words.resize(std::min(words.find('('), words.size()));
  std::erase_if(words, ends_word);
  return is_among(words, "peghexposition pegtileposition");
}

// Whether the line lists tiles of the puzzle, as the puzzle's own file does.
bool lists_tiles_of(const TilePuzzle& puzzle, std::string_view content) {
  const Table table = Body({0, content}).table(board::shape_of(puzzle));
  const std::vector<TileRow> rows = read_tile_rows(table.rows, board::shape_of(puzzle));
  const auto alike = [](const std::string& left, const std::string& right) {
    return left == right || text::folded(left) == text::folded(right);
  };
  return std::all_of(rows.begin(), rows.end(), [&](const TileRow& row) {
    return !row.tiles.empty() &&
           std::any_of(puzzle.tiles.begin(), puzzle.tiles.end(), [&](const Tile& tile) {
             return std::equal(tile.edges.begin(), tile.edges.end(),
                               row.tiles[0].tile.edges.begin(), alike);
           });
  });
}

class BlockReader {
 public:
  explicit BlockReader(const Puzzle& puzzle)
      : puzzle_(puzzle), tiles_(std::get_if<TilePuzzle>(&puzzle)) {
    if (tiles_ != nullptr) return;
    cell_count_ = magic::figure_of(std::get<MagicPuzzle>(puzzle)).cell_count;
    names_.emplace(cell_count_, std::get<MagicPuzzle>(puzzle).cells);
  }

  Answer read(std::span<const KeptLine> lines) && {
    line_count_ = lines.size();
    const auto heading =
        tiles_ != nullptr ? std::find_if(lines.begin(), lines.end(), is_peg_heading) : lines.end();
    for (auto line = lines.begin(); line != lines.end(); ++line) {
      const std::string content =
          Content(line->text, false, least_colours(tiles_ ? tiles_->shape : Shape::hexagon)).text;
      const bool has_started = has_rows_ || has_places_ || !grid_.empty();
      if (auto verdict = has_started ? std::nullopt : verdict_in(content)) return *verdict;
      has_rows_ = has_rows_ || line == heading;
      if (line == heading || is_ruling(content)) continue;
      try {
        const bool is_picture = line < heading && heading != lines.end();
        if (add_setting(content) || is_picture) continue;
        refuse_controls(*line, content);
        if (has_rows_ && is_peg_heading(*line))
          throw InputError("expected a line of asterisks between two answers");
        add_row(*line, content);
      } catch (const InputError& error) {
        refuse(*line, error.what());
      }
    }
    if (copied_tile_ && !has_places_) throw InputError(*copied_tile_);
    if (title_ && !has_places_ && !has_rows_) throw InputError(*title_);
    read_numbers();
    return std::move(answer_);
  }

 private:
  void read_numbers() {
    if (!grid_.empty()) {
      const Table table = grid_.table(board::hexagon_shape());
      if (!table.rows.empty())
        answer_.cells = read_grid(table, std::get<MagicPuzzle>(puzzle_), true).cells;
    }
    if (!givens_.empty()) answer_.cells.resize(cell_count_);
    for (const auto& [cell, value] : givens_) {
      if (!answer_.cells[cell]) answer_.cells[cell] = value;
    }
  }

  // An answer may be a copy of the puzzle's file, filled in. Only its `place` and `given` lines are
  // moves.
  bool add_setting(std::string_view content) {
    const auto setting = as_setting(content);
    if (!setting || !is_setting_name(setting->name)) return false;
    if (!setting->has_colon && (is_figure_setting(setting->name) ||
                                is_own_cell(trimmed(content.substr(0, content.find('='))))))
      return false;
    if (setting->name == "given" && names_) {
      const auto [name, value] = read_given(setting->value);
      if (givens_.emplace(names_->at(name), value).first->second != value)
        throw InputError("this cell already holds another number");
    }
    if (setting->name == "direction" && read_anticlockwise(setting->value))
      throw InputError("expected an answer's labels to be clockwise");
    if (setting->name != "place") return true;
    if (tiles_ == nullptr) throw InputError("expected the rows of a magic figure");
    refuse_controls({}, content);
    if (auto move = read_move(setting->value, *tiles_)) answer_.moves.push_back(std::move(*move));
    has_places_ = true;
    return true;
  }

  bool is_own_cell(std::string_view name) const {
    return names_ && !std::get<MagicPuzzle>(puzzle_).cells.empty() && names_->find(name);
  }

  // A line for every tile, with no names, is more likely a copy of the puzzle. One tile alone is in
  // the centre.
  bool add_unturned_move(std::string_view content) {
    auto move = read_unturned_move(content, *tiles_);
    if (!move && line_count_ == 1)
      move = read_unturned_move("centre " + std::string(content), *tiles_);
    if (!move || (move->tile.empty() && line_count_ >= tiles_->tiles.size())) return false;
    answer_.moves.push_back(std::move(*move));
    return has_rows_ = true;
  }

  void add_row(const Line& line, std::string_view content) {
    if (tiles_ == nullptr) return grid_.add({line.number, content});
    try {
      if (auto move = read_move(content, *tiles_)) answer_.moves.push_back(std::move(*move));
      has_rows_ = true;
    } catch (const InputError& error) {
      if (add_unturned_move(content)) return;
      const bool is_row = starts_with_number(content);
      if (has_rows_ || (is_row && !lists_tiles_of(*tiles_, content))) throw;
      auto& kept = is_row ? copied_tile_ : title_;
      if (!kept) kept.emplace(error.what(), line.number, excerpt(line.text));
    }
  }

  const Puzzle& puzzle_;
  const TilePuzzle* tiles_;
  Answer answer_;
  Body grid_;
  std::size_t line_count_ = 0;
  int cell_count_ = 0;
  std::optional<CellNames> names_;
  std::map<int, Value> givens_;
  bool has_rows_ = false;  // or their heading
  bool has_places_ = false;
  // These are faults unless an answer follows.
  std::optional<InputError> title_;
  std::optional<InputError> copied_tile_;
};

}  // namespace

bool starts_with_number(std::string_view content) {
  content = trimmed(content, " \t,;|\"([{-+");
  if (opening_words(content).starts_with("peg")) content = trimmed(content.substr(3));
  return !content.empty() && text::is_digit(content.front());
}

Answer read_block(std::span<const KeptLine> lines, const Puzzle& puzzle) {
  return BlockReader(puzzle).read(lines);
}

}  // namespace sixfold::reading
