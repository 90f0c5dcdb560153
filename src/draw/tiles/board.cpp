#include "draw/tiles/board.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <optional>
#include <set>
#include <utility>

#include "draw/scene/colours.hpp"
#include "search/random.hpp"
#include "text/words.hpp"
#include "tiles/model.hpp"

namespace sixfold::draw {
namespace {

// Matching edges have one colour, so it takes a gap to show where a tile ends.
constexpr double kLaidScale = 0.955;
// In millimetres: about eight points.
constexpr double kReadableWords = 2.8;
constexpr double kReadableQuestions = 3;

struct LaidTile {
  Tile tile;  // as it lies
  bool given = false;
};

// What lies on each peg. As in `check`, a given or an earlier move keeps its peg.
std::vector<std::optional<LaidTile>> laid_tiles(const TilePuzzle& puzzle, const Answer& answer) {
  std::vector<std::optional<LaidTile>> laid(puzzle.pegs.size());
  for (const Placement& given : puzzle.placed) {
    laid[given.peg] = {{puzzle.tiles[given.tile].name, tiles::shown_edges(puzzle, given)}, true};
  }
  for (const Move& move : answer.moves) {
    if (move.peg < 0 || move.peg >= laid.size() ||
        move.edges.size() != board::shape_of(puzzle).sides)
      continue;
    if (!laid[move.peg]) laid[move.peg] = LaidTile{{move.tile, move.edges}};
  }
  return laid;
}

void draw_laid_tile(Group& group, const LabelStyles& styles, TileCell cell, const LaidTile& laid) {
  if (!styles.is_jigsaw) group.polygon(cell.outline(), {kWhite, Stroke{kWhite, 0.5}});
  group.add(tile_face(styles, cell, laid.tile, Finish::picture, laid.given), cell.centre(),
            styles.is_jigsaw ? 1 : kLaidScale);
}

// A place between two wedges, where a mark hides no label.
Point towards_corner(TileCell cell, int corner, double distance) {
  return cell.centre() + rotated({0, -distance}, cell.angle(corner) - 180.0 / cell.shape.sides);
}

// The words of a fault name pegs, whose numbers the tiles would hide.
void draw_peg_tag(Group& group, int peg, TileCell cell) {
  const Point at = towards_corner(cell, 1 + cell.shape.sides / 2, 6.2);
  group.circle(at, 1.9, {kEmptyCell, Stroke{kSoftInk, 0.15}});
  group.write({std::to_string(peg), at, 2.5, kInk, 3.2});
}

void draw_cross(Group& group, Point centre) {
  constexpr double kArm = 0.95;
  group.circle(centre, 2.3, {kFaultInk, Stroke{kWhite, 0.4}});
  for (const double slope : {-kArm, kArm}) {
    group.line({centre - Point{kArm, slope}, centre + Point{kArm, slope}}, {kWhite, 0.6});
  }
}

// Narrow, so that it hides neither label.
Path zigzag(Point from, Point to) {
  constexpr int kLegs = 8;
  const Point step = (to - from) * (1.0 / kLegs);
  const Point aside = rotated(step, 90) * 0.36;
  Path path{from};
  for (int leg = 0; leg < kLegs; ++leg) {
    path.push_back(from + step * (leg + 0.5) + aside * (leg % 2 == 0 ? 1 : -1));
  }
  path.push_back(to);
  return path;
}

// A white edging keeps the mark apart from a red label.
void mark_tile_fault(Group& group, const TilePuzzle& puzzle, const Fault& fault) {
  for (const int peg : fault.cells) {
    if (peg < 0 || peg >= puzzle.pegs.size()) continue;
    const TileCell cell = cell_of(puzzle, peg);
    const Point centre = cell.centre();
    if (fault.side) {
      const Path corners = cell.outline();
      const Path crack =
          zigzag(corners.at(*fault.side), corners[(*fault.side + 1) % corners.size()]);
      group.line(crack, {kWhite, 1.9});
      group.line(crack, {kFaultInk, 1});
      return;
    }
    group.circle(centre, 4.5, {.stroke = Stroke{kWhite, 1.7}});
    group.circle(centre, 4.5, {.stroke = Stroke{kFaultInk, 1}});
    draw_cross(group, towards_corner(cell, 1, 6));
  }
}

}  // namespace

std::optional<std::string> rim_label(const TilePuzzle& puzzle, const LabelStyles& styles, int peg,
                                     int side) {
  const int frame = styles.labels.frame(peg, side);
  return frame == tiles::Labels::kNone ? puzzle.border : styles.labels.text(frame);
}

Group border_bands(const TilePuzzle& puzzle, const LabelStyles& styles, Finish finish) {
  Group group;
  const board::EdgeGraph graph = board::edge_graph(puzzle);
  for (int peg = 0; peg < puzzle.pegs.size(); ++peg) {
    const TileCell cell = cell_of(puzzle, peg);
    for (int side = 0; side < graph.sides; ++side) {
      const auto label = rim_label(puzzle, styles, peg, side);
      if (label && graph.across(peg, side).cell == board::kOutside)
        group.add(border_band(styles, cell, *label, side, finish), cell.centre());
    }
  }
  return group;
}

Group tile_board(const TilePuzzle& puzzle, const LabelStyles& styles, const Answer& answer,
                 std::span<const Fault> faults) {
  Group drawing = border_bands(puzzle, styles, Finish::picture);
  const bool has_bands = !drawing.items.empty();
  const auto laid = laid_tiles(puzzle, answer);
  for (int peg = 0; peg < laid.size(); ++peg) {
    if (laid[peg]) continue;
    const TileCell cell = cell_of(puzzle, peg);
    drawing.polygon(cell.outline(), {kEmptyCell, Stroke{kRule, 0.3}});
    drawing.write({std::to_string(peg), cell.centre(), 5, kSoftInk});
  }
  const std::vector<Path> rims = outlines(puzzle);
  if (std::count(laid.begin(), laid.end(), std::nullopt) > 0)
    drawing.items.emplace_back(Outline{rims, {.stroke = Stroke{kSoftInk, 0.45}}});
  for (int peg = 0; peg < laid.size(); ++peg) {
    if (!laid[peg]) continue;
    draw_laid_tile(drawing, styles, cell_of(puzzle, peg), *laid[peg]);
    if (!faults.empty()) draw_peg_tag(drawing, peg, cell_of(puzzle, peg));
  }
  for (const Fault& fault : faults) mark_tile_fault(drawing, puzzle, fault);
  return boxed_around(std::move(drawing), bounds(all_points(rims), has_bands ? kBorderDepth : 0));
}

std::vector<Group> board_parts(const TilePuzzle& puzzle, const LabelStyles& styles,
                               const Answer& answer, Point room) {
  Path middles;
  for (int peg = 0; peg < puzzle.pegs.size(); ++peg) {
    const Box box = bounds(cell_of(puzzle, peg).outline());
    middles.push_back((box.low + box.high) * 0.5);
  }
  const Box all = bounds(middles);
  const Box tile = bounds(cell_of(puzzle, 0).outline());
  // Just short of the far end, so that tiles in line with a division all fall on one side of it.
  const auto strip = [](double offset, double span, double most) {
    return static_cast<int>(offset / (span + 1e-3) * std::ceil(span / most));
  };
  std::map<std::pair<int, int>, std::pair<Group, std::vector<Path>>> parts;
  const auto laid = laid_tiles(puzzle, answer);
  for (int peg = 0; peg < laid.size(); ++peg) {
    if (!laid[peg]) continue;
    const Point offset = middles[peg] - all.low;
    auto& [drawing, cells] = parts[{strip(offset.y, all.height(), room.y - tile.height()),
                                    strip(offset.x, all.width(), room.x - tile.width())}];
    draw_laid_tile(drawing, styles, cell_of(puzzle, peg), *laid[peg]);
    cells.push_back(cell_of(puzzle, peg).outline());
  }
  std::vector<Group> groups;
  for (auto& [place, part] : parts)
    groups.push_back(boxed_around(std::move(part.first), bounds(all_points(part.second))));
  return groups;
}

Group board_shape(const TilePuzzle& puzzle) {
  Group drawing;
  for (int peg = 0; peg < puzzle.pegs.size(); ++peg)
    drawing.polygon(cell_of(puzzle, peg).outline(), {kEmptyCell, Stroke{kSoftInk, 1}});
  return boxed_around(std::move(drawing), bounds(all_points(outlines(puzzle))));
}

std::vector<Tile> loose_tiles(const TilePuzzle& puzzle, const Answer& answer) {
  std::set<std::string> used;
  for (const auto& laid : laid_tiles(puzzle, answer)) {
    if (laid) used.insert(laid->tile.name);
  }
  std::vector<Tile> loose = puzzle.tiles;
  std::erase_if(loose, [&](const Tile& tile) { return used.contains(tile.name); });
  return loose;
}

std::vector<Tile> scrambled(const TilePuzzle& puzzle, std::vector<Tile> tiles, std::uint64_t seed) {
  search::Random random(seed);
  // Sattolo's shuffle, which leaves no tile in its place.
  for (std::size_t size = tiles.size(); size > 1; --size) {
    std::swap(tiles[size - 1], tiles[random.below(size - 1)]);
  }
  if (puzzle.turning == Turning::none) return tiles;
  for (Tile& tile : tiles) {
    std::rotate(tile.edges.begin(), tile.edges.begin() + random.below(tile.edges.size()),
                tile.edges.end());
  }
  return tiles;
}

std::vector<Tile> all_faces(const TilePuzzle& puzzle, const std::vector<Tile>& tiles,
                            Finish finish) {
  std::vector<Tile> faces;
  for (const Tile& tile : tiles) {
    faces.push_back(tile);
    if (!tile.back.empty()) faces.push_back({tile.name + '\'', tile.back});
    if (puzzle.turning != Turning::flip || finish == Finish::picture) continue;
    std::vector<std::string>& mirrored =
        faces.emplace_back(Tile{tile.name + '\'', tile.edges}).edges;
    std::reverse(mirrored.begin() + 1, mirrored.end());
  }
  return faces;
}

Rows loose_rows(const board::TileShape& shape, Finish finish, double scale) {
  return {moved(TileCell{shape}.corners(), {}, scale), kLooseGap * scale,
          finish != Finish::picture};
}

double readable_size(const TilePuzzle& puzzle, const LabelStyles& styles) {
  const auto least = smallest_text(styles, board::shape_of(puzzle));
  return least ? drawn_size(puzzle) * (styles.is_jigsaw ? kReadableQuestions : kReadableWords) /
                     *least
               : 0;
}

Group tile_rows(const board::TileShape& shape, std::span<const Tile> tiles,
                const LabelStyles& styles, int columns, Finish finish) {
  const int count = static_cast<int>(tiles.size());
  if (count == 0) return {};
  const int rows = (count + columns - 1) / columns;
  columns = (count + rows - 1) / rows;
  const Rows places = loose_rows(shape, finish);
  Group group{places.width(columns), places.height(rows)};
  for (int index = 0; index < count; ++index) {
    const int row = index / columns;
    const int column = index % columns;
    const double indent =
        (group.width - places.width(std::min(columns, count - row * columns))) / 2;
    const TileCell cell{shape, {places.is_upside_down(column) ? 1 : 0, 0}};
    group.add(tile_face(styles, cell, tiles[index], finish),
              places.centre(column, row) + Point{indent, 0});
  }
  return group;
}

std::string tile_instructions(const TilePuzzle& puzzle, const LabelStyles& styles) {
  std::string words = "Fill the board so that touching edges ";
  words += puzzle.pairs.empty() ? "match" : "belong together";
  if (styles.is_jigsaw) words = "Fill the board so that each question touches its answer";
  if (styles.has_halves)
    words +=
        puzzle.match == Match::opposite_sign ? ", each number with its negative" : ", head to tail";
  if (!puzzle.frame.empty()) words += ", also against the frame";
  if (puzzle.border) {
    words += fmt::format(" and every {} edge {}", puzzle.frame.empty() ? "outer" : "other open",
                         styles.of(*puzzle.border).blank ? "is blank" : "shows " + *puzzle.border);
  }
  words += '.';
  if (styles.is_jigsaw && !puzzle.border && puzzle.frame.empty())
    words += " The edges around the outside have no partner.";
  if (puzzle.turning == Turning::none) words += " Keep every tile upright.";
  if (puzzle.turning == Turning::flip || tiles::has_backs(puzzle))
    words += " Tiles may be turned over.";
  if (styles.labels.unreadable() != tiles::Labels::kNone) words += " A ? matches anything.";
  const std::size_t spare = puzzle.tiles.size() - puzzle.pegs.size();
  if (spare > 0) words += " " + text::counted(spare, "tile is", "tiles are") + " spare.";
  return words;
}

}  // namespace sixfold::draw
