// Puzzles as the page shows them. Lengths are in cells: each is 1 across its flats.

#include <algorithm>

#include "operations.hpp"

namespace sixfold::web {
namespace {

// Text is read again at each keystroke, and a contest file may hold a million sets.
constexpr std::size_t kMostEntries = 1000;

// Each face is drawn by itself, at a cost that grows with the set.
constexpr std::size_t kMostPlayedTiles = 400;

Json spot_json(BoardView::Spot spot) { return {{"x", spot.x}, {"y", spot.y}}; }

Json path_json(const std::vector<BoardView::Spot>& path) {
  Json spots = Json::array();
  for (const BoardView::Spot spot : path) spots.push_back(spot_json(spot));
  return spots;
}

Json cell_json(const BoardView::Cell& cell) {
  return {{"x", cell.centre.x},
          {"y", cell.centre.y},
          {"name", cell.name},
          {"outline", path_json(cell.outline)}};
}

Json colours_json(const TilePuzzle& set, const std::string& label) {
  const LabelColours colours = label_colours(set, label);
  return {{"label", label}, {"fill", colours.fill}, {"ink", colours.ink}};
}

Json tiles_view(const TilePuzzle& set, const BoardView& board) {
  Json view{{"kind", "tiles"},
            {"turns", set.turning != Turning::none},
            {"givens", Json::array()},
            {"rim", Json::array()}};
  if (board.word_size) view["wordSize"] = *board.word_size;
  for (const Tile& tile : set.tiles) {
    view["tiles"].push_back(
        {{"name", tile.name}, {"flips", set.turning == Turning::flip || !tile.back.empty()}});
  }
  for (const Placement& given : set.placed) view["givens"].push_back(placement_json(given));
  for (int peg = 0; peg < board.cells.size(); ++peg) {
    const BoardView::Cell& cell = board.cells[peg];
    view["cells"].push_back(cell_json(cell));
    for (int side = 0; side < cell.rim.size(); ++side) {
      if (!cell.rim[side]) continue;
      Json band = colours_json(set, *cell.rim[side]);
      band["peg"] = peg;
      band["side"] = side;
      view["rim"].push_back(std::move(band));
    }
  }
  return view;
}

Json grid_view(const MagicPuzzle& grid, const BoardView& board) {
  Json view{{"kind", "magic"}, {"values", grid.values}, {"strokes", Json::array()}};
  for (int cell = 0; cell < board.cells.size(); ++cell) {
    Json entry = cell_json(board.cells[cell]);
    if (grid.givens[cell]) entry["given"] = *grid.givens[cell];
    view["cells"].push_back(std::move(entry));
  }
  for (const BoardView::Line& line : board.lines) {
    Json entry{{"cells", line.cells},
               {"last", spot_json(line.last)},
               {"beyond", spot_json(line.beyond)},
               {"straight", line.is_straight}};
    if (line.sum) entry["sum"] = *line.sum;
    view["lines"].push_back(std::move(entry));
  }
  for (const auto& stroke : board.strokes) view["strokes"].push_back(path_json(stroke));
  return view;
}

bool is_full(const Puzzle& puzzle) {
  if (const auto* set = std::get_if<TilePuzzle>(&puzzle))
    return set->placed.size() == set->pegs.size();
  const auto& givens = std::get<MagicPuzzle>(puzzle).givens;
  return std::find(givens.begin(), givens.end(), std::nullopt) == givens.end();
}

Json entry_json(const Entry& entry) {
  Json object{{"notes", Json::array()}};
  for (const Note& note : entry.notes) {
    object["notes"].push_back({{"line", note.line}, {"text", note.text}});
  }
  if (entry.error) {
    object["error"] = error_json(*entry.error);
    return object;
  }
  Json files = Json::array();
  if (const auto* set = std::get_if<TilePuzzle>(&*entry.puzzle)) {
    for (const LabelPicture& picture : set->pictures) {
      if (!picture.file.starts_with("icon:")) files.push_back(file_name(picture));
    }
  }
  try {
    object["puzzle"] = {{"text", to_text(*entry.puzzle)},
                        {"summary", board_view(with_pictures(*entry.puzzle)).summary},
                        {"files", std::move(files)}};
  } catch (const InputError& bad_picture) {
    object["error"] = error_json(bad_picture);
  }
  return object;
}

}  // namespace

bool is_playable(const Puzzle& puzzle, const BoardView& board) {
  const auto* set = std::get_if<TilePuzzle>(&puzzle);
  return set ? set->tiles.size() <= kMostPlayedTiles : !board.cells.empty();
}

Json list_presets(const Json& /*request*/) {
  Json list;
  for (const Preset& file : presets()) {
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

Json describe_puzzle(const Json& request) {
  const Puzzle& puzzle = puzzle_of(request);
  const BoardView board = board_view(puzzle);
  const auto* set = std::get_if<TilePuzzle>(&puzzle);
  Json view{{"kind", "map"}};
  if (is_playable(puzzle, board))
    view = set ? tiles_view(*set, board) : grid_view(std::get<MagicPuzzle>(puzzle), board);
  view["title"] = board.title;
  view["summary"] = board.summary;
  view["instructions"] = board.instructions;
  view["full"] = is_full(puzzle);
  view["tiled"] = set != nullptr;
  return view;
}

Json draw_face(const Json& request) {
  const auto& set = std::get<TilePuzzle>(puzzle_of(request));
  const Placement placement{request.at("peg"), request.at("tile"), request.at("turn"),
                            request.at("flipped")};
  return {{"picture", tile_svg(set, placement, request.at("given"))},
          {"edges", to_answer(set, {{placement}}).moves[0].edges}};
}

Json colour_labels(const Json& request) {
  const auto& set = std::get<TilePuzzle>(puzzle_of(request));
  Json list = Json::array();
  for (const Json& label : request.at("labels")) list.push_back(colours_json(set, label));
  return list;
}

Json draw_picture(const Json& request) { return to_svg(puzzle_of(request)); }

// As a puzzle file in which the moves have become givens: `sixfold check` reads that.
Json write_position(const Json& request) { return to_text(played(puzzle_of(request), request)); }

}  // namespace sixfold::web
