#include "draw/scene/geometry.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <tuple>

namespace sixfold::draw {
namespace {

constexpr double kRadiansPerDegree = std::numbers::pi / 180;

// Andrew's monotone chain. The result runs clockwise on the page.
Path convex_hull(std::vector<Point> points) {
  constexpr double kNoDistance = 1e-6;
  std::sort(points.begin(), points.end(),
            [](Point a, Point b) { return std::tie(a.x, a.y) < std::tie(b.x, b.y); });
  Path hull;
  for (int half = 0; half < 2; ++half) {
    const std::size_t start = hull.size();
    for (const Point point : points) {
      while (hull.size() >= start + 2 &&
             cross(hull.back() - hull[hull.size() - 2], point - hull.back()) <= 0)
        hull.pop_back();
      hull.push_back(point);
    }
    hull.pop_back();
    std::reverse(points.begin(), points.end());
  }
  const auto coincide = [](Point a, Point b) { return length(a - b) < kNoDistance; };
  hull.erase(std::unique(hull.begin(), hull.end(), coincide), hull.end());
  return hull;
}

}  // namespace

Point rotated(Point point, double angle) {
  const double sine = std::sin(angle * kRadiansPerDegree);
  const double cosine = std::cos(angle * kRadiansPerDegree);
  return {point.x * cosine - point.y * sine, point.x * sine + point.y * cosine};
}

Box bounds(std::span<const Point> points, double margin) {
  Box box{points.front(), points.front()};
  for (const Point point : points) {
    box.low = {std::min(box.low.x, point.x), std::min(box.low.y, point.y)};
    box.high = {std::max(box.high.x, point.x), std::max(box.high.y, point.y)};
  }
  return {box.low - Point{margin, margin}, box.high + Point{margin, margin}};
}

Path all_points(std::span<const Path> paths) {
  Path all;
  for (const Path& path : paths) all.insert(all.end(), path.begin(), path.end());
  return all;
}

Path moved(Path path, Point offset, double scale) {
  for (Point& point : path) point = offset + point * scale;
  return path;
}

Path turned(Path path, double angle) {
  for (Point& point : path) point = rotated(point, angle);
  return path;
}

bool encloses(const Path& polygon, Point point) {
  bool is_within = false;
  Point from = polygon.back();
  for (const Point to : polygon) {
    if ((from.y > point.y) != (to.y > point.y) &&
        point.x < from.x + (to.x - from.x) * (point.y - from.y) / (to.y - from.y))
      is_within = !is_within;
    from = to;
  }
  return is_within;
}

Path grown(const Path& polygon, double distance) {
  const auto normal = [&](std::size_t corner) {
    const Point side = polygon[(corner + 1) % polygon.size()] - polygon[corner % polygon.size()];
    return Point{side.y, -side.x} * (1 / length(side));
  };
  Path larger;
  for (std::size_t corner = 0; corner < polygon.size(); ++corner) {
    const Point before = normal(corner + polygon.size() - 1);
    const Point after = normal(corner);
    larger.push_back(polygon[corner] + (before + after) * (distance / (1 + dot(before, after))));
  }
  return larger;
}

Path rounded_hull(std::vector<Point> points, double radius) {
  constexpr int kStepAngle = 3;
  if (points.size() > 2) points = convex_hull(std::move(points));
  std::vector<Point> rims;
  for (const Point point : points) {
    for (int angle = 0; angle < 360; angle += kStepAngle) {
      rims.push_back(point + rotated({radius, 0}, angle));
    }
  }
  return convex_hull(std::move(rims));
}

}  // namespace sixfold::draw
