#include "draw/scene/geometry.hpp"

#include <algorithm>
#include <cmath>
#include <tuple>

#include "board/hexagonal.hpp"

namespace sixfold::draw {
namespace {

constexpr double kRadiansPerDegree = std::numbers::pi / 180;

// Of length 1, at right angles to that side.
Point outward(int side, double tilt) { return rotated({0, -1}, side * kSideAngle + tilt); }

// Andrew's monotone chain. The result runs clockwise on the page.
Path convex_hull(std::vector<Point> points) {
  constexpr double kNoDistance = 1e-6;
  std::sort(points.begin(), points.end(),
            [](Point a, Point b) { return std::tie(a.x, a.y) < std::tie(b.x, b.y); });
  Path hull;
  for (int half = 0; half < 2; ++half) {
    const std::size_t start = hull.size();
    for (const Point point : points) {
      while (hull.size() >= start + 2) {
        const Point last = hull.back() - hull[hull.size() - 2];
        const Point next = point - hull.back();
        if (last.x * next.y - last.y * next.x > 0) break;
        hull.pop_back();
      }
      hull.push_back(point);
    }
    hull.pop_back();
    std::reverse(points.begin(), points.end());
  }
  const auto coincide = [](Point a, Point b) {
    return std::hypot(a.x - b.x, a.y - b.y) < kNoDistance;
  };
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

Path hexagon(Point centre, double size, double tilt) {
  Path corners;
  for (int side = 0; side < board::kSides; ++side) {
    corners.push_back(centre + outward(side, tilt - kSideAngle / 2) * (size * kAcrossCorners / 2));
  }
  return corners;
}

Point centre_of(Axial cell, double size, double tilt) {
  return rotated({cell.q * size / kAcrossCorners, (cell.r + cell.q / 2.0) * size}, tilt);
}

Box bounds(std::span<const Axial> cells, double size, double tilt) {
  Path centres;
  for (const Axial cell : cells) centres.push_back(centre_of(cell, size, tilt));
  const Box inner = bounds(centres);
  const Box one = bounds(hexagon({}, size, tilt));
  return {inner.low + one.low, inner.high + one.high};
}

// Three cells meet at each corner, so an outline never forks: after an outer side comes either the
// same cell's next side or a side of the cell across that one.
std::vector<Path> outlines(std::span<const Axial> cells, double size, double tilt, double outset) {
  const board::EdgeGraph graph = board::edge_graph(board::hexagon_shape(), cells);
  std::vector<bool> traced(graph.edges.size());
  std::vector<Path> paths;
  for (int first = 0; first < graph.edges.size(); ++first) {
    if (traced[first] || graph.edges[first].cell != board::kOutside) continue;
    Path& path = paths.emplace_back();
    board::Edge edge{first / board::kSides, first % board::kSides};
    while (!traced[edge.cell * board::kSides + edge.side]) {
      traced[edge.cell * board::kSides + edge.side] = true;
      board::Edge next{edge.cell, (edge.side + 1) % board::kSides};
      const Point corner = hexagon(centre_of(cells[edge.cell], size, tilt), size, tilt)[next.side];
      const board::Edge across = graph.across(next.cell, next.side);
      if (across.cell != board::kOutside) next = {across.cell, (across.side + 1) % board::kSides};
      // The two normals are 60 degrees apart, so their sum reaches 1.5 along either.
      path.push_back(corner +
                     (outward(edge.side, tilt) + outward(next.side, tilt)) * (outset / 1.5));
      edge = next;
    }
  }
  return paths;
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
