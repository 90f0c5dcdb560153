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
  // Clockwise from the top, at equal angles. One turn of the board takes each to the next. Where
  // they are twice as many as the sides, cells point two ways, and each faces every other one.
  std::span<const Direction> directions;
  // The cell after one turn of the board about a fixed point.
  Axial (*turned)(Axial cell) = nullptr;
  // Where steps in q and r lead on a page, on which neighbours' centres are 1 apart.
  double column_x = 1;
  double column_y = 0;
  double row_y = 1;

  int direction_count() const { return static_cast<int>(directions.size()); }
  bool points_two_ways() const { return direction_count() > sides; }
  bool points_up(Axial cell) const { return points_two_ways() && (cell.q + cell.r) % 2 != 0; }
  // The way that this side of the cell faces, and the side that faces this way.
  int direction(Axial cell, int side) const {
    return side * direction_count() / sides + (points_up(cell) ? 1 : 0);
  }
  int side_facing(int direction) const {
    return direction % direction_count() * sides / direction_count();
  }
  std::string_view side_name(Axial cell, int side) const {
    return directions[direction(cell, side)].name;
  }

  Axial neighbour(Axial cell, int side) const;
  // The side of that neighbour which touches this one.
  int facing(Axial cell, int side) const {
    return side_facing(direction(cell, side) + direction_count() / 2);
  }
  // What a side becomes after one turn of the board.
  int turned_side(Axial cell, int side) const { return side_facing(direction(cell, side) + 1); }
};

// In the order of Shape.
std::span<const TileShape> tile_shapes();
// Throws InputError for a value that Shape does not list.
const TileShape& shape_of(Shape shape);
inline const TileShape& shape_of(const TilePuzzle& puzzle) { return shape_of(puzzle.shape); }
inline const TileShape& hexagon_shape() { return shape_of(Shape::hexagon); }

// Finds pegs by their places, which must all be different.
class PegIndex {
 public:
  explicit PegIndex(std::span<const Axial> pegs);
  // kOutside where there is none.
  int at(Axial place) const;

 private:
  std::map<std::pair<int, int>, int> pegs_;
};

// With the symmetries that such turning allows.
EdgeGraph edge_graph(const TileShape& shape, std::span<const Axial> pegs,
                     Turning turning = Turning::rotate);
inline EdgeGraph edge_graph(const TilePuzzle& puzzle) {
  return edge_graph(shape_of(puzzle), puzzle.pegs, puzzle.turning);
}

// How many edges have no neighbour.
int rim_size(const EdgeGraph& graph);
// In how many places two cells touch.
inline int joint_count(const EdgeGraph& graph) {
  return (static_cast<int>(graph.edges.size()) - rim_size(graph)) / 2;
}

// The edge without a neighbour that follows this one, with the board on the right.
Edge next_on_rim(const EdgeGraph& graph, Edge edge);

// The edges that a frame touches, in its order.
std::vector<Edge> outer_rim(const TilePuzzle& puzzle);

}  // namespace sixfold::board
