// Finds text that was read as labels, but by its place among the tiles is more likely a name, a
// remark or a mark of the list that they were copied from.
#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "read/syntax.hpp"
#include "read/tiles/columns.hpp"
#include "read/tiles/label_doubts.hpp"
#include "text/numbers.hpp"
#include "tiles/labels.hpp"

namespace sixfold::reading {
namespace {

// Whether the tile's label on this side can meet nothing on any other tile, nor the rim.
bool is_lonely(const TilePuzzle& puzzle, const tiles::Labels& labels, int tile, int side) {
  const int label = labels.on_tile(tile, side);
  const std::vector<std::string>& edges = puzzle.tiles[tile].edges;
  const bool has_mate = labels.mate(label) != label && labels.mate(label) != tiles::Labels::kNone;
  return !has_mate && puzzle.frame.empty() && puzzle.pairs.empty() && label != labels.border() &&
         labels.unreadable() == tiles::Labels::kNone && !is_blank_edge(edges[side]) &&
         labels.supply()[label] == std::count(edges.begin(), edges.end(), edges[side]);
}

std::ptrdiff_t inner_cells(const TilePuzzle& puzzle) {
  const board::EdgeGraph graph = board::edge_graph(board::shape_of(puzzle), puzzle.pegs);
  std::set<std::size_t> on_rim;
  for (std::size_t edge = 0; edge < graph.edges.size(); ++edge) {
    if (graph.edges[edge].cell == board::kOutside) on_rim.insert(edge / graph.sides);
  }
  return std::ssize(puzzle.pegs) - std::ssize(on_rim);
}

// A side that is lonely on so many tiles that the board's middle cannot be filled is more likely a
// name, as in `Tile 1 rgb`.
std::optional<LabelDoubt> lonely_side(const TilePuzzle& puzzle, const tiles::Labels& labels) {
  const int count = static_cast<int>(puzzle.tiles.size());
  for (int side = 0; side < puzzle.tiles[0].edges.size(); ++side) {
    int others = 0;
    for (int tile = 0; tile < count; ++tile)
      others += is_lonely(puzzle, labels, tile, side) ? 0 : 1;
    if (others * 4 >= count || others >= inner_cells(puzzle)) continue;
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
    if (lonely > 2 && lonely * 2 > edges.size() &&
        std::any_of(edges.begin(), edges.end(), has_letter))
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
  for (const std::string_view mark :
       parts_between("* < > ` \\ ~ $ = \u2022 \u25e6 \u00b7 - .", " ")) {
    const auto is_marked = [&](const std::string& label) {
      if (label == mark) return false;
      // These two belong in numbers and words too.
      if (is_among(mark, "- .")) return label.starts_with(mark) && !text::is_digit(label[1]);
      return label.find(mark) != std::string::npos;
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

// As in `2x red, ...` or `..., green - centre`: a rare label at an end of its row is another label
// and more, set off by a mark that no label between the ends has.
void add_extended_labels(const TilePuzzle& puzzle, const tiles::Labels& labels,
                         std::vector<LabelDoubt>& doubts) {
  std::string marks = " *`<>\\$~";
  for (const Tile& tile : puzzle.tiles) {
    for (const std::string& label : std::span(tile.edges).subspan(1, tile.edges.size() - 2))
      std::erase_if(marks, [&](char mark) { return label.find(mark) != std::string::npos; });
  }
  for (std::size_t tile = 0; tile < puzzle.tiles.size() && puzzle.pairs.empty(); ++tile) {
    const std::vector<std::string>& edges = puzzle.tiles[tile].edges;
    const std::string after_mark = edges.front().substr(edges.front().find_last_of(marks) + 1);
    const std::string before_mark = edges.back().substr(0, edges.back().find_first_of(marks));
    for (const auto& [label, rest] :
         {std::pair(edges.front(), after_mark), {edges.back(), before_mark}}) {
      if (rest != label && labels.find(rest) != tiles::Labels::kNone &&
          labels.supply()[labels.find(label)] <= 2)
        doubts.push_back({tile, fmt::format("{} is read as a label of its own, and not as {}",
                                            cited(label), cited(rest))});
    }
  }
}

// As in `N red, NE green, ...` or `side 1 red, side 2 green, ...`: on every tile, the labels' first
// words would make a heading.
std::optional<LabelDoubt> labels_with_sides(const TilePuzzle& puzzle) {
  for (const Tile& tile : puzzle.tiles) {
    std::vector<std::string> starts;
    for (const std::string& label : tile.edges) {
      const std::size_t joint = trimmed(label, "-").find_last_of(" -");
      if (joint == std::string_view::npos) return std::nullopt;
      starts.push_back(label.substr(0, joint));
    }
    if (Columns(starts).sides.size() < starts.size()) return std::nullopt;
  }
  if (puzzle.tiles.size() < 3) return std::nullopt;
  return LabelDoubt{0,
                    "each label starts with the name of a side: if that is no part of it, move the "
                    "names to a heading"};
}

}  // namespace

std::optional<LabelDoubt> side_doubt(const TilePuzzle& puzzle, const tiles::Labels& labels,
                                     bool has_names) {
  std::optional<LabelDoubt> doubt = stuck_mark(puzzle);
  if (!doubt) doubt = labels_with_sides(puzzle);
  // A few tiles may be so by chance, and hexagons get only a note.
  if (!doubt && !has_names && puzzle.shape != Shape::hexagon && puzzle.tiles.size() > 4)
    doubt = lonely_side(puzzle, labels);
  if (doubt) doubt->text += ", and else add `match: same`";
  return doubt;
}

std::vector<LabelDoubt> false_labels(const TilePuzzle& puzzle, const tiles::Labels& labels,
                                     bool has_names) {
  std::vector<LabelDoubt> parts;
  if (!has_names) {
    if (const auto tile = lonely_tile(puzzle, labels)) parts.push_back(*tile);
    if (const auto side = lonely_side(puzzle, labels)) parts.push_back(*side);
  }
  add_extended_labels(puzzle, labels, parts);
  return parts;
}

}  // namespace sixfold::reading
