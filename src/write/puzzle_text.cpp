#include "write/puzzle_text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "board/hexagonal.hpp"
#include "magic/model.hpp"
#include "read/board_text.hpp"
#include "read/label_doubts.hpp"
#include "read/syntax.hpp"
#include "text/numbers.hpp"
#include "text/unicode.hpp"
#include "text/words.hpp"
#include "tiles/model.hpp"

namespace sixfold::writing {
namespace {

// Whether the reader takes the text for itself, wherever it stands.
bool is_plain_word(std::string_view word) {
  const auto is_special = [](char byte) {
    return reading::ends_word(byte) || byte == '#' || byte == '=' || byte == '*' || byte == '\'';
  };
  return !word.empty() && std::none_of(word.begin(), word.end(), is_special) && word != "and" &&
         word.back() != '.' && word.find("---") == std::string_view::npos &&
         text::printable(word) == word && reading::plainly_typed(word) == word;
}

std::string written_word(std::string_view word) {
  return is_plain_word(word) ? std::string(word) : reading::quotation_of(word);
}

bool can_run_together(const std::string& label) {
  return label.size() == 1 && (reading::is_ascii_letter(label[0]) || text::is_digit(label[0]) ||
                               label == tiles::kUnreadable);
}

bool is_compact(std::span<const std::string> labels) {
  return std::all_of(labels.begin(), labels.end(), can_run_together);
}

std::string spaced_labels(std::span<const std::string> labels) {
  if (std::all_of(labels.begin(), labels.end(), reading::is_colour))
    return text::joined(labels, " ");
  std::string line;
  for (const std::string& label : labels) line += (line.empty() ? "" : " ") + written_word(label);
  return line;
}

std::string title_line(const std::string& title) {
  if (title.empty()) return "";
  const std::string plain = reading::plainly_typed(title);
  const bool is_plain = !plain.empty() && plain.find_first_of("#\"") == std::string::npos &&
                        plain.front() != '\'' && reading::trimmed(plain, " ,;") == plain &&
                        text::printable(title) == title;
  return "title: " + (is_plain ? title : reading::quotation_of(title)) + '\n';
}

// Names are written where they are not the usual letters, and where the reader could otherwise take
// the first tile for a heading, or six long labels for six tiles.
bool needs_names(const std::vector<Tile>& tiles) {
  std::set<std::string> later;
  for (std::size_t index = 0; index < tiles.size(); ++index) {
    if (tiles[index].name != text::letters(static_cast<std::int64_t>(index))) return true;
    if (index == 0) continue;
    for (const std::string& label : tiles[index].edges) later.insert(text::folded(label));
  }
  const std::vector<std::string>& first = tiles[0].edges;
  const auto shared = std::count_if(first.begin(), first.end(), [&](const std::string& label) {
    return text::is_digits(label) || later.contains(text::folded(label));
  });
  return tiles.size() < 3 || shared < 3;
}

std::string match_line(const TilePuzzle& puzzle) {
  if (puzzle.match == Match::exact) return "match: exact\n";
  if (puzzle.match == Match::opposite_case) return "match: opposite-case\n";
  return reading::label_doubt(puzzle.tiles) ? "match: same\n" : "";
}

std::string tile_puzzle_text(const TilePuzzle& puzzle) {
  tiles::validate(puzzle);
  std::string file = title_line(puzzle.title);
  const reading::WrittenBoard board = reading::written_board(puzzle.pegs);
  const bool is_default = board.value.starts_with("hexagon") && puzzle.pegs.size() > 1 &&
                          puzzle.pegs.size() == puzzle.tiles.size();
  if (!is_default) file += "board: " + board.value + '\n';
  if (puzzle.border) file += "border: " + written_word(*puzzle.border) + '\n';
  file += match_line(puzzle);
  for (const Placement& placement : puzzle.placed) {
    file += fmt::format("place: {} {} {}\n", board.numbers[placement.peg],
                        written_word(puzzle.tiles[placement.tile].name),
                        spaced_labels(tiles::shown_edges(puzzle, placement)));
  }
  const bool named = needs_names(puzzle.tiles);
  const bool compact = std::all_of(puzzle.tiles.begin(), puzzle.tiles.end(),
                                   [](const Tile& tile) { return is_compact(tile.edges); });
  for (const Tile& tile : puzzle.tiles) {
    if (named) file += "tile " + written_word(tile.name) + ": ";
    file += (compact ? text::joined(tile.edges, "") : spaced_labels(tile.edges)) + '\n';
  }
  return file;
}

// Takes sorted values.
std::string written_values(const std::vector<Value>& values) {
  if (magic::is_consecutive(values)) return fmt::format("{}..{}", values.front(), values.back());
  const Value step = values[1] - values[0];
  const auto breaks_step = [&](Value left, Value right) { return right - left != step; };
  if (std::adjacent_find(values.begin(), values.end(), breaks_step) == values.end()) {
    return fmt::format("{},{},{},...,{}", values[0], values[1], values[2], values.back());
  }
  std::string list;
  for (const Value value : values) list += (list.empty() ? "" : ", ") + std::to_string(value);
  return list;
}

std::string magic_puzzle_text(const MagicPuzzle& given) {
  const MagicPuzzle puzzle = magic::completed(given);
  std::string file = title_line(puzzle.title);
  if (!puzzle.values.empty()) file += "values: " + written_values(puzzle.values) + '\n';
  if (puzzle.values.empty() || puzzle.sum != magic::implied_sum(puzzle.order, puzzle.values)) {
    file += fmt::format("sum: {}\n", *puzzle.sum);
  }
  if (!magic::has_givens(puzzle)) return file + fmt::format("magic: {}\n", puzzle.order);
  // One number alone could be a tile.
  if (puzzle.order == 1) file += "kind: magic\n";
  std::vector<std::string> cells;
  cells.reserve(puzzle.givens.size());
  for (const auto& cell : puzzle.givens) cells.push_back(cell ? std::to_string(*cell) : ".");
  return file + honeycomb(puzzle.order, cells);
}

}  // namespace

std::string puzzle_text(const Puzzle& puzzle) {
  if (const auto* const tiles = std::get_if<TilePuzzle>(&puzzle)) return tile_puzzle_text(*tiles);
  return magic_puzzle_text(std::get<MagicPuzzle>(puzzle));
}

std::string honeycomb(int order, std::span<const std::string> cells) {
  int widest = 1;
  for (const std::string& cell : cells) widest = std::max(widest, text::display_width(cell));
  // An even pitch lets each row stand exactly half a cell aside.
  const int pitch = std::max(4, widest + 1 + (widest + 1) % 2);
  const int row_count = 2 * order - 1;
  std::string text;
  text.reserve(static_cast<std::size_t>(row_count) * (row_count * pitch + 1));
  const std::string* cell = cells.data();
  for (int row = 0; row < row_count; ++row) {
    const int length = board::row_length(order, row);
    text.append((row_count - length) * pitch / 2, ' ');
    for (int column = 0; column < length; ++column, ++cell) {
      text.append((column == 0 ? widest : pitch) - text::display_width(*cell), ' ').append(*cell);
    }
    text += '\n';
  }
  return text;
}

std::string peg_row_name(std::string_view name) { return written_word(name); }

std::string peg_row_labels(std::span<const std::string> labels) {
  return is_compact(labels) ? text::joined(labels, "") : spaced_labels(labels);
}

}  // namespace sixfold::writing
