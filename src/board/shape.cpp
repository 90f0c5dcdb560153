#include "board/shape.hpp"

#include <algorithm>
#include <array>
#include <numbers>

namespace sixfold::board {
namespace {

constexpr std::array<Direction, 6> kSixDirections{{{{0, -1}, "top"},
                                                   {{1, -1}, "upper right"},
                                                   {{1, 0}, "lower right"},
                                                   {{0, 1}, "bottom"},
                                                   {{-1, 1}, "lower left"},
                                                   {{-1, 0}, "upper left"}}};

constexpr TileShape kHexagon{"hexagon", "six", 6, kSixDirections, std::numbers::sqrt3 / 2, 0.5};

std::pair<int, int> key_of(Axial cell) { return {cell.q, cell.r}; }

Axial least_of(std::span<const Axial> cells) {
  return *std::min_element(cells.begin(), cells.end(),
                           [](Axial left, Axial right) { return key_of(left) < key_of(right); });
}

// A turned board can only coincide with the original if their least cells do.
std::vector<std::vector<Edge>> rotations_of(const TileShape& shape, std::span<const Axial> pegs,
                                            const PegIndex& index) {
  std::vector<std::vector<Edge>> rotations;
  const Axial anchor = least_of(pegs);
  std::vector<Axial> moved(pegs.begin(), pegs.end());
  for (int turn = 0; turn < shape.sides; ++turn) {
    const Axial least = least_of(moved);
    std::vector<Edge> image;
    for (const Axial cell : moved) {
      const int target = index.at({cell.q - least.q + anchor.q, cell.r - least.r + anchor.r});
      if (target == kOutside) break;
      image.push_back({target, turn});
    }
    if (image.size() == pegs.size()) rotations.push_back(std::move(image));
    for (Axial& cell : moved) cell = shape.turned(cell);
  }
  return rotations;
}

}  // namespace

Axial TileShape::neighbour(Axial cell, int side) const {
  const Axial step = directions[direction(cell, side)].step;
  return {cell.q + step.q, cell.r + step.r};
}

int TileShape::facing(Axial cell, int side) const {
  return side_facing((direction(cell, side) + direction_count() / 2) % direction_count());
}

// The axis of r points to the bottom, and that of q one direction before it.
Axial TileShape::turned(Axial cell) const {
  const Axial down = directions[direction_count() / 2 + 1].step;
  return {cell.r * down.q, cell.q + cell.r * down.r};
}

const TileShape& hexagon_shape() { return kHexagon; }

const TileShape& shape_of(const TilePuzzle& /*puzzle*/) { return kHexagon; }

PegIndex::PegIndex(std::span<const Axial> pegs) {
  for (int peg = 0; peg < pegs.size(); ++peg) pegs_[key_of(pegs[peg])] = peg;
}

int PegIndex::at(Axial place) const {
  const auto found = pegs_.find(key_of(place));
  return found == pegs_.end() ? kOutside : found->second;
}

EdgeGraph edge_graph(const TileShape& shape, std::span<const Axial> pegs) {
  const PegIndex index(pegs);
  EdgeGraph graph{.sides = shape.sides, .symmetries = rotations_of(shape, pegs, index)};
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

}  // namespace sixfold::board
