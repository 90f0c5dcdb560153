// What the layouts of several figures share.
#pragma once

#include "board/figure.hpp"

namespace sixfold::board {

// The least distance between the centres of two circles, which are 1 across.
inline constexpr double kCircleSpacing = 1.4;

// Its `ends` are the cells of a line that lie farthest apart.
Layout layout_of(const std::function<Point(int cell)>& centre);
Layout circles_at(int cell_count, const std::function<Point(int cell)>& centre);

// Places for cells that have none, at any scale, with lines as straight as can be found.
std::vector<Point> chosen_places(int cell_count, const std::vector<MagicLine>& lines);

double distance_between(Point one, Point other);
// Between any two of them; infinite for fewer than two.
double least_distance(std::span<const Point> points);

}  // namespace sixfold::board
