#include "board/shape.hpp"

#include <algorithm>
#include <array>
#include <numbers>
#include <utility>

namespace sixfold::board {
namespace {

constexpr std::array<Direction, 6> kHexagonDirections{{{{0, -1}, "top"},
                                                       {{1, -1}, "upper right"},
                                                       {{1, 0}, "lower right"},
                                                       {{0, 1}, "bottom"},
                                                       {{-1, 1}, "lower left"},
                                                       {{-1, 0}, "upper left"}}};

constexpr std::array<Direction, 4> kSquareDirections{
    {{{0, -1}, "top"}, {{1, 0}, "right"}, {{0, 1}, "bottom"}, {{-1, 0}, "left"}}};
constexpr std::array<Direction, 6> kTriangleDirections{{{{0, -1}, "top"},
                                                        {{1, 0}, "right"},
                                                        {{1, 0}, "right"},
                                                        {{0, 1}, "bottom"},
                                                        {{-1, 0}, "left"},
                                                        {{-1, 0}, "left"}}};

Axial turned_hexagon(Axial cell) { return {-cell.r, cell.q + cell.r}; }

Axial turned_square(Axial cell) { return {-cell.r, cell.q}; }

// The centres and corners of triangles together lie as the centres of hexagons do. Heights count
// thirds of a row there, from the lower corner of the triangle at the origin.
Axial turned_triangle(Axial cell) {
  const int height = 3 * cell.r + ((cell.q + cell.r) & 1) - 2;
  const Axial centre = turned_hexagon({cell.q, (height - cell.q) / 2});
  const int thirds = 2 * centre.r + centre.q + 2;
  return {centre.q, (thirds - (thirds % 3 != 0 ? 1 : 0)) / 3};
}

constexpr double kSlant = std::numbers::sqrt3 / 2;
constexpr auto kShapes = std::to_array<TileShape>({
    {"hexagon", "six", 6, kHexagonDirections, turned_hexagon, kSlant, 0.5},
    {"square", "four", 4, kSquareDirections, turned_square},
    {"triangle", "three", 3, kTriangleDirections, turned_triangle, kSlant, 0, 1.5},
});

std::pair<int, int> key_of(Axial cell) { return {cell.q, cell.r}; }

Axial least_of(std::span<const Axial> cells) {
  return *std::min_element(cells.begin(), cells.end(),
                           [](Axial left, Axial right) { return key_of(left) < key_of(right); });
}

// A moved board can only coincide with the original if their least cells do.
void add_symmetries(const TileShape& shape, std::span<const Axial> pegs, const PegIndex& index,
                    int turns, bool mirrored, std::vector<Symmetry>& symmetries) {
  const Axial anchor = least_of(pegs);
  std::vector<Axial> moved(pegs.begin(), pegs.end());
  std::vector<int> sides(pegs.size());  // to which each side 0 has come
  for (int peg = 0; mirrored && peg < pegs.size(); ++peg) {
    sides[peg] = shape.side_facing(shape.direction_count() - shape.direction(pegs[peg], 0));
    moved[peg] = {-pegs[peg].q, pegs[peg].r + static_cast<int>(2 * shape.column_y) * pegs[peg].q};
  }
  for (int turn = 0; turn < turns; ++turn) {
    const Axial least = least_of(moved);
    Symmetry image{{}, mirrored};
    for (int peg = 0; peg < pegs.size(); ++peg) {
      const Axial cell = std::exchange(moved[peg], shape.turned(moved[peg]));
      const int target = image.size() < peg
                             ? kOutside
                             : index.at({cell.q - least.q + anchor.q, cell.r - least.r + anchor.r});
      if (target != kOutside) image.push_back({target, sides[peg]});
      sides[peg] = shape.turned_side(cell, sides[peg]);
    }
    if (image.size() == pegs.size() && shape.points_up(least) == shape.points_up(anchor))
      symmetries.push_back(std::move(image));
  }
}

}  // namespace

Axial TileShape::neighbour(Axial cell, int side) const {
  const Axial step = directions[direction(cell, side)].step;
  return {cell.q + step.q, cell.r + step.r};
}

std::span<const TileShape> tile_shapes() { return kShapes; }

const TileShape& shape_of(Shape shape) {
  if (static_cast<std::size_t>(shape) >= kShapes.size()) throw InputError("there is no such shape");
  return kShapes[static_cast<int>(shape)];
}

PegIndex::PegIndex(std::span<const Axial> pegs) {
  for (int peg = 0; peg < pegs.size(); ++peg) pegs_[key_of(pegs[peg])] = peg;
}

int PegIndex::at(Axial place) const {
  const auto found = pegs_.find(key_of(place));
  return found == pegs_.end() ? kOutside : found->second;
}

EdgeGraph edge_graph(const TileShape& shape, std::span<const Axial> pegs, Turning turning) {
  const PegIndex index(pegs);
  EdgeGraph graph{.sides = shape.sides};
  const int turns = turning == Turning::none ? 1 : shape.direction_count();
  add_symmetries(shape, pegs, index, turns, false, graph.symmetries);
  if (turning == Turning::flip) add_symmetries(shape, pegs, index, turns, true, graph.symmetries);
  for (const Axial peg : pegs) {
    for (int side = 0; side < shape.sides; ++side) {
      graph.edges.push_back({index.at(shape.neighbour(peg, side)), shape.facing(peg, side)});
    }
  }
  return graph;
}

int rim_size(const EdgeGraph& graph) {
  return std::count_if(graph.edges.begin(), graph.edges.end(),
                       [](Edge edge) { return edge.cell == kOutside; });
}

Edge next_on_rim(const EdgeGraph& graph, Edge edge) {
  for (;; edge = graph.across(edge.cell, edge.side)) {
    edge.side = (edge.side + 1) % graph.sides;
    if (graph.across(edge.cell, edge.side).cell == kOutside) return edge;
  }
}

std::vector<Edge> outer_rim(const TilePuzzle& puzzle) {
  const TileShape& shape = shape_of(puzzle);
  const EdgeGraph graph = edge_graph(shape, puzzle.pegs, Turning::none);
  const auto comes_first = [&](Axial left, Axial right) {
    return std::pair(left.r + left.q * shape.column_y, left.q) <
           std::pair(right.r + right.q * shape.column_y, right.q);
  };
  Edge first{static_cast<int>(
      std::min_element(puzzle.pegs.begin(), puzzle.pegs.end(), comes_first) - puzzle.pegs.begin())};
  while (graph.across(first.cell, first.side).cell != kOutside) ++first.side;
  std::vector<Edge> rim{first};
  for (Edge edge = next_on_rim(graph, first); edge.cell != first.cell || edge.side != first.side;
       edge = next_on_rim(graph, edge))
    rim.push_back(edge);
  return rim;
}

}  // namespace sixfold::board
