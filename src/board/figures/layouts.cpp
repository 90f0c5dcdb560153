#include "board/figures/layouts.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace sixfold::board {

double distance_between(Point one, Point other) {
  const double across = one.x - other.x;
  const double down = one.y - other.y;
  return std::sqrt(across * across + down * down);
}

double least_distance(std::span<const Point> points) {
  double least = std::numeric_limits<double>::infinity();
  for (std::size_t one = 0; one < points.size(); ++one) {
    for (const Point other : points.first(one)) {
      least = std::min(least, distance_between(points[one], other));
    }
  }
  return least;
}

Layout layout_of(const std::function<Point(int cell)>& centre) {
  const auto ends = [centre](const Line& line) {
    const auto farthest_from = [&](Point from) {
      return centre(*std::max_element(line.begin(), line.end(), [&](int one, int other) {
        return distance_between(from, centre(one)) < distance_between(from, centre(other));
      }));
    };
    const Point last = farthest_from(centre(line.front()));
    const Point first = farthest_from(last);
    if (line.size() == 1) return LineEnds{first, last, {last.x + 1, last.y}};
    const double length = distance_between(first, last);
    return LineEnds{
        first, last, {last.x + (last.x - first.x) / length, last.y + (last.y - first.y) / length}};
  };
  return {.centre = centre, .ends = ends};
}

Layout circles_at(int cell_count, const std::function<Point(int cell)>& centre) {
  Layout layout = layout_of(centre);
  layout.border = [cell_count, centre] {
    Point low = centre(0);
    Point high = low;
    for (int cell = 0; cell < cell_count; ++cell) {
      const Point place = centre(cell);
      low = {std::min(low.x, place.x - 0.5), std::min(low.y, place.y - 0.5)};
      high = {std::max(high.x, place.x + 0.5), std::max(high.y, place.y + 0.5)};
    }
    return Polygon{low, {high.x, low.y}, high, {low.x, high.y}};
  };
  return layout;
}

}  // namespace sixfold::board
