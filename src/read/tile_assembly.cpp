// Makes a tile puzzle of its tiles and settings: the board, the labels' spelling, the placed tiles.
#include <fmt/core.h>

#include <algorithm>

#include "read/assembly.hpp"
#include "read/input_limits.hpp"
#include "read/label_doubts.hpp"
#include "read/moves.hpp"
#include "read/tile_list.hpp"
#include "text/numbers.hpp"
#include "text/words.hpp"
#include "tiles/model.hpp"

namespace sixfold::reading {
namespace {

// The top label stays where it is.
void reverse_direction(std::vector<std::string>& labels) {
  std::reverse(labels.begin() + 1, labels.end());
}

std::vector<TypedTile> typed_tiles(const Draft& draft, std::optional<std::size_t> cells,
                                   std::vector<Note>& notes) {
  constexpr std::size_t kMostItems = std::size_t{tiles::kMaxTiles} * 32;
  const Items items = draft.body.items();
  if (items.size() > kMostItems) {
    refuse(draft.body.line_of(items[kMostItems]),
           fmt::format("too many tiles: the limit is {}", tiles::kMaxTiles));
  }
  if (items.empty()) refuse(draft.last, "expected tiles or a grid, but the puzzle has neither");
  std::vector<TileRow> rows = read_tile_rows(draft.body.rows());
  pass_over_headings(rows, draft.body, cells, notes);
  return named_tiles(std::move(rows), draft.body);
}

void require_digits(const Draft& draft, const std::vector<TypedTile>& typed) {
  for (const TypedTile& each : typed) {
    for (const std::string& label : each.tile.edges) {
      if (each.labels.size() > 1 || text::is_digits(label) || label == tiles::kUnreadable) continue;
      refuse(draft.body.line_of(each.labels.front()),
             "expected six digits, as in the rest of the set, but found " + cited(label) +
                 "; if it is a label, add `kind: tiles`");
    }
  }
}

std::vector<Axial> default_board(const Draft& draft, const std::vector<TypedTile>& typed) {
  const auto order = board::hexagon_order(std::ssize(typed));
  if (order && *order > 1) return board::hexagon_pegs(*order);
  if (draft.is_contest_set && typed.size() > contest::kFlowerPegs) {
    refuse(draft.body.line_of(typed[contest::kFlowerPegs].labels.front()),
           fmt::format("expected `*` after seven tiles, but the set has {}; for spare tiles or "
                       "another shape, add a `board:` setting",
                       typed.size()));
  }
  const bool may_be_several = typed.size() % contest::kFlowerPegs == 0;
  refuse(
      draft.last,
      fmt::format("expected 7, 19, 37, ... tiles to fill a hexagon, but found {}; {}", typed.size(),
                  may_be_several ? "end each puzzle with a line of `*`, or add a `board:` setting"
                                 : "for spare tiles or another shape, add a setting such as "
                                   "`board: hexagon 2` or `board: triangle 3`"));
}

void spell_as_first_typed(TilePuzzle& puzzle) {
  const tiles::Labels labels(puzzle);
  for (int tile = 0; tile < std::ssize(puzzle.tiles); ++tile) {
    for (int side = 0; side < board::kSides; ++side) {
      puzzle.tiles[tile].edges[side] = labels.text(labels.on_tile(tile, side));
    }
  }
  if (labels.border() != tiles::Labels::kNone) puzzle.border = labels.text(labels.border());
}

Placement read_placement(std::string_view value, const TilePuzzle& puzzle, bool anticlockwise) {
  auto move = read_move(value, puzzle);
  if (!move) throw InputError("expected a tile and its six labels after the peg");
  const std::string typed = tiles::edges_text(move->edges);
  if (anticlockwise) reverse_direction(move->edges);
  if (const auto placement = tiles::resolve(puzzle, *move)) return *placement;
  if (move->peg < 0 || move->peg >= std::ssize(puzzle.pegs)) {
    throw InputError(fmt::format("expected a peg from 0 to {}", puzzle.pegs.size() - 1));
  }
  for (Tile tile : puzzle.tiles) {
    if (tile.name != move->tile) continue;
    if (anticlockwise) reverse_direction(tile.edges);
    throw InputError(fmt::format("expected a turn of tile {}, which is {}, but found {}", tile.name,
                                 cited(tiles::edges_text(tile.edges)), cited(typed)));
  }
  throw InputError("there is no tile named " + cited(move->tile));
}

// A flag takes the place of whatever the file put on its peg, and moves its tile.
void place_tiles(TilePuzzle& puzzle, const Settings& settings, bool anticlockwise) {
  std::vector<std::pair<Placement, const Stated*>> placed;
  for (const Stated& place : settings.places()) {
    const Placement placement = place.read(
        [&](std::string_view value) { return read_placement(value, puzzle, anticlockwise); });
    std::erase_if(placed, [&](const auto& earlier) {
      const auto& [other, stated] = earlier;
      if (other.peg != placement.peg && other.tile != placement.tile) return false;
      if (other == placement || (place.line == 0 && stated->line != 0)) return true;
      place.refuse(
          fmt::format("tile {} is already on peg {}", puzzle.tiles[other.tile].name, other.peg));
    });
    placed.emplace_back(placement, &place);
  }
  for (const auto& each : placed) puzzle.placed.push_back(each.first);
}

}  // namespace

TilePuzzle assemble_tiles(const Draft& draft, std::vector<Note>& notes) {
  const Settings& settings = draft.settings;
  const auto pegs = settings.board();
  const std::vector<TypedTile> typed =
      typed_tiles(draft, pegs ? std::optional(pegs->size()) : std::nullopt, notes);
  if (draft.is_contest_set) require_digits(draft, typed);

  TilePuzzle puzzle;
  puzzle.title = settings.read("title", read_title).value_or("");
  puzzle.border = settings.read("border", read_label);
  puzzle.match = settings.read("match", read_match).value_or(Match::same);
  puzzle.pegs = pegs ? *pegs : default_board(draft, typed);
  if (typed.size() < puzzle.pegs.size()) {
    settings.find("board")->refuse(fmt::format("the board has {} cells, but the puzzle has only {}",
                                               puzzle.pegs.size(),
                                               text::counted(typed.size(), "tile")));
  }
  for (const TypedTile& each : typed) puzzle.tiles.push_back(each.tile);
  if (const auto doubt = settings.find("match") ? std::nullopt : label_doubt(puzzle.tiles)) {
    refuse(draft.body.line_of(typed[doubt->tile].labels.front()), doubt->text);
  }
  spell_as_first_typed(puzzle);
  const bool anticlockwise = settings.read("direction", read_anticlockwise).value_or(false);
  if (anticlockwise) {
    for (Tile& tile : puzzle.tiles) reverse_direction(tile.edges);
  }
  place_tiles(puzzle, settings, anticlockwise);
  return puzzle;
}

}  // namespace sixfold::reading
