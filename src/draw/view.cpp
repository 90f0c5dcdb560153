// The pieces from which a program draws a board of its own, to be played on.
#include <fmt/core.h>

#include "draw/files/svg.hpp"
#include "draw/magic/grid.hpp"
#include "draw/pages/picture.hpp"
#include "draw/scene/colours.hpp"
#include "draw/tiles/board.hpp"
#include "magic/model.hpp"
#include "text/words.hpp"
#include "write/reports.hpp"

namespace sixfold {
namespace {

BoardView::Spot to_spot(auto point) { return {point.x, point.y}; }

void describe(const TilePuzzle& set, std::size_t givens, BoardView& view) {
  view.summary = text::counted(set.tiles.size(), "tile");
  if (set.tiles.size() != set.pegs.size())
    view.summary += " for " + text::counted(set.pegs.size(), "peg");
  if (givens > 0) view.summary += fmt::format(", {} placed", givens);
  view.instructions = draw::tile_instructions(set, draw::LabelStyles(set));
  const board::EdgeGraph graph = board::edge_graph(set);
  for (int peg = 0; peg < set.pegs.size(); ++peg) {
    view.cells.push_back(
        {std::to_string(peg), to_spot(draw::cell_of(set, peg).centre() * (1 / draw::kCellSize))});
    for (int side = 0; side < graph.sides; ++side)
      view.cells.back().neighbours.push_back(graph.across(peg, side).cell);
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
  for (int cell = 0; cell < figure.cell_count; ++cell)
    view.cells.push_back({figure.cell_name(cell), to_spot(figure.layout.centre(cell))});
  for (const board::Line& line : figure.lines()) {
    const board::LineEnds ends = figure.layout.ends(line);
    view.lines.push_back({line, to_spot(ends.last), to_spot(ends.beyond)});
  }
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
  const std::string& name = puzzle.tiles[placement.tile].name;
  const std::vector<std::string> edges = tiles::shown_edges(puzzle, placement);
  const draw::TileCell cell = draw::cell_of(puzzle, placement.peg);
  const draw::Box box = bounds(cell.corners());
  draw::Group group{box.width(), box.height()};
  group.add(tile_face(draw::LabelStyles(puzzle), cell, name, edges, draw::Finish::picture, given),
            box.low * -1, kWithinBox);
  draw::Scene scene =
      to_scene(std::move(group), fmt::format("Tile {}: {}", name, text::joined(edges, ", ")));
  scene.white = false;
  return draw::to_svg(scene);
}

LabelColours label_colours(const TilePuzzle& puzzle, std::string_view label) {
  tiles::validate(puzzle);
  const draw::LabelStyle style = draw::LabelStyles(puzzle).of(label);
  return {to_hex(style.fill), to_hex(style.ink)};
}

}  // namespace sixfold
