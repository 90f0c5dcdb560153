#include "read/tiles/moves.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <climits>

#include "read/syntax.hpp"
#include "read/tiles/rows.hpp"
#include "text/numbers.hpp"
#include "text/unicode.hpp"

namespace sixfold::reading {
namespace {

// A peg, a name and labels of several words each come to fewer than this.
constexpr std::size_t kMostMoveItems = 64;

const Tile* tile_called(const std::string& name, const TilePuzzle& puzzle) {
  const auto same = std::find_if(puzzle.tiles.begin(), puzzle.tiles.end(),
                                 [&](const Tile& tile) { return tile.name == name; });
  if (same != puzzle.tiles.end()) return &*same;
  const auto is_alike = [key = text::folded(name)](const Tile& tile) {
    return text::folded(tile.name) == key;
  };
  if (std::count_if(puzzle.tiles.begin(), puzzle.tiles.end(), is_alike) != 1) return nullptr;
  return &*std::find_if(puzzle.tiles.begin(), puzzle.tiles.end(), is_alike);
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
  Body body;
  body.add({0, content});
  const Table table = body.table(shape);
  Items items = table.items;
  if (items.size() > 1 && text::lower_case(items[0].text()) == "peg") items = items.subspan(1);
  const std::string_view number =
      items.empty() ? "" : items[0].text().substr(0, items[0].text().find_last_not_of('.') + 1);
  if (!text::is_integer(number) || items.size() > kMostMoveItems) throw InputError(expected);

  items = items.subspan(1);
  const auto is_filler = [](const Item& item) {
    return !item.quoted && trimmed(item.text(), "-._?").empty();
  };
  // A tile's digits alone are no peg.
  if (std::all_of(items.begin(), items.end(), is_filler) && number.size() < shape.sides &&
      (items.empty() || tile_called(text_of(items.first(1)), puzzle) == nullptr))
    return std::nullopt;
  // A name may be several words, so the first split that gives a known name wins.
  std::optional<Move> unknown;
  for (std::size_t size = 1; size < items.size(); ++size) {
    const auto labels = labels_in(items.subspan(size), shape);
    const std::string name = text_of(items.first(size));
    if (!labels) continue;
    if (const Tile* const tile = tile_called(name, puzzle))
      return Move{peg_number(number), tile->name, *labels};
    if (!unknown && (size == 1 || size == split_at(items, Gap::comma)[0].size()))
      unknown = Move{peg_number(number), name, *labels};
  }
  if (!unknown) throw InputError(expected);
  return unknown;
}

}  // namespace sixfold::reading
