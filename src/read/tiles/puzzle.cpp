// Makes a tile puzzle of its rows and settings: the board, the labels' spelling, the placed tiles.
#include <fmt/core.h>

#include <algorithm>

#include "contest/kernel.hpp"
#include "read/draft.hpp"
#include "read/input_limits.hpp"
#include "read/syntax.hpp"
#include "read/tiles/label_doubts.hpp"
#include "read/tiles/moves.hpp"
#include "text/numbers.hpp"
#include "text/words.hpp"
#include "tiles/labels.hpp"

namespace sixfold::reading {
namespace {

std::vector<TypedTile> typed_tiles(Draft& draft) {
  constexpr std::size_t kMostItems = std::size_t{tiles::kMaxTiles} * 32;
  const Items items = draft.table.items;
  if (items.size() > kMostItems)
    draft.fail(items.subspan(kMostItems), past_limit("too many tiles", tiles::kMaxTiles));
  std::vector<TileRow> rows = read_tile_rows(draft.table.rows, *draft.shape);
  read_records(rows, draft);
  read_headings(rows, draft);
  std::vector<TypedTile> typed;
  for (const TileRow& each : rows) {
    if (each.tiles.empty()) draft.fail(each.row.all, each.fault);
    typed.insert(typed.end(), each.tiles.begin(), each.tiles.end());
  }
  if (typed.empty()) refuse(draft.last, "expected tiles or a grid, but the puzzle has neither");
  if (draft.needs_heading && !draft.has_heading)
    refuse(draft.first,
           "expected a heading, as an earlier puzzle has: each holds only up to its `*`");
  settle_names(typed, draft);
  for (const TypedTile& each : typed) {
    for (const std::string& label : each.tile.edges) {
      if (!draft.is_contest_set || each.items.size() > 1 || text::is_digits(label) ||
          label == tiles::kUnreadable)
        continue;
      draft.fail(each.items, "expected six digits, as in the rest of the set, but found " +
                                 cited(label) + "; if it is a label, add `kind: tiles`");
    }
  }
  return typed;
}

std::vector<Axial> default_board(const Draft& draft, const std::vector<TypedTile>& typed) {
  const Shape shape = draft.puzzle.shape;
  if (const auto board = board::default_board(shape, std::ssize(typed))) return board->pegs();
  if (draft.is_contest_set && typed.size() > contest::kFlowerPegs) {
    draft.fail(typed[contest::kFlowerPegs].items,
               fmt::format("expected `*` after seven tiles, but the set has {}; for spare tiles or "
                           "another shape, add a `board:` setting",
                           typed.size()));
  }
  if (shape != Shape::hexagon) {
    const std::vector<board::SizedBoard> boards = board::boards_of_size(shape, std::ssize(typed));
    const auto example =
        boards.empty() ? board::default_board(shape, 9) : boards[boards.size() / 2];
    refuse(draft.last, fmt::format("expected 4, 9, 16, ... {}s, but found {}; for spare tiles or "
                                   "another board, add a setting such as `board: {}`",
                                   draft.shape->name, typed.size(), board_name(*example)));
  }
  refuse(
      draft.last,
      fmt::format("expected 7, 19, 37, ... tiles to fill a hexagon, but found {}; {}", typed.size(),
                  typed.size() % contest::kFlowerPegs == 0
                      ? "end each puzzle with a line of `*`, or add a `board:` setting"
                      : "for spare tiles or another shape, add a setting such as `board: hexagon "
                        "2` or `board: triangle 3`"));
}

void spell_as_first_typed(TilePuzzle& puzzle, const tiles::Labels& labels) {
  const auto respell = [&](std::string& label) { label = labels.text(labels.find(label)); };
  for (int tile = 0; tile < std::ssize(puzzle.tiles); ++tile) {
    std::vector<std::string>& edges = puzzle.tiles[tile].edges;
    for (int side = 0; side < std::ssize(edges); ++side)
      edges[side] = labels.text(labels.on_tile(tile, side));
    std::for_each(puzzle.tiles[tile].back.begin(), puzzle.tiles[tile].back.end(), respell);
  }
  std::for_each(puzzle.frame.begin(), puzzle.frame.end(), respell);
  if (labels.border() != tiles::Labels::kNone) respell(*puzzle.border);
}

void question_labels(const std::vector<TypedTile>& typed, const tiles::Labels& labels,
                     Draft& draft) {
  const TilePuzzle& puzzle = draft.puzzle;
  const bool has_names = std::all_of(typed.begin(), typed.end(), [](const TypedTile& each) {
    return each.naming == Naming::certain;
  });
  if (draft.settings.find("match") == nullptr) {
    for (const auto& doubt : {label_doubt(puzzle), side_doubt(puzzle, labels, has_names)}) {
      if (doubt) draft.fail(typed[doubt->tile].items, doubt->text);
    }
  }
  for (const auto& doubts : {likely_slips(puzzle), false_labels(puzzle, labels, has_names)}) {
    for (const auto& [tile, text] : doubts) draft.note(typed[tile].items, text);
  }
}

// A setting that names labels which no tile has is likely to hold a slip.
void note_idle_settings(const tiles::Labels& labels, Draft& draft) {
  const TilePuzzle& puzzle = draft.puzzle;
  auto pair = puzzle.pairs.begin();
  draft.settings.read_each("pair", [&](const Stated& setting) {
    for (const std::string& label : *pair++) {
      if (labels.find(label) == tiles::Labels::kNone)
        draft.remarks.note(setting.line.number, "no tile has the label " + cited(label));
    }
  });
  if (puzzle.match != Match::words) return;
  for (int label = 0; label < labels.size(); ++label) {
    if (tiles::half_of(labels.text(label), puzzle).sign != 0) return;
  }
  draft.remarks.note(draft.settings.find("match")->line.number,
                     "no label has either word of `match`");
}

Placement read_placement(std::string_view value, const TilePuzzle& puzzle, const Draft& draft) {
  auto move = read_move(value, puzzle);
  if (!move) throw InputError("expected a tile and its labels after the peg");
  const std::string typed = tiles::edges_text(move->edges);
  draft.apply_direction(move->edges);
  if (const auto placement = tiles::resolve(puzzle, *move)) return *placement;
  if (move->peg < 0 || move->peg >= std::ssize(puzzle.pegs)) {
    throw InputError(fmt::format("expected a peg from 0 to {}", puzzle.pegs.size() - 1));
  }
  for (Tile tile : puzzle.tiles) {
    if (tile.name != move->tile) continue;
    draft.apply_direction(tile.edges);
    throw InputError(fmt::format("expected {}tile {}, which is {}, but found {}",
                                 puzzle.turning == Turning::none ? "" : "a turn of ", tile.name,
                                 cited(tiles::edges_text(tile.edges)), cited(typed)));
  }
  throw InputError("there is no tile named " + cited(move->tile));
}

// A remark after a `place` is held to the rules for any other.
void pass_over_place_remarks(Draft& draft) {
  draft.settings.read_each("place", [&](const Stated& place) {
    const Table table = Body({place.line.number, place.value}).table(*draft.shape);
    for (const Line& remark : table.remarks) draft.remarks.pass_over(remark, "a remark");
  });
}

// A flag takes the place of whatever the file put on its peg, and moves its tile.
void place_tiles(TilePuzzle& puzzle, const Draft& draft) {
  std::vector<std::pair<Placement, const Stated*>> placed;
  draft.settings.read_each("place", [&](const Stated& place) {
    const Placement placement = read_placement(place.value, puzzle, draft);
    std::erase_if(placed, [&](const auto& earlier) {
      const Placement& other = earlier.first;
      if (other.peg != placement.peg && other.tile != placement.tile) return false;
      if (other == placement || (place.is_flag() && !earlier.second->is_flag())) return true;
      throw InputError(
          fmt::format("tile {} is already on peg {}", puzzle.tiles[other.tile].name, other.peg));
    });
    placed.emplace_back(placement, &place);
  });
  for (const auto& each : placed) puzzle.placed.push_back(each.first);
}

}  // namespace

void Draft::apply_direction(std::vector<std::string>& labels) const {
  if (settings.read("direction", read_anticlockwise).value_or(false))
    std::reverse(labels.begin() + 1, labels.end());
}

TilePuzzle assemble_tiles(Draft& draft) {
  const Settings& settings = draft.settings;
  TilePuzzle& puzzle = draft.puzzle;
  puzzle.title = settings.read("title", read_title).value_or("");
  puzzle.border = settings.read("border", read_label);
  std::tie(puzzle.match, puzzle.half_words) =
      settings.read("match", read_match).value_or(MatchRule{});
  puzzle.pegs = settings.board(puzzle.shape);
  read_pairs(draft);
  const std::vector<TypedTile> typed = typed_tiles(draft);
  const bool has_unreadable = std::any_of(typed.begin(), typed.end(), [](const TypedTile& each) {
    return std::count(each.tile.edges.begin(), each.tile.edges.end(), tiles::kUnreadable) > 0;
  });
  pass_over_place_remarks(draft);
  draft.remarks.check_tiles(*draft.shape, settings, has_unreadable);

  if (puzzle.pegs.empty()) puzzle.pegs = default_board(draft, typed);
  if (typed.size() < puzzle.pegs.size()) {
    settings.find("board")->refuse(fmt::format("the board has {} cells, but the puzzle has only {}",
                                               puzzle.pegs.size(),
                                               text::counted(typed.size(), "tile")));
  }
  if (typed.size() > puzzle.pegs.size() && typed.size() % puzzle.pegs.size() == 0 &&
      puzzle.pegs.size() > 3) {
    draft.note(typed[puzzle.pegs.size()].items,
               "the board is full without the tiles from here on: if they are another puzzle, put "
               "a line of `*` before them");
  }
  for (const TypedTile& each : typed) puzzle.tiles.push_back(each.tile);
  settings.read_each("turning", [&](const Stated& turning) {
    puzzle.turning = read_turning(turning.value);
    tiles::validate(puzzle);
  });
  read_backs(draft);
  read_frame(draft);
  read_pictures(draft);
  const tiles::Labels labels(puzzle);
  question_labels(typed, labels, draft);
  note_idle_settings(labels, draft);
  spell_as_first_typed(puzzle, labels);
  for (Tile& tile : puzzle.tiles) draft.apply_direction(tile.edges);
  place_tiles(puzzle, draft);
  return std::move(puzzle);
}

}  // namespace sixfold::reading
