#include "read/tiles/moves.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <climits>

#include "read/syntax.hpp"
#include "read/tiles/rows.hpp"
#include "text/numbers.hpp"
#include "text/unicode.hpp"
#include "tiles/labels.hpp"
#include "tiles/model.hpp"

namespace sixfold::reading {
namespace {

// A peg, a name and labels of several words each come to fewer than this.
constexpr std::size_t kMostMoveItems = 64;

const Tile* tile_called(const std::string& name, const TilePuzzle& puzzle) {
  if (const int same = tiles::tile_named(puzzle, name); same >= 0) return &puzzle.tiles[same];
  const auto is_alike = [key = text::folded(name)](const Tile& tile) {
    return text::folded(tile.name) == key;
  };
  if (std::count_if(puzzle.tiles.begin(), puzzle.tiles.end(), is_alike) != 1) return nullptr;
  return &*std::find_if(puzzle.tiles.begin(), puzzle.tiles.end(), is_alike);
}

// A name may be several words, so the first split that gives a known name wins.
std::optional<Move> face_in(Items items, const TilePuzzle& puzzle) {
  std::optional<Move> unknown;
  for (std::size_t size = 1; size < items.size() && items.size() <= kMostMoveItems; ++size) {
    const auto labels = labels_in(items.subspan(size), board::shape_of(puzzle));
    const std::string name = text_of(items.first(size));
    if (!labels) continue;
    if (const Tile* const tile = tile_called(name, puzzle)) return Move{0, tile->name, *labels};
    if (!unknown && (size == 1 || size == split_at(items, Gap::comma)[0].size()))
      unknown = Move{0, name, *labels};
  }
  return unknown;
}

}  // namespace

int peg_number(std::string_view integer) {
  return static_cast<int>(
      std::clamp<std::int64_t>(text::parse_integer(integer).value_or(INT_MAX), INT_MIN, INT_MAX));
}

std::optional<Move> read_move(std::string_view content, const TilePuzzle& puzzle) {
  const board::TileShape& shape = board::shape_of(puzzle);
  const std::string expected =
      fmt::format("expected a peg, a tile and its {} labels, as in `0 A {}`", shape.sides_word,
                  std::string_view("665403").substr(0, shape.sides));
  const Table table = Body({0, content}).table(shape);
  for (const Line& remark : table.remarks) {
    const std::vector<std::string_view> words = parts_between(remark.text, " \t,;|:()");
    if (words.size() > 2 && text::is_digits(words[0]) && tile_called(std::string(words[1]), puzzle))
      throw InputError("expected one placed tile to a line, but found " + cited(remark.text));
  }
  Items items = table.items;
  if (items.size() > 1 && text::lower_case(items[0].text()) == "peg") items = items.subspan(1);
  const std::string_view number =
      items.empty() ? "" : items[0].text().substr(0, items[0].text().find_last_not_of('.') + 1);
  if (!text::is_integer(number)) throw InputError(expected);

  items = items.subspan(1);
  const auto is_filler = [](const Item& item) {
    return !item.quoted && trimmed(item.text(), "-._?").empty();
  };
  // A tile's digits alone are no peg.
  const bool is_peg =
      number.size() < shape.sides || (!items.empty() && peg_number(number) < puzzle.pegs.size());
  if (std::all_of(items.begin(), items.end(), is_filler) && is_peg &&
      (items.empty() || tile_called(text_of(items.first(1)), puzzle) == nullptr))
    return std::nullopt;
  auto move = face_in(items, puzzle);
  if (!move) throw InputError(expected);
  move->peg = peg_number(number);
  return move;
}

std::optional<Move> read_unturned_move(std::string_view content, const TilePuzzle& puzzle) {
  content = trimmed(content, kSeparators);
  if (text::lower_case(content.substr(0, 4)) == "peg ") content = trimmed(content.substr(4));
  const std::string_view place = content.substr(0, content.find_first_of(" \t,;|:"));
  const std::string_view rest = trimmed(content.substr(place.size()), " \t,;|:");
  Move move{text::is_digits(place) ? peg_number(place) : -1};
  if (is_among(text::lower_case(place), "centre center middle")) {
    const std::vector<board::Symmetry> turns =
        board::edge_graph(board::shape_of(puzzle), puzzle.pegs).symmetries;
    for (int peg = 0; turns.size() > 1 && peg < puzzle.pegs.size(); ++peg) {
      if (turns[1][peg].cell == peg) move.peg = peg;
    }
  }
  if (move.peg < 0 || move.peg >= puzzle.pegs.size() || rest.empty()) return std::nullopt;
  if (const Tile* const tile = tile_called(unquoted(rest), puzzle))
    return Move{move.peg, tile->name};
  const Table table = Body({0, rest}).table(board::shape_of(puzzle));
  const auto labels =
      table.items.empty() ? std::nullopt : labels_in(table.items, board::shape_of(puzzle));
  // Otherwise it is more likely a tile's name and too few labels.
  if (!labels || tiles::Labels(puzzle).find(labels->front()) == tiles::Labels::kNone)
    return std::nullopt;
  return Move{move.peg, "", *labels};
}

Move read_face(std::string_view content, const TilePuzzle& puzzle) {
  const Table table = Body({0, content}).table(board::shape_of(puzzle));
  if (auto face = table.remarks.empty() ? face_in(table.items, puzzle) : std::nullopt) return *face;
  throw InputError(
      fmt::format("expected a tile's name and {} labels", board::shape_of(puzzle).sides_word));
}

}  // namespace sixfold::reading
