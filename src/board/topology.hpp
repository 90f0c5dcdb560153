// Boards as the searches see them: cells, shared edges, lines and symmetries, with no coordinates.
#pragma once

#include <span>
#include <vector>

namespace sixfold::board {

inline constexpr int kOutside = -1;

// One side of one cell.
struct Edge {
  int cell = kOutside;
  int side = 0;

  bool operator==(const Edge&) const = default;
};

// For every cell, the edge to which its side 0 moves. Its other sides follow clockwise, or in a
// reflection, anticlockwise.
struct Symmetry : std::vector<Edge> {
  bool mirrored = false;
};

// A board for tiles. Sides are numbered clockwise.
struct EdgeGraph {
  int sides = 0;
  std::vector<Edge> edges;           // at cell * sides + side: the edge that it touches
  std::vector<Symmetry> symmetries;  // the identity first

  int cell_count() const { return static_cast<int>(edges.size()) / sides; }
  Edge across(int cell, int side) const { return edges[cell * sides + side]; }
  // What lies across each side.
  std::span<const Edge> around(int cell) const {
    return std::span(edges).subspan(cell * sides, sides);
  }
};

using Line = std::vector<int>;
using Permutation = std::vector<int>;  // for every cell, the cell to which it moves

}  // namespace sixfold::board
