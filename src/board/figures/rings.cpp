// Stars and perimeter triangles: circles that are numbered around a ring.
#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

#include "board/figures/layouts.hpp"

namespace sixfold::board {
namespace {

// Line k runs from point k, past inner cells k and k + 1, to point k + 2.
std::vector<Line> star_lines(int points) {
  std::vector<Line> lines;
  for (int first = 0; first < points; ++first) {
    Line& line = lines.emplace_back(
        Line{first, (first + 2) % points, points + first, points + (first + 1) % points});
    std::sort(line.begin(), line.end());
  }
  return lines;
}

// The turns, and then the same turns of the mirror image.
int star_image(int points, int symmetry, int cell) {
  const int ring = cell / points;
  const int place = symmetry < points ? cell % points : points - cell % points - ring;
  return ring * points + (place + symmetry) % points;
}

Point star_centre(int points, int cell) {
  const double half_step = std::numbers::pi / points;
  const double inner_share = std::cos(2 * half_step) / std::cos(half_step);
  // The closest cells are two inner ones, or a point and an inner one.
  const double closest = std::min(2 * inner_share * std::sin(half_step), std::tan(half_step));
  const bool is_inner = cell >= points;
  const double radius = kCircleSpacing / closest * (is_inner ? inner_share : 1);
  const double angle = (2 * cell + (is_inner ? 1 : 0)) * half_step;
  return {radius * std::sin(angle), -radius * std::cos(angle)};
}

// `steps` is the number of cells from one corner to the next.
std::vector<Line> triangle_sides(int steps) {
  std::vector<Line> sides(3);
  for (int side = 0; side < 3; ++side) {
    for (int step = 0; step <= steps; ++step) {
      sides[side].push_back((side * steps + step) % (3 * steps));
    }
    std::sort(sides[side].begin(), sides[side].end());
  }
  return sides;
}

Point triangle_centre(int steps, int cell) {
  constexpr double kHeight = std::numbers::sqrt3 / 2;
  constexpr std::array<Point, 4> kCorners{{{0, 0}, {0.5, kHeight}, {-0.5, kHeight}, {0, 0}}};
  const Point from = kCorners[cell / steps];
  const Point to = kCorners[cell / steps + 1];
  const int gone = cell % steps;
  return {(from.x * (steps - gone) + to.x * gone) * kCircleSpacing,
          (from.y * (steps - gone) + to.y * gone) * kCircleSpacing};
}

}  // namespace

Figure star_figure(int points) {
  return {
      .name = "star",
      .cell_count = 2 * points,
      .line_groups = {{"Line", points, 2}},
      .lines = OnDemand<std::vector<Line>>([points] { return star_lines(points); }),
      .rank = points,
      .symmetry_count = 2 * points,
      .image = [points](int symmetry, int cell) { return star_image(points, symmetry, cell); },
      .layout = circles_at(2 * points, [points](int cell) { return star_centre(points, cell); })};
}

Figure triangle_figure(int order) {
  const int steps = order - 1;
  const int cells = 3 * steps;
  const auto image = [=](int symmetry, int cell) {
    return ((symmetry < 3 ? cell : cells - cell) + symmetry * steps) % cells;
  };
  return {.name = "triangle",
          .cell_count = cells,
          .line_groups = {{"Side", 3}},
          .lines = OnDemand<std::vector<Line>>([steps] { return triangle_sides(steps); }),
          .rank = 3,
          .symmetry_count = 6,
          .image = image,
          .layout = circles_at(cells, [steps](int cell) { return triangle_centre(steps, cell); })};
}

}  // namespace sixfold::board
