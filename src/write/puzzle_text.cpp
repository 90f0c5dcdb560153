#include "write/puzzle_text.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "magic/model.hpp"
#include "notation/boards.hpp"
#include "notation/words.hpp"
#include "sixfold/reader.hpp"
#include "sixfold/text.hpp"
#include "text/numbers.hpp"
#include "text/unicode.hpp"
#include "text/words.hpp"
#include "tiles/model.hpp"
#include "write/figure_text.hpp"

namespace sixfold::writing {
namespace {

// The quotation that says exactly this text.
std::string quotation_of(std::string_view text) {
  std::string quotation = "\"";
  while (!text.empty()) {
    const char32_t code = text::take_code_point(text);
    std::string character;
    text::append_code_point(character, code);
    const bool is_padding = code == ' ' && (quotation.size() == 1 || text.empty());
    if (is_padding || text::is_control(code) || notation::plainly_typed(character) != character) {
      quotation += fmt::format("\\u{:04x}", static_cast<unsigned>(code));
    } else {
      quotation += (code == '"' || code == '\\' ? "\\" : "") + character;
    }
  }
  return quotation + '"';
}

// Whether the reader takes the text for itself, wherever it stands.
bool is_plain_word(std::string_view word) {
  const auto is_special = [](char byte) {
    return notation::ends_word(byte) || byte == '#' || byte == '=' || byte == '*' || byte == '\'';
  };
  return !word.empty() && std::none_of(word.begin(), word.end(), is_special) && word != "and" &&
         word.back() != '.' && word.find("---") == std::string_view::npos &&
         !word.starts_with("//") && text::printable(word) == word &&
         notation::plainly_typed(word) == word;
}

bool can_run_together(const std::string& label) {
  return label.size() == 1 && (notation::is_ascii_letter(label[0]) || text::is_digit(label[0]) ||
                               label == tiles::kUnreadable);
}

bool is_compact(std::span<const std::string> labels) {
  return std::all_of(labels.begin(), labels.end(), can_run_together);
}

std::string spaced_labels(std::span<const std::string> labels) {
  if (std::all_of(labels.begin(), labels.end(), notation::is_colour))
    return text::joined(labels, " ");
  std::string line;
  for (const std::string& label : labels) line += (line.empty() ? "" : " ") + to_word(label);
  return line;
}

std::string title_line(const std::string& title) {
  if (title.empty()) return "";
  const std::string plain = notation::plainly_typed(title);
  const bool is_plain = !plain.empty() && plain.find_first_of("#\"") == std::string::npos &&
                        notation::comment_start(plain) == plain.size() && plain.front() != '\'' &&
                        notation::trimmed(plain, " ,;") == plain && text::printable(title) == title;
  return "title: " + (is_plain ? title : quotation_of(title)) + '\n';
}

// Whether the file is read as these tiles, with nothing taken for a title or a heading.
bool reads_as(const std::string& file, const std::vector<Tile>& tiles) {
  const Entry entry = PuzzleReader(bytes_of(file)).next().value();
  const auto* const read = entry.puzzle ? std::get_if<TilePuzzle>(&*entry.puzzle) : nullptr;
  const auto same_name = [](const Tile& left, const Tile& right) {
    return left.name == right.name;
  };
  return read != nullptr &&
         std::equal(tiles.begin(), tiles.end(), read->tiles.begin(), read->tiles.end(), same_name);
}

std::string match_line(const TilePuzzle& puzzle) {
  if (puzzle.match == Match::same) return "";
  if (puzzle.match == Match::words)
    return "match: " + to_word(puzzle.half_words[0] + '/' + puzzle.half_words[1]) + '\n';
  return fmt::format("match: {}\n", std::array{"same", "exact", "opposite-case",
                                               "opposite-sign"}[static_cast<int>(puzzle.match)]);
}

std::string label_lists(const TilePuzzle& puzzle) {
  std::string lines = puzzle.frame.empty() ? "" : "frame: " + spaced_labels(puzzle.frame) + '\n';
  for (const auto& pair : puzzle.pairs) lines += "pair: " + spaced_labels(pair) + '\n';
  for (const LabelPicture& picture : puzzle.pictures) {
    const bool is_icon = picture.file.starts_with("icon:") && is_plain_word(picture.file.substr(5));
    lines += fmt::format("picture: {} {}\n", to_word(picture.label),
                         is_icon ? picture.file : to_word(picture.file));
  }
  for (const Tile& tile : puzzle.tiles) {
    if (!tile.back.empty())
      lines += fmt::format("back: {} {}\n", to_word(tile.name), spaced_labels(tile.back));
  }
  return lines;
}

std::string tile_puzzle_text(const TilePuzzle& puzzle) {
  tiles::validate(puzzle);
  std::string file = title_line(puzzle.title);
  const notation::WrittenBoard board = notation::written_board(puzzle.pegs, puzzle.shape);
  const bool is_default = puzzle.shape == Shape::hexagon && board.value.starts_with("hexagon") &&
                          puzzle.pegs.size() > 1 && puzzle.pegs.size() == puzzle.tiles.size();
  if (puzzle.shape != Shape::hexagon)
    file += fmt::format("shape: {}\n", board::shape_of(puzzle).name);
  if (!is_default) file += "board: " + board.value + '\n';
  if (puzzle.turning != Turning::rotate)
    file += puzzle.turning == Turning::flip ? "turning: flip\n" : "turning: none\n";
  if (puzzle.border) file += "border: " + to_word(*puzzle.border) + '\n';
  file += match_line(puzzle);
  std::string plain = label_lists(puzzle);
  for (const Placement& placement : puzzle.placed) {
    plain += fmt::format("place: {} {} {}\n", board.numbers[placement.peg],
                         to_word(puzzle.tiles[placement.tile].name),
                         spaced_labels(tiles::shown_edges(puzzle, placement)));
  }
  const bool compact = std::all_of(puzzle.tiles.begin(), puzzle.tiles.end(),
                                   [](const Tile& tile) { return is_compact(tile.edges); });
  std::string named = plain;
  for (const Tile& tile : puzzle.tiles) {
    const std::string labels = compact ? text::joined(tile.edges, "") : spaced_labels(tile.edges);
    plain += labels + '\n';
    named += fmt::format("tile {}: {}\n", to_word(tile.name), labels);
  }
  // The reader may ask about labels that look alike, or about a title that speaks of directions.
  for (const char* const replies :
       {"", "match: same\n", "direction: clockwise\n", "match: same\ndirection: clockwise\n"}) {
    for (const std::string& body : {plain, named}) {
      std::string whole = std::string(file).append(replies).append(body);
      if (reads_as(whole, puzzle.tiles)) return whole;
    }
  }
  return file + named;
}

}  // namespace

std::string peg_row_labels(std::span<const std::string> labels) {
  return is_compact(labels) ? text::joined(labels, "") : spaced_labels(labels);
}

}  // namespace sixfold::writing

std::string sixfold::to_word(std::string_view label) {
  return writing::is_plain_word(label) ? std::string(label) : writing::quotation_of(label);
}

std::string sixfold::default_name(std::uint32_t index) { return text::letters(index); }

std::string sixfold::to_text(const Puzzle& puzzle) {
  if (const auto* const set = std::get_if<TilePuzzle>(&puzzle))
    return writing::tile_puzzle_text(*set);
  const auto& grid = std::get<MagicPuzzle>(puzzle);
  return writing::title_line(grid.title) + writing::figure_file(magic::completed(grid));
}
