#include "read/moves.hpp"

#include <algorithm>
#include <climits>

#include "board/hexagonal.hpp"
#include "read/tile_rows.hpp"
#include "text/numbers.hpp"
#include "text/unicode.hpp"

namespace sixfold::reading {
namespace {

// A peg, a name and six labels of several words each come to fewer than this.
constexpr std::size_t kMostMoveItems = 64;

const Tile* tile_called(const std::string& name, const TilePuzzle& puzzle) {
  for (const Tile& tile : puzzle.tiles) {
    if (tile.name == name) return &tile;
  }
  const std::string key = text::folded(name);
  const Tile* found = nullptr;
  for (const Tile& tile : puzzle.tiles) {
    if (text::folded(tile.name) != key) continue;
    if (found != nullptr) return nullptr;
    found = &tile;
  }
  return found;
}

// A name may be several words, so the first split that gives a known name wins.
std::optional<Move> read_name_and_labels(int peg, Items items, const TilePuzzle& puzzle) {
  if (items.empty()) return std::nullopt;
  const std::size_t first_field = split_at(items, Gap::comma).front().size();
  std::optional<Move> unknown;
  for (std::size_t size = 1; size < items.size(); ++size) {
    auto labels = six_labels(items.subspan(size));
    if (!labels) continue;
    const std::string name = text_of(items.first(size));
    if (const Tile* const tile = tile_called(name, puzzle)) {
      return Move{peg, tile->name, std::move(*labels)};
    }
    if (!unknown && (size == 1 || size == first_field)) unknown = Move{peg, name, *labels};
  }
  return unknown;
}

}  // namespace

std::optional<Move> read_move(std::string_view content, const TilePuzzle& puzzle) {
  const std::string expected = "expected a peg, a tile and its six labels, as in `0 A 665403`";
  Tokens tokens;
  tokens.add({0, content});
  tokens.finish();
  Items items = tokens.items();
  if (items.size() > 1 && text::lower_case(items[0].text()) == "peg") items = items.subspan(1);
  if (items.empty() || items.size() > kMostMoveItems) throw InputError(expected);

  std::string_view number = items[0].text();
  if (number.ends_with('.')) number.remove_suffix(1);
  if (!text::is_integer(number)) throw InputError(expected);
  const auto peg =
      std::clamp<std::int64_t>(text::parse_integer(number).value_or(INT_MAX), INT_MIN, INT_MAX);

  items = items.subspan(1);
  const auto is_filler = [](const Item& item) {
    return !item.quoted && item.text().find_first_not_of("-._?") == std::string_view::npos;
  };
  const bool is_empty = std::all_of(items.begin(), items.end(), is_filler) &&
                        (items.empty() || !tile_called(text_of(items.first(1)), puzzle));
  // Six digits alone are a tile without its peg.
  if (is_empty && number.size() < board::kSides) return std::nullopt;
  auto move = read_name_and_labels(static_cast<int>(peg), items, puzzle);
  if (!move) throw InputError(expected);
  return move;
}

}  // namespace sixfold::reading
