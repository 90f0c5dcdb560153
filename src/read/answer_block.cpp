#include "read/answer_block.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "read/grid.hpp"
#include "read/input_limits.hpp"
#include "read/moves.hpp"
#include "read/settings.hpp"
#include "read/syntax.hpp"
#include "read/tile_rows.hpp"
#include "text/numbers.hpp"
#include "text/unicode.hpp"

namespace sixfold::reading {
namespace {

// Enough of a line to tell what it is.
std::string opening_words(std::string_view content) {
  constexpr std::size_t kOpeningBytes = 80;
  content = trimmed(content, " \t,;|\"").substr(0, kOpeningBytes);
  return content.empty() || !is_ascii_letter(content.front()) ? "" : text::lower_case(content);
}

bool is_peg_heading(std::string_view content) {
  std::string words = opening_words(content);
  words.resize(std::min(words.find('('), words.size()));
  std::erase_if(words, ends_word);
  return words == "peghexposition";
}

bool starts_with_peg(std::string_view content) {
  content = trimmed(content, " \t,;|\"([{-+");
  if (opening_words(content).starts_with("peg")) content = trimmed(content.substr(3));
  return !content.empty() && text::is_digit(content.front());
}

bool is_tile_of(const TilePuzzle& puzzle, const TypedTile& typed) {
  const auto alike = [](const std::string& left, const std::string& right) {
    return left == right || text::folded(left) == text::folded(right);
  };
  const std::vector<std::string>& labels = typed.tile.edges;
  return std::any_of(puzzle.tiles.begin(), puzzle.tiles.end(), [&](const Tile& tile) {
    return std::equal(labels.begin(), labels.end(), tile.edges.begin(), tile.edges.end(), alike);
  });
}

// Whether the line lists tiles of the puzzle, as the puzzle's own file does.
bool lists_tiles_of(const TilePuzzle& puzzle, std::string_view content) {
  Tokens tokens;
  tokens.add({0, content});
  tokens.finish();
  const std::vector<TileRow> rows = read_tile_rows(tokens.rows());
  return std::all_of(rows.begin(), rows.end(), [&](const TileRow& row) {
    return !row.tiles.empty() && is_tile_of(puzzle, row.tiles.front());
  });
}

}  // namespace

void AnswerBlock::add(const Line& line, std::string_view content) {
  if (has_verdict_ || add_verdict(content)) return;
  const auto* const tile_puzzle = std::get_if<TilePuzzle>(&puzzle_);
  if (tile_puzzle != nullptr && !has_heading_ && is_peg_heading(content)) {
    if (!has_places_) answer_.moves.clear();
    fault_.reset();
    copied_tile_.reset();
    has_heading_ = true;
    return;
  }
  if (fault_ || is_ruling(content)) return;
  try {
    refuse_controls(line, content);
    if (add_setting(content)) return;
    if (tile_puzzle != nullptr) {
      add_table_line(line, content, *tile_puzzle);
    } else {
      grid_.add({line.number, content});
    }
  } catch (const InputError& error) {
    fault_.emplace(error.what(), line.number, excerpt(line.text));
  }
}

Answer AnswerBlock::finish() {
  if (has_verdict_) return answer_;
  if (fault_) throw InputError(*fault_);
  if (copied_tile_ && !has_places_) throw InputError(*copied_tile_);
  if (stray_text_ && !has_heading_ && !has_rows_ && !has_places_) throw InputError(*stray_text_);
  grid_.finish();
  if (!grid_.empty()) {
    std::vector<Note> notes;
    answer_.cells = read_grid(grid_, {std::get<MagicPuzzle>(puzzle_).order, true}, notes).cells;
  }
  return std::move(answer_);
}

bool AnswerBlock::add_verdict(std::string_view content) {
  if (has_heading_ || has_rows_ || has_places_ || !grid_.empty()) return false;
  const std::string words = opening_words(content);
  answer_.claims_no_solution = words.starts_with("no solution");
  has_verdict_ = answer_.claims_no_solution || words.starts_with("invalid input") ||
                 words.starts_with("unknown");
  return has_verdict_;
}

// An answer may be a copy of the puzzle's file, filled in. Only its `place` lines are moves.
bool AnswerBlock::add_setting(std::string_view content) {
  const auto setting = as_setting(content);
  if (!setting || !is_setting_name(setting->name)) return false;
  if (setting->name == "direction" && read_anticlockwise(setting->value)) {
    throw InputError("expected an answer's labels to be clockwise");
  }
  if (setting->name != "place") return true;
  const auto* const tile_puzzle = std::get_if<TilePuzzle>(&puzzle_);
  if (tile_puzzle == nullptr) throw InputError("expected the rows of a magic hexagon");
  add_move(setting->value, *tile_puzzle);
  has_places_ = true;
  return true;
}

void AnswerBlock::add_table_line(const Line& line, std::string_view content,
                                 const TilePuzzle& puzzle) {
  if (content.size() > kMaxLineBytes) throw InputError("the line is too long for a peg table");
  if (has_heading_ && is_peg_heading(content)) {
    throw InputError("expected a line of asterisks between two answers");
  }
  try {
    add_move(content, puzzle);
    has_rows_ = true;
  } catch (const InputError& error) {
    if (has_heading_ || has_rows_) throw;
    const bool is_row = starts_with_peg(content);
    if (is_row && !lists_tiles_of(puzzle, content)) throw;
    auto& kept = is_row ? copied_tile_ : stray_text_;
    if (!kept) kept.emplace(error.what(), line.number, excerpt(line.text));
  }
}

void AnswerBlock::add_move(std::string_view content, const TilePuzzle& puzzle) {
  if (answer_.moves.size() == kMaxRows) {
    throw InputError(fmt::format("too many rows for one answer: the limit is {}", kMaxRows));
  }
  if (auto move = read_move(content, puzzle)) answer_.moves.push_back(std::move(*move));
}

}  // namespace sixfold::reading
