// Tiles of any shape on paper, each kCellSize across its flats.
#pragma once

#include <vector>

#include "board/shape.hpp"
#include "draw/scene/geometry.hpp"

namespace sixfold::draw {

// One place of a tiling.
struct TileCell {
  const board::TileShape& shape;
  Axial place;

  Point centre() const;
  // The way that a side faces, clockwise from the top.
  double angle(int side) const {
    return 360.0 / shape.direction_count() * shape.direction(place, side);
  }
  // About the centre. Side s runs from corner s to corner s + 1.
  Path corners() const;
  // The same on the board.
  Path outline() const { return moved(corners(), centre()); }
  // The width of a side's wedge at this distance from the centre.
  double wedge_width(double distance) const;
};

// What a user's tile size measures as drawn: across the flats, or from a flat to a point.
inline double drawn_size(const TilePuzzle& puzzle) {
  return kCellSize * board::shape_of(puzzle).row_y;
}

inline TileCell cell_of(const TilePuzzle& puzzle, int peg) {
  return {board::shape_of(puzzle), puzzle.pegs[peg]};
}

// The closed paths around the board, clockwise, and around its holes, the other way.
std::vector<Path> outlines(const TilePuzzle& puzzle);

}  // namespace sixfold::draw
