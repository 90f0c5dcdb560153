#include "draw/tiles/tiling.hpp"

#include <cmath>
#include <numbers>

namespace sixfold::draw {

Point TileCell::centre() const {
  return Point{place.q * shape.column_x, place.r * shape.row_y + place.q * shape.column_y +
                                             (shape.points_up(place) ? 0.5 : 0)} *
         kCellSize;
}

Path TileCell::corners() const {
  Path path;
  for (int side = 0; side < shape.sides; ++side)
    path.push_back(rotated(Point{wedge_width(1) / 2, 1} * (-kCellSize / 2), angle(side)));
  return path;
}

double TileCell::wedge_width(double distance) const {
  return 2 * distance * std::tan(std::numbers::pi / shape.sides);
}

std::vector<Path> outlines(const TilePuzzle& puzzle) {
  std::vector<Path> paths;
  const board::EdgeGraph graph = board::edge_graph(puzzle);
  std::vector<bool> traced(graph.edges.size());
  for (int first = 0; first < graph.edges.size(); ++first) {
    if (traced[first] || graph.edges[first].cell != board::kOutside) continue;
    Path& path = paths.emplace_back();
    for (board::Edge edge{first / graph.sides, first % graph.sides};
         !traced[edge.cell * graph.sides + edge.side]; edge = board::next_on_rim(graph, edge)) {
      traced[edge.cell * graph.sides + edge.side] = true;
      const TileCell cell = cell_of(puzzle, edge.cell);
      path.push_back(cell.centre() + cell.corners()[(edge.side + 1) % graph.sides]);
    }
  }
  return paths;
}

}  // namespace sixfold::draw
