// Puzzles as the page shows them. Lengths are in cells: each is 1 across its flats.

#include <algorithm>

#include "operations.hpp"

namespace sixfold::web {
namespace {

// Text is read again at each keystroke, and a contest file may hold a million sets.
constexpr std::size_t kMostEntries = 200;

Json spot_json(BoardView::Spot spot) { return {{"x", spot.x}, {"y", spot.y}}; }

Json tiles_view(const TilePuzzle& set, const BoardView& board) {
  Json view{{"kind", "tiles"}, {"givens", Json::array()}};
  for (const BoardView::Cell& peg : board.cells) view["pegs"].push_back(spot_json(peg.centre));
  for (const Tile& tile : set.tiles) view["tiles"].push_back(tile.name);
  for (const Placement& given : set.placed) view["givens"].push_back(placement_json(given));
  if (!set.border) return view;
  const LabelColours colours = label_colours(set, *set.border);
  view["border"] = {{"label", *set.border}, {"fill", colours.fill}, {"ink", colours.ink}};
  for (int peg = 0; peg < set.pegs.size(); ++peg) {
    for (int side = 0; side < board.cells[peg].neighbours.size(); ++side) {
      if (board.cells[peg].neighbours[side] < 0)
        view["border"]["edges"].push_back({{"peg", peg}, {"side", side}});
    }
  }
  return view;
}

Json grid_view(const MagicPuzzle& grid, const BoardView& board) {
  if (board.cells.empty()) return {{"kind", "map"}, {"picture", to_svg(grid)}};
  Json view{{"kind", "magic"}, {"values", grid.values}, {"largest", kLargestValue}};
  for (int cell = 0; cell < board.cells.size(); ++cell) {
    Json entry = spot_json(board.cells[cell].centre);
    entry["name"] = board.cells[cell].name;
    if (grid.givens[cell]) entry["given"] = *grid.givens[cell];
    view["cells"].push_back(std::move(entry));
  }
  for (const BoardView::Line& line : board.lines) {
    view["lines"].push_back({{"cells", line.cells},
                             {"last", spot_json(line.last)},
                             {"beyond", spot_json(line.beyond)}});
  }
  return view;
}

// The page plays hexagonal tiles that only turn, and draws no frame; and magic hexagons
// that use all their values and have no other lines.
bool can_play(const Puzzle& puzzle) {
  if (const auto* grid = std::get_if<MagicPuzzle>(&puzzle)) {
    return grid->figure == FigureKind::hexagon && grid->lines.empty() && !grid->pool;
  }
  const auto* set = &std::get<TilePuzzle>(puzzle);
  const auto has_back = [](const Tile& tile) { return !tile.back.empty(); };
  return set->shape == Shape::hexagon && set->turning == Turning::rotate && set->frame.empty() &&
         std::none_of(set->tiles.begin(), set->tiles.end(), has_back);
}

Json entry_json(const Entry& entry) {
  Json object{{"notes", Json::array()}};
  for (const Note& note : entry.notes) {
    object["notes"].push_back({{"line", note.line}, {"text", note.text}});
  }
  if (entry.error) {
    object["error"] = error_json(*entry.error);
  } else if (!can_play(*entry.puzzle)) {
    object["error"] = error_json(
        InputError("the page cannot play this kind of puzzle: use the command", entry.line));
  } else {
    object["puzzle"] = {{"text", to_text(*entry.puzzle)},
                        {"summary", board_view(*entry.puzzle).summary}};
  }
  return object;
}

}  // namespace

Json view_of(const Puzzle& puzzle) {
  const BoardView board = board_view(puzzle);
  const auto* set = std::get_if<TilePuzzle>(&puzzle);
  Json view = set ? tiles_view(*set, board) : grid_view(std::get<MagicPuzzle>(puzzle), board);
  view.update({{"title", board.title},
               {"summary", board.summary},
               {"instructions", board.instructions},
               {"text", to_text(puzzle)}});
  return view;
}

Json list_presets(const Json& /*request*/) {
  Json list;
  for (const Preset& file : presets()) {
    if (!can_play(file.puzzle)) continue;
    list.push_back(
        {{"name", file.name}, {"credit", file.credit}, {"text", preset_text(file.name)}});
  }
  return list;
}

Json read_text(const Json& request) {
  PuzzleReader reader(bytes_of(request.at("text").get_ref<const std::string&>()));
  Json entries = Json::array();
  std::optional<Entry> entry;
  while ((entry = reader.next()) && entries.size() < kMostEntries) {
    entries.push_back(entry_json(*entry));
  }
  return {{"entries", std::move(entries)}, {"more", entry.has_value()}};
}

Json describe_puzzle(const Json& request) { return view_of(puzzle_of(request)); }

Json draw_face(const Json& request) {
  const auto& set = std::get<TilePuzzle>(puzzle_of(request));
  const Placement placement{0, request.at("tile"), request.at("turn")};
  return {{"picture", tile_svg(set, placement, request.at("given"))},
          {"edges", to_answer(set, {{placement}}).moves[0].edges}};
}

Json draw_picture(const Json& request) {
  const Puzzle& puzzle = puzzle_of(request);
  return to_svg(puzzle, answer_of(puzzle, request));
}

// As a puzzle file in which the moves have become givens: `sixfold check` reads that.
Json write_position(const Json& request) {
  Puzzle puzzle = puzzle_of(request);
  if (auto* set = std::get_if<TilePuzzle>(&puzzle)) {
    for (const Placement& move : placements_of(*set, request)) set->placed.push_back(move);
  } else {
    auto& grid = std::get<MagicPuzzle>(puzzle);
    grid.givens = filled_cells(grid, answer_of(puzzle, request));
  }
  return to_text(puzzle);
}

}  // namespace sixfold::web
