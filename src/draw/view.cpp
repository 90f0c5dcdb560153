// The pieces from which a program draws a board of its own, to be played on.
#include <fmt/core.h>

#include "draw/files/formats.hpp"
#include "draw/magic/grid.hpp"
#include "draw/magic/lines.hpp"
#include "draw/pages/layouts.hpp"
#include "draw/scene/colours.hpp"
#include "draw/tiles/board.hpp"
#include "magic/model.hpp"
#include "text/words.hpp"
#include "tiles/model.hpp"
#include "write/reports.hpp"

namespace sixfold {
namespace {

BoardView::Spot to_spot(auto point) { return {point.x, point.y}; }

std::vector<BoardView::Spot> to_spots(const draw::Path& path) {
  std::vector<BoardView::Spot> spots;
  for (const draw::Point point : path) spots.push_back(to_spot(point * (1 / draw::kCellSize)));
  return spots;
}

void describe(const TilePuzzle& set, std::size_t givens, BoardView& view) {
  view.summary = text::counted(set.tiles.size(), "tile");
  if (set.tiles.size() != set.pegs.size())
    view.summary += " for " + text::counted(set.pegs.size(), "peg");
  if (givens > 0) view.summary += fmt::format(", {} placed", givens);
  const draw::LabelStyles styles(set);
  view.instructions = draw::tile_instructions(set, styles);
  if (const auto size = draw::smallest_text(styles, board::shape_of(set)))
    view.word_size = *size / draw::kCellSize;
  const board::EdgeGraph graph = board::edge_graph(set);
  for (int peg = 0; peg < set.pegs.size(); ++peg) {
    const draw::TileCell place = draw::cell_of(set, peg);
    BoardView::Cell cell{std::to_string(peg), to_spot(place.centre() * (1 / draw::kCellSize))};
    cell.outline = to_spots(place.corners());
    for (int side = 0; side < graph.sides; ++side) {
      const int other = graph.across(peg, side).cell;
      cell.neighbours.push_back(other);
      auto label =
          other == board::kOutside ? draw::rim_label(set, styles, peg, side) : std::nullopt;
      if (label && styles.of(*label).blank) label->clear();
      cell.rim.push_back(std::move(label));
    }
    view.cells.push_back(std::move(cell));
  }
}

void describe(const MagicPuzzle& grid, std::size_t givens, BoardView& view) {
  const board::Figure figure = magic::figure_of(grid);
  view.summary = fmt::format("{}{}, {}",
                             figure.is_own ? text::counted(figure.line_count(), "line")
                                           : fmt::format("Order {}", grid.order),
                             grid.sum ? ", sum " + draw::number_text(*grid.sum) : "",
                             text::counted(figure.cell_count, "cell"));
  if (givens > 0 && givens < figure.cell_count) view.summary += fmt::format(", {} given", givens);
  if (draw::needs_heat_map(figure)) {
    view.instructions = "Each cell is coloured by its number, from dark to light.";
    return;
  }
  view.instructions = draw::magic_instructions(grid);
  for (int cell = 0; cell < figure.cell_count; ++cell) {
    view.cells.push_back({.name = figure.cell_name(cell),
                          .centre = to_spot(figure.layout.centre(cell)),
                          .outline = to_spots(draw::cell_outline(figure, cell))});
  }
  for (int index = 0; index < figure.line_count(); ++index) {
    const board::LineEnds ends = figure.layout.ends(figure.lines()[index]);
    BoardView::Line line{figure.lines()[index], to_spot(ends.last), to_spot(ends.beyond)};
    if (grid.sum || figure.target(index).parts == 0)
      line.sum = figure.line_total(index, grid.sum.value_or(0));
    line.is_straight = figure.group_of(index).is_straight;
    view.lines.push_back(std::move(line));
  }
  if (figure.layout.outline) return;
  for (const draw::Path& path : draw::line_paths(grid, figure))
    view.strokes.push_back(to_spots(path));
}

}  // namespace

BoardView board_view(const Puzzle& puzzle) {
  const Puzzle sound = completed(puzzle);
  BoardView view{draw::title_of(sound)};
  std::visit([&](const auto& kind) { describe(kind, writing::count_givens(sound), view); }, sound);
  return view;
}

std::string tile_svg(const TilePuzzle& puzzle, const Placement& placement, bool given) {
  // A little smaller than its box, which would otherwise clip the outline.
  constexpr double kWithinBox = 0.985;
  tiles::validate(puzzle);
  tiles::validate(puzzle, placement);
  const Tile tile{puzzle.tiles[placement.tile].name, tiles::shown_edges(puzzle, placement)};
  const draw::TileCell cell = draw::cell_of(puzzle, placement.peg);
  const draw::Group face =
      tile_face(draw::LabelStyles(puzzle), cell, tile, draw::Finish::picture, given);
  draw::Scene scene =
      to_scene(boxed_around(scaled(face, kWithinBox), bounds(cell.corners())),
               fmt::format("Tile {}: {}", tile.name, text::joined(tile.edges, ", ")));
  scene.white = false;
  return draw::to_svg(scene);
}

LabelColours label_colours(const TilePuzzle& puzzle, std::string_view label) {
  tiles::validate(puzzle);
  const draw::LabelStyle style = draw::LabelStyles(puzzle).of(label);
  return {to_hex(style.fill), to_hex(style.ink)};
}

}  // namespace sixfold
