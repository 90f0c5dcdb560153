#include "draw/magic/lines.hpp"

#include <algorithm>
#include <cmath>

#include "draw/magic/grid.hpp"
#include "draw/scene/colours.hpp"
#include "draw/scene/geometry.hpp"
#include "draw/scene/lettering.hpp"
#include "text/words.hpp"

namespace sixfold::draw {
namespace {

constexpr double kBandWidth = 2.6;

double distance_to_segment(Point point, Point from, Point to) {
  const Point along = to - from;
  const Point away = point - from;
  return length(away - along * std::clamp(dot(away, along) / dot(along, along), 0.0, 1.0));
}

// Whether a straight stroke between its ends touches just the line's cells.
bool is_plain_to_see(const board::Figure& figure, const MagicLine& line) {
  if (line.sum || line.cells.size() < 2) return false;
  const auto centre = [&](int cell) { return cell_centre(figure, cell, 1); };
  for (int cell = 0; cell < figure.cell_count; ++cell) {
    const double away =
        distance_to_segment(centre(cell), centre(line.cells.front()), centre(line.cells.back()));
    const bool is_on = std::count(line.cells.begin(), line.cells.end(), cell) > 0;
    if (is_on ? away > 0.1 : away < 0.6) return false;
  }
  return true;
}

// Two straight lines that meet at a shallow angle, or overlap, would look like one.
bool run_together(const Path& one, const Path& other) {
  constexpr double kLeastSine = 0.55;
  const Point first = one.back() - one.front();
  const Point second = other.back() - other.front();
  const double sine = cross(first, second) / length(first) / length(second);
  const auto touches = [&](Point point) {
    return distance_to_segment(point, one.front(), one.back()) < kCellSize / 2;
  };
  return std::abs(sine) < kLeastSine && std::any_of(other.begin(), other.end(), touches);
}

}  // namespace

Path on_page(const board::Polygon& polygon, double size) {
  Path path;
  path.reserve(polygon.size());
  for (const board::Point corner : polygon) path.push_back(on_page(corner, size));
  return path;
}

Path cell_outline(const board::Figure& figure, int cell) {
  if (figure.layout.outline) return on_page(figure.layout.outline(cell));
  constexpr int kDegreesPerCorner = 5;
  Path circle;
  for (int angle = 0; angle < 360; angle += kDegreesPerCorner)
    circle.push_back(rotated({0, -kCellSize / 2}, angle));
  return circle;
}

std::vector<Path> line_paths(const MagicPuzzle& puzzle, const board::Figure& figure) {
  std::vector<Path> paths;
  for (int line = 0; !figure.layout.outline && line < figure.line_count(); ++line) {
    if (!figure.group_of(line).is_straight) continue;
    const board::LineEnds ends = figure.layout.ends(figure.lines()[line]);
    paths.push_back(on_page({ends.first, ends.last}));
  }
  for (const MagicLine& line : puzzle.lines) {
    Path& path = paths.emplace_back();
    for (const int cell : line.cells) path.push_back(cell_centre(figure, cell));
  }
  return paths;
}

bool needs_legend(const MagicPuzzle& puzzle, const board::Figure& figure) {
  if (!figure.is_own) return !puzzle.lines.empty();
  const std::vector<Path> paths = line_paths(puzzle, figure);
  for (int line = 0; line < paths.size(); ++line) {
    if (!is_plain_to_see(figure, puzzle.lines[line])) return true;
    for (int other = 0; other < line; ++other) {
      if (run_together(paths[line], paths[other])) return true;
    }
  }
  return false;
}

void draw_lines(Group& group, const MagicPuzzle& puzzle, const board::Figure& figure) {
  const std::vector<Path> paths = line_paths(puzzle, figure);
  const auto plain =
      std::ssize(paths) - (needs_legend(puzzle, figure) ? std::ssize(puzzle.lines) : 0);
  for (int index = 0; index < paths.size(); ++index) {
    const int stated = index - static_cast<int>(plain);
    if (stated < 0) {
      group.line(paths[index], {kInk, 1.1});
      continue;
    }
    // Bands lie a little apart, so that one which shares two cells with another stays in sight.
    constexpr double kGoldenAngle = 137.5;
    const Point aside = rotated({1.2 * kBandWidth, 0}, stated * kGoldenAngle);
    const Path band = moved(paths[index], aside);
    if (band.size() > 1) group.line(band, {calm_colour(stated), kBandWidth});
    for (const Point stop : band) group.circle(stop, kBandWidth, {.fill = calm_colour(stated)});
  }
}

Group line_legend(const MagicPuzzle& puzzle, const board::Figure& figure, double width) {
  constexpr double kSize = 5;
  constexpr double kSwatch = 11;
  constexpr double kRow = 8;
  Group legend;
  Point next;
  for (int index = 0; index < puzzle.lines.size(); ++index) {
    const MagicLine& line = puzzle.lines[index];
    std::vector<std::string> names;
    for (const int cell : line.cells) names.push_back(figure.cell_name(cell));
    const std::optional<Value> sum = line.sum ? line.sum : puzzle.sum;
    const std::string words = text::joined(names, "+") + (sum ? " = " + number_text(*sum) : "");
    const double room = std::min(width_in_ems(words) * kSize, width - kSwatch);
    if (next.x > 0 && next.x + kSwatch + room > width) next = {0, next.y + kRow};
    const Point at = next + Point{0, kRow / 2};
    legend.line({at + Point{1.5, 0}, at + Point{kSwatch - 3.5, 0}},
                {calm_colour(index), kBandWidth});
    legend.write({words, at + Point{kSwatch, 0}, kSize, kInk, room, Anchor::start});
    legend.width = std::max(legend.width, next.x + kSwatch + room);
    legend.height = next.y + kRow;
    next.x += kSwatch + room + kRow;
  }
  return legend;
}

}  // namespace sixfold::draw
