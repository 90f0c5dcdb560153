// The pieces for a laser cutter, and what is engraved on them.
#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "draw/magic/grid.hpp"
#include "draw/magic/lines.hpp"
#include "draw/pages/bed.hpp"
#include "draw/pages/layouts.hpp"
#include "draw/scene/colours.hpp"
#include "draw/scene/lettering.hpp"
#include "draw/tiles/board.hpp"
#include "magic/model.hpp"
#include "tiles/model.hpp"

namespace sixfold::draw {
namespace {

constexpr Paint kEngravedLine{.stroke = Stroke{kBlack, 0.2}};
constexpr double kNarrowestRim = 8;

// A puzzle's shapes, and what it has engraved on its tiles and its tray, all at kCellSize.
struct Engravings {
  std::vector<Path> rims;
  std::vector<Path> cells;
  Path tile;
  double tile_size = kCellSize;
  std::vector<Group> tiles;
  Group frame;
  Group base;
};

Engravings tile_engravings(const TilePuzzle& puzzle, const DrawOptions& options) {
  const Finish finish = options.plain ? Finish::plain : Finish::engraving;
  const LabelStyles styles(puzzle);
  const TileCell loose{board::shape_of(puzzle)};
  Engravings engravings{
      .rims = outlines(puzzle), .tile = loose.corners(), .tile_size = drawn_size(puzzle)};
  for (const Tile& tile : all_faces(puzzle, scrambled(puzzle, puzzle.tiles, options.seed), finish))
    engravings.tiles.push_back(tile_face(styles, loose, tile, finish));
  engravings.frame = border_bands(puzzle, styles, finish);
  std::vector<bool> given(puzzle.pegs.size());
  for (const Placement& placed : puzzle.placed) {
    given[placed.peg] = true;
    const TileCell cell = cell_of(puzzle, placed.peg);
    const Tile tile{puzzle.tiles[placed.tile].name, tiles::shown_edges(puzzle, placed)};
    engravings.base.add(tile_face(styles, cell, tile, finish), cell.centre());
  }
  for (int peg = 0; peg < puzzle.pegs.size(); ++peg) {
    const TileCell cell = cell_of(puzzle, peg);
    engravings.cells.push_back(cell.outline());
    if (!given[peg] && !options.plain)
      engravings.base.write({std::to_string(peg), cell.centre(), 4, kBlack});
  }
  return engravings;
}

Group engraved_number(Value value, double size) {
  Group group;
  const Text text{number_text(value), {}, size, kBlack, kCellSize * 0.8};
  group.write(text, is_turnable_number(text.text));
  return group;
}

// A sum of a line's own stands by the line's first stretch.
void engrave_lines(Group& group, const MagicPuzzle& puzzle, const board::Figure& figure) {
  const std::vector<Path> paths = line_paths(puzzle, figure);
  for (const Path& path : paths) {
    if (path.size() > 1) group.line(path, *kEngravedLine.stroke);
  }
  auto path = paths.end() - std::ssize(puzzle.lines);
  for (const MagicLine& line : puzzle.lines) {
    const Point first = path->front();
    const Point second = path->size() > 1 ? (*path)[1] : first + Point{0, 1.4 * kCellSize};
    if (line.sum)
      group.write({number_text(*line.sum), (first + second) * 0.5 - Point{0, 2.5}, 3.8, kBlack});
    ++path;
  }
}

// On the frame, under the lowest cells.
void engrave_sum(Group& frame, const board::Figure& figure, Value sum) {
  const double bottom = bounds(on_page(figure.layout.border())).high.y;
  Path lowest;
  for (int cell = 0; cell < figure.cell_count; ++cell) {
    const Point centre = cell_centre(figure, cell);
    if (centre.y >= bottom - kCellSize * 0.7) lowest.push_back(centre);
  }
  const Box box = bounds(lowest);
  const Point at{(box.low.x + box.high.x) / 2, bottom + kBorderDepth * 0.6};
  const std::string words = box.width() < kCellSize * 0.9 ? "Sum " : "Every line adds up to ";
  frame.write({words + number_text(sum), at, 3.8, kBlack, box.width() + 0.7 * kCellSize});
}

Engravings magic_engravings(const MagicPuzzle& puzzle) {
  if (puzzle.values.empty()) throw InputError("no consecutive values give this sum");
  if (puzzle.values.size() > tiles::kMaxTiles) {
    throw InputError(fmt::format("too many tiles to cut: the limit is {}", tiles::kMaxTiles));
  }
  const board::Figure figure = magic::figure_of(puzzle);
  const bool has_circles = !figure.layout.outline;
  Engravings engravings{.tile = cell_outline(figure, 0)};
  engrave_lines(has_circles ? engravings.frame : engravings.base, puzzle, figure);
  const double size = number_size(puzzle);
  for (const Value value : puzzle.values) engravings.tiles.push_back(engraved_number(value, size));
  for (int cell = 0; cell < figure.cell_count; ++cell) {
    const Point centre = cell_centre(figure, cell);
    engravings.cells.push_back(moved(cell_outline(figure, cell), centre));
    if (puzzle.givens[cell])
      engravings.base.add(engraved_number(*puzzle.givens[cell], size), centre);
  }
  engravings.rims =
      has_circles ? engravings.cells : std::vector<Path>{on_page(figure.layout.border())};
  if (puzzle.sum) engrave_sum(engravings.frame, figure, *puzzle.sum);
  return engravings;
}

// The frame and the base, for cells of this size.
std::vector<CutPiece> tray_pieces(Engravings& engravings, double size, const DrawOptions& options) {
  const double tray_scale = (size + kTrayPlay) / kCellSize;
  const double rim = std::max(kNarrowestRim, (kBorderDepth + 1.5) * tray_scale);
  const Path outer =
      rounded_hull(moved(all_points(engravings.rims), {}, tray_scale), rim + options.kerf / 2);

  // The frame lies outside the pocket, so its cut moves in.
  CutPiece frame{"frame", {}, scaled(std::move(engravings.frame), tray_scale)};
  for (const Path& pocket : engravings.rims)
    frame.cuts.push_back(grown(moved(pocket, {}, tray_scale), -options.kerf / 2));
  frame.cuts.push_back(outer);
  for (Path& cell : engravings.cells) engravings.base.polygon(std::move(cell), kEngravedLine);
  return {std::move(frame), {"base", {outer}, scaled(std::move(engravings.base), tray_scale)}};
}

}  // namespace

std::vector<Scene> cutting_sheets(const Puzzle& puzzle, const DrawOptions& options) {
  const auto* const set = std::get_if<TilePuzzle>(&puzzle);
  Engravings engravings =
      set ? tile_engravings(*set, options) : magic_engravings(std::get<MagicPuzzle>(puzzle));
  const double size =
      options.tile_size.value_or(kDefaultCutTile) * (kCellSize / engravings.tile_size);
  const Path outline = grown(moved(engravings.tile, {}, size / kCellSize), options.kerf / 2);
  std::vector<CutPiece> tiles;
  for (Group& face : engravings.tiles)
    tiles.push_back({fmt::format("tile-{}", tiles.size() + 1),
                     {outline},
                     scaled(std::move(face), size / kCellSize)});
  return packed_sheets(
      title_of(puzzle),
      options.tray ? tray_pieces(engravings, size, options) : std::vector<CutPiece>{},
      std::move(tiles), options);
}

}  // namespace sixfold::draw
