// Finds text that was read as labels, but by its place among the tiles is more likely a name, a
// remark or a mark of the list that they were copied from.
#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "read/syntax.hpp"
#include "read/tiles/columns.hpp"
#include "read/tiles/label_doubts.hpp"
#include "text/unicode.hpp"
#include "tiles/labels.hpp"

namespace sixfold::reading {
namespace {

// Whether the tile's label on this side can meet nothing on any other tile, nor the rim.
bool is_lonely(const TilePuzzle& puzzle, const tiles::Labels& labels, int tile, int side) {
  const int label = labels.on_tile(tile, side);
  const std::vector<std::string>& edges = puzzle.tiles[tile].edges;
  const bool has_mate = labels.mate(label) != label && labels.mate(label) != tiles::Labels::kNone;
  return !has_mate && puzzle.frame.empty() && !labels.is_paired(label) &&
         label != labels.border() && label != labels.unreadable() && !is_blank_edge(edges[side]) &&
         labels.supply()[label] == std::count(edges.begin(), edges.end(), edges[side]);
}

// A side that is lonely on nearly every tile is more likely a name, as in `Tile 1 rgb`.
std::optional<LabelDoubt> lonely_side(const TilePuzzle& puzzle, const tiles::Labels& labels) {
  const int count = static_cast<int>(puzzle.tiles.size());
  for (int side = 0; side < puzzle.tiles[0].edges.size() && count > 4; ++side) {
    int lonely = 0;
    for (int tile = 0; tile < count; ++tile)
      lonely += is_lonely(puzzle, labels, tile, side) ? 1 : 0;
    if (lonely * 4 <= count * 3) continue;
    return LabelDoubt{0,
                      fmt::format("{} and the like in the other rows are read as labels, but meet "
                                  "nothing: if they are names, put them in front and with a colon",
                                  cited(puzzle.tiles[0].edges[side]))};
  }
  return std::nullopt;
}

// Several would be the corners of a puzzle whose rim matches nothing.
std::optional<LabelDoubt> lonely_tile(const TilePuzzle& puzzle, const tiles::Labels& labels) {
  std::vector<std::size_t> found;
  for (int tile = 0; tile < puzzle.tiles.size() && puzzle.tiles.size() > 3; ++tile) {
    const std::vector<std::string>& edges = puzzle.tiles[tile].edges;
    int lonely = 0;
    for (int side = 0; side < edges.size(); ++side)
      lonely += is_lonely(puzzle, labels, tile, side) ? 1 : 0;
    if (lonely * 2 > edges.size() && std::any_of(edges.begin(), edges.end(), has_letter))
      found.push_back(tile);
  }
  if (found.size() != 1) return std::nullopt;
  return LabelDoubt{found[0],
                    "read as a tile, though most of its labels are on no other: if it is a remark, "
                    "put `#` before it"};
}

// As in `**red, green, ... orange**`: each tile has the mark at one end, and none has it between.
std::optional<LabelDoubt> stuck_mark(const TilePuzzle& puzzle) {
  const std::vector<Tile>& tiles = puzzle.tiles;
  for (const std::string_view mark : parts_between("* < > ` \\ ~ \u2022 -", " ")) {
    const auto is_marked = [&](const std::string& label) {
      return label != mark && (mark == "-" ? label.starts_with(mark) && has_letter(label)
                                           : label.find(mark) != std::string::npos);
    };
    const auto is_framed = [&](const Tile& tile) {
      return (is_marked(tile.edges.front()) || is_marked(tile.edges.back())) &&
             std::none_of(tile.edges.begin() + 1, tile.edges.end() - 1, is_marked);
    };
    if (tiles.size() > 3 && std::all_of(tiles.begin(), tiles.end(), is_framed))
      return LabelDoubt{0, fmt::format("every tile starts or ends with {}, which is read as part "
                                       "of a label: if it is none, remove it",
                                       cited(mark))};
  }
  return std::nullopt;
}

// As in `N red, NE green, ...`: a word of its own starts the labels of each side.
std::optional<LabelDoubt> labels_with_sides(const TilePuzzle& puzzle) {
  std::map<std::string, std::size_t> side_of;
  for (const Tile& tile : puzzle.tiles) {
    for (std::size_t side = 0; side < tile.edges.size(); ++side) {
      const std::vector<std::string_view> words = parts_between(tile.edges[side], " -");
      if (words.size() < 2 || !compass_point(text::lower_case(words[0])) ||
          side_of.emplace(words[0], side).first->second != side)
        return std::nullopt;
    }
  }
  return LabelDoubt{0,
                    "each label starts with the name of a side: if that is no part of it, move the "
                    "names to a heading"};
}

}  // namespace

std::optional<LabelDoubt> side_doubt(const TilePuzzle& puzzle) {
  std::optional<LabelDoubt> doubt = stuck_mark(puzzle);
  if (!doubt) doubt = labels_with_sides(puzzle);
  // Six of seven hexagons may well start with an edge of the rim.
  if (!doubt && puzzle.shape != Shape::hexagon) doubt = lonely_side(puzzle, tiles::Labels(puzzle));
  if (doubt) doubt->text += ", and else add `match: same`";
  return doubt;
}

std::vector<LabelDoubt> lonely_parts(const TilePuzzle& puzzle) {
  const tiles::Labels labels(puzzle);
  std::vector<LabelDoubt> parts;
  for (const auto& part : {lonely_tile(puzzle, labels), lonely_side(puzzle, labels)}) {
    if (part) parts.push_back(*part);
  }
  return parts;
}

}  // namespace sixfold::reading
