// Puzzles as the page shows them. Lengths are in cells: each is 1 across its flats.
#include <fmt/core.h>

#include <algorithm>

#include "board/hexagonal.hpp"
#include "draw/magic/grid.hpp"
#include "draw/pages/picture.hpp"
#include "draw/scene/geometry.hpp"
#include "magic/model.hpp"
#include "operations.hpp"
#include "read/presets.hpp"
#include "sixfold/reader.hpp"
#include "text/words.hpp"
#include "tiles/model.hpp"
#include "write/puzzle_text.hpp"

namespace sixfold::web {
namespace {

// Text is read again at each keystroke, and a contest file may hold a million sets.
constexpr std::size_t kMostEntries = 200;

Json place_json(Axial cell, double tilt) {
  const draw::Point centre = draw::centre_of(cell, 1, tilt);
  return {{"x", centre.x}, {"y", centre.y}};
}

std::string tile_instructions(const TilePuzzle& set) {
  const bool halves = std::any_of(set.tiles.begin(), set.tiles.end(), [&](const Tile& tile) {
    return std::any_of(tile.edges.begin(), tile.edges.end(), [&](const std::string& label) {
      return tiles::mate_spelling(label, set.match) != label;
    });
  });
  std::string words = halves ? "Fill the board so that touching edges complete each arrow."
                             : "Fill the board so that touching edges match.";
  if (set.border) words += fmt::format(" Outer edges must show {}.", *set.border);
  if (const std::size_t spare = set.tiles.size() - set.pegs.size(); spare > 0) {
    words += " " + text::counted(spare, "tile is", "tiles are") + " spare.";
  }
  return words;
}

Json border_json(const TilePuzzle& set) {
  const draw::LabelColours colours = draw::label_colours(set, *set.border);
  Json border{{"label", *set.border}, {"fill", colours.fill}, {"ink", colours.ink}};
  const board::EdgeGraph graph = board::edge_graph(set);
  for (int peg = 0; peg < set.pegs.size(); ++peg) {
    for (int side = 0; side < board::kSides; ++side) {
      if (graph.across(peg, side).cell != board::kOutside) continue;
      border["edges"].push_back({{"peg", peg}, {"side", side}});
    }
  }
  return border;
}

Json tiles_view(const TilePuzzle& set) {
  Json view{{"kind", "tiles"}, {"instructions", tile_instructions(set)}, {"givens", Json::array()}};
  for (const Axial peg : set.pegs) view["pegs"].push_back(place_json(peg, draw::kFlatTop));
  for (const Tile& tile : set.tiles) view["tiles"].push_back(tile.name);
  for (const auto [peg, tile, turn] : set.placed) {
    view["givens"].push_back({{"peg", peg}, {"tile", tile}, {"turn", turn}});
  }
  if (set.border) view["border"] = border_json(set);
  return view;
}

// Each line's total stands where the pictures put their note on it.
Json lines_json(int order, std::span<const Axial> places) {
  Json lines;
  for (const board::Line& line : board::magic_lines(order)) {
    const auto ends = draw::faulty_line(places, {.cells = line, .difference = 0});
    lines.push_back({{"cells", line},
                     {"last", place_json(ends->last, draw::kPointedTop)},
                     {"beyond", place_json(ends->beyond, draw::kPointedTop)}});
  }
  return lines;
}

Json grid_view(const MagicPuzzle& grid) {
  Json view{{"kind", "magic"},
            {"instructions", draw::magic_instructions(grid)},
            {"values", grid.values},
            {"largest", magic::kMaxValue}};
  const std::vector<Axial> places = board::magic_cells(grid.order);
  for (int cell = 0; cell < places.size(); ++cell) {
    Json entry = place_json(places[cell], draw::kPointedTop);
    entry["name"] = text::letters(cell);
    if (grid.givens[cell]) entry["given"] = *grid.givens[cell];
    view["cells"].push_back(std::move(entry));
  }
  view["lines"] = lines_json(grid.order, places);
  return view;
}

Json map_view(const Puzzle& puzzle) {
  return {{"kind", "map"},
          {"instructions", "Each cell is coloured by its number, from dark to light."},
          {"picture", draw::picture_svg(puzzle)}};
}

std::string summary_of(const Puzzle& puzzle) {
  if (const auto* set = std::get_if<TilePuzzle>(&puzzle)) {
    std::string words = text::counted(set->tiles.size(), "tile");
    if (set->tiles.size() != set->pegs.size()) {
      words += " for " + text::counted(set->pegs.size(), "peg");
    }
    if (!set->placed.empty()) words += fmt::format(", {} placed", set->placed.size());
    return words;
  }
  const auto& grid = std::get<MagicPuzzle>(puzzle);
  std::string words = fmt::format("Order {}", grid.order);
  if (grid.sum) words += ", sum " + draw::number_text(*grid.sum);
  const std::size_t cells = grid.givens.size();
  const std::size_t empty = std::count(grid.givens.begin(), grid.givens.end(), std::nullopt);
  words += ", " + text::counted(cells, "cell");
  if (empty > 0 && empty < cells) words += fmt::format(", {} given", cells - empty);
  return words;
}

Json entry_json(const Entry& entry) {
  Json object{{"notes", Json::array()}};
  for (const Note& note : entry.notes) {
    object["notes"].push_back({{"line", note.line}, {"text", note.text}});
  }
  if (entry.error) {
    object["error"] = error_json(*entry.error);
  } else {
    object["puzzle"] = {{"text", writing::puzzle_text(*entry.puzzle)},
                        {"summary", summary_of(*entry.puzzle)}};
  }
  return object;
}

}  // namespace

bool is_map(const Puzzle& puzzle) {
  const auto* grid = std::get_if<MagicPuzzle>(&puzzle);
  return grid && grid->order > draw::kLargestNumberGrid;
}

Json view_of(const Puzzle& puzzle) {
  Json view;
  if (const auto* set = std::get_if<TilePuzzle>(&puzzle)) {
    view = tiles_view(*set);
  } else {
    view = is_map(puzzle) ? map_view(puzzle) : grid_view(std::get<MagicPuzzle>(puzzle));
  }
  view["title"] = draw::title_of(puzzle);
  view["summary"] = summary_of(puzzle);
  view["text"] = writing::puzzle_text(puzzle);
  return view;
}

Json list_presets(const Json& /*request*/) {
  Json list;
  for (const reading::PresetFile& file : reading::preset_files()) {
    list.push_back({{"name", file.name}, {"credit", file.credit}, {"text", file.text}});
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
  tiles::validate(set, placement);
  return {{"picture", draw::tile_svg(set, placement.tile, placement.turn, request.at("given"))},
          {"edges", tiles::shown_edges(set, placement)}};
}

Json draw_picture(const Json& request) {
  const Puzzle& puzzle = puzzle_of(request);
  const Answer answer = answer_of(puzzle, request);
  return draw::picture_svg(puzzle, answer, check(puzzle, answer).faults);
}

// As a puzzle file in which the moves have become givens: `sixfold check` reads that.
Json write_position(const Json& request) {
  Puzzle puzzle = puzzle_of(request);
  if (auto* set = std::get_if<TilePuzzle>(&puzzle)) {
    for (const Placement& move : placements_of(*set, request)) set->placed.push_back(move);
  } else {
    auto& grid = std::get<MagicPuzzle>(puzzle);
    grid.givens = draw::filled_cells(grid, answer_of(puzzle, request));
  }
  return writing::puzzle_text(puzzle);
}

}  // namespace sixfold::web
