// The shape of a tile, as a value: its sides, its neighbours, its turns and its place on a page.
#pragma once

#include <span>
#include <string_view>

#include "board/topology.hpp"
#include "sixfold/puzzle.hpp"

namespace sixfold::board {

inline constexpr int kMostSides = 6;

// One way from a cell to a neighbour.
struct Direction {
  Axial step;
  std::string_view name;  // of the side that faces this way
};

struct TileShape {
  std::string_view name;
  std::string_view sides_word;  // "six"
  int sides = 0;
  // Clockwise from the top, at equal angles. One turn of the board takes each to the next.
  std::span<const Direction> directions;

  int direction_count() const { return static_cast<int>(directions.size()); }
  // The way that this side of the cell faces, and the side that faces this way.
  int direction(Axial /*cell*/, int side) const { return side; }
  int side_facing(int direction) const { return direction; }
  std::string_view side_name(Axial cell, int side) const {
    return directions[direction(cell, side)].name;
  }

  Axial neighbour(Axial cell, int side) const;
  // The side of that neighbour which touches this one.
  int facing(Axial cell, int side) const;
  // The cell after one turn of the board about the origin.
  Axial turned(Axial cell) const;
};

const TileShape& hexagon_shape();
const TileShape& shape_of(const TilePuzzle& puzzle);

// The pegs must all be different.
EdgeGraph edge_graph(const TileShape& shape, std::span<const Axial> pegs);
inline EdgeGraph edge_graph(const TilePuzzle& puzzle) {
  return edge_graph(shape_of(puzzle), puzzle.pegs);
}

// How many edges have no neighbour.
int rim_size(const EdgeGraph& graph);

}  // namespace sixfold::board
