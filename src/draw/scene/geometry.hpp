// Points and polygons on paper.
#pragma once

#include <cmath>
#include <span>
#include <vector>

#include "draw/scene/scene.hpp"

namespace sixfold::draw {

// Tiles and cells are drawn this far across their flats, and then scaled.
inline constexpr double kCellSize = 30;

struct Box {
  Point low;
  Point high;

  double width() const { return high.x - low.x; }
  double height() const { return high.y - low.y; }
};

constexpr double dot(Point a, Point b) { return a.x * b.x + a.y * b.y; }
constexpr double cross(Point a, Point b) { return a.x * b.y - a.y * b.x; }
inline double length(Point point) { return std::hypot(point.x, point.y); }

// Clockwise about the origin.
Point rotated(Point point, double angle);
Box bounds(std::span<const Point> points, double margin = 0);

Path all_points(std::span<const Path> paths);
Path moved(Path path, Point offset, double scale = 1);
Path turned(Path path, double angle);

// Whether the point is inside the polygon.
bool encloses(const Path& polygon, Point point);

// With every side moved by `distance`: outwards, if the polygon runs clockwise.
Path grown(const Path& polygon, double distance);

// The convex hull of discs of this radius about the points.
Path rounded_hull(std::vector<Point> points, double radius);

}  // namespace sixfold::draw
