// The shape of a tile, as a value: its sides, its neighbours, its turns and its place on a page.
#pragma once

#include <map>
#include <span>
#include <string_view>
#include <utility>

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
  // Where a step in q leads on the page, on which a step in r leads 1 down.
  double column_x = 1;
  double column_y = 0;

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
  // What that side of it becomes.
  int turned_side(Axial cell, int side) const {
    return side_facing((direction(cell, side) + 1) % direction_count());
  }
};

const TileShape& hexagon_shape();
const TileShape& shape_of(const TilePuzzle& puzzle);

// Finds pegs by their places, which must all be different.
class PegIndex {
 public:
  explicit PegIndex(std::span<const Axial> pegs);
  // kOutside where there is none.
  int at(Axial place) const;

 private:
  std::map<std::pair<int, int>, int> pegs_;
};

EdgeGraph edge_graph(const TileShape& shape, std::span<const Axial> pegs);
inline EdgeGraph edge_graph(const TilePuzzle& puzzle) {
  return edge_graph(shape_of(puzzle), puzzle.pegs);
}

// How many edges have no neighbour.
int rim_size(const EdgeGraph& graph);

// The edge without a neighbour that follows this one, with the board on the right.
Edge next_on_rim(const EdgeGraph& graph, Edge edge);

}  // namespace sixfold::board
