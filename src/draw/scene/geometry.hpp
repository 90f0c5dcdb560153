// Hexagons on paper. A hexagon's size is its width across the flats.
#pragma once

#include <numbers>
#include <span>
#include <vector>

#include "draw/scene/scene.hpp"
#include "sixfold/puzzle.hpp"

namespace sixfold::draw {

// Tiles and cells are drawn at this size, and then scaled.
inline constexpr double kCellSize = 30;
inline constexpr double kSideAngle = 60;
// Across the corners, as a multiple of the size.
inline constexpr double kAcrossCorners = 2 / std::numbers::sqrt3;

// The angle by which a board is turned. Tiles are flat-topped; a magic hexagon has level rows.
inline constexpr double kFlatTop = 0;
inline constexpr double kPointedTop = -30;

struct Box {
  Point low;
  Point high;

  double width() const { return high.x - low.x; }
  double height() const { return high.y - low.y; }
};

// Clockwise about the origin.
Point rotated(Point point, double angle);
Box bounds(std::span<const Point> points, double margin = 0);

// Side s runs from corner s to corner s + 1.
Path hexagon(Point centre, double size, double tilt = kFlatTop);
Point centre_of(Axial cell, double size, double tilt = kFlatTop);

// Around all the cells.
Box bounds(std::span<const Axial> cells, double size, double tilt);

// The closed paths around the cells and around their holes, moved away from the cells by `outset`.
std::vector<Path> outlines(std::span<const Axial> cells, double size, double tilt, double outset);

// The convex hull of discs of this radius about the points.
Path rounded_hull(std::vector<Point> points, double radius);

}  // namespace sixfold::draw
