// A large magic figure in colours: its cells, or for very many, a bitmap of fixed size.
#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>
#include <utility>

#include "board/hexagonal.hpp"
#include "draw/magic/grid.hpp"
#include "draw/magic/lines.hpp"
#include "draw/scene/colours.hpp"
#include "draw/scene/geometry.hpp"
#include "magic/model.hpp"

namespace sixfold::draw {
namespace {

constexpr double kMapWidth = 180;
constexpr std::int64_t kMostNumberedCells = board::hexagon_size(20);
constexpr std::int64_t kMostVectorCells = board::hexagon_size(50);
constexpr int kMapColumns = 1200;
// More marks than this would hide the map.
constexpr int kMostMapMarks = 60;

// The bitmap's colours: transparent, an empty cell, then the shades from the least value up.
constexpr int kEmptyShade = 1;
constexpr int kFirstShade = 2;
constexpr int kShades = 254;
constexpr Colour kEmptyMapCell{0xe4e7eb};

struct ValueRange {
  Value low = 0;
  Value high = 0;

  double share(Value value) const {
    const auto real = [](Value each) { return static_cast<double>(each); };
    return high == low ? 0 : std::clamp((real(value) - real(low)) / real(high - low), 0.0, 1.0);
  }
};

ValueRange range_of(const MagicPuzzle& puzzle) {
  if (!puzzle.values.empty()) return {puzzle.values.front(), puzzle.values.back()};
  std::optional<ValueRange> range;
  for (const auto& given : puzzle.givens) {
    if (!given) continue;
    if (!range) range = ValueRange{*given, *given};
    range = ValueRange{std::min(range->low, *given), std::max(range->high, *given)};
  }
  return range.value_or(ValueRange{});
}

void draw_map_cells(Group& group, const board::Figure& figure, const MagicPuzzle& puzzle,
                    const Cells& cells, double size) {
  const ValueRange range = range_of(puzzle);
  for (int cell = 0; cell < cells.size(); ++cell) {
    const Point centre = on_page(figure.layout.centre(cell), size);
    const bool is_numbered = cells[cell] && figure.cell_count <= kMostNumberedCells;
    Colour fill = cells[cell] ? heat_colour(range.share(*cells[cell])) : kEmptyMapCell;
    if (is_numbered) fill = legible_shade(fill);
    group.polygon(moved(cell_outline(figure, cell), centre, size * 0.96 / kCellSize),
                  {.fill = fill});
    if (!is_numbered) continue;
    group.write({number_text(*cells[cell]), centre, size * 0.3, ink_on(fill), size * 0.86,
                 Anchor::middle, puzzle.givens[cell].has_value()});
  }
}

// A hexagon's cell under a point of its layout. Rounding each of the three cube coordinates is
// right except for the one that moves most.
Axial cell_under(Point point) {
  const double r = point.y * (2 / std::numbers::sqrt3);
  const double q = point.x - r / 2;
  const double near_q = std::round(q);
  const double near_r = std::round(r);
  const double near_sum = std::round(q + r);
  const double off_q = std::abs(near_q - q);
  const double off_r = std::abs(near_r - r);
  const double off_sum = std::abs(near_sum - q - r);
  const auto cell = [](double at_q, double at_r) {
    return Axial{static_cast<int>(at_q), static_cast<int>(at_r)};
  };
  if (off_q > off_r && off_q > off_sum) return cell(near_sum - near_r, near_r);
  return off_r > off_sum ? cell(near_q, near_sum - near_q) : cell(near_q, near_r);
}

// Each pixel will take the cell under its centre. An average would be flat, since the grid is
// magic.
Image blank_bitmap(const Box& box) {
  Image image{.corner = box.low, .pixel = kMapWidth / kMapColumns, .columns = kMapColumns};
  image.rows = static_cast<int>(std::ceil(box.height() / image.pixel));
  image.colours = {kWhite, kEmptyMapCell};
  for (int shade = 0; shade < kShades; ++shade) {
    image.colours.push_back(heat_colour(shade / (kShades - 1.0)));
  }
  return image;
}

long shade_of(const std::optional<Value>& value, ValueRange range) {
  return value ? kFirstShade + std::lround(range.share(*value) * (kShades - 1)) : kEmptyShade;
}

// Of a convex outline that runs clockwise.
bool is_inside(const Path& outline, Point point) {
  for (std::size_t corner = 0; corner < outline.size(); ++corner) {
    const Point side = outline[(corner + 1) % outline.size()] - outline[corner];
    const Point away = point - outline[corner];
    if (side.x * away.y - side.y * away.x < -1e-9) return false;
  }
  return true;
}

Image painted_bitmap(const board::Figure& figure, const MagicPuzzle& puzzle, const Cells& cells,
                     double size, const Box& box) {
  Image image = blank_bitmap(box);
  image.pixels.resize(static_cast<std::size_t>(image.rows) * image.columns);
  const ValueRange range = range_of(puzzle);
  for (int cell = 0; cell < figure.cell_count; ++cell) {
    const Point centre = (on_page(figure.layout.centre(cell), size) - box.low) * (1 / image.pixel);
    const Path outline = moved(cell_outline(figure, cell), centre, size / kCellSize / image.pixel);
    const Box reach = bounds(outline);
    for (int row = std::max(0, static_cast<int>(reach.low.y));
         row < std::min<double>(reach.high.y, image.rows); ++row) {
      for (int column = std::max(0, static_cast<int>(reach.low.x));
           column < std::min<double>(reach.high.x, image.columns); ++column) {
        if (is_inside(outline, {column + 0.5, row + 0.5}))
          image.pixels[row * image.columns + column] = shade_of(cells[cell], range);
      }
    }
  }
  return image;
}

// A hexagon can have several cells for each pixel, so its pixels look for their cells.
Image hexagon_bitmap(const board::Figure& figure, const MagicPuzzle& puzzle, const Cells& cells,
                     double size, const Box& box) {
  Image image = blank_bitmap(box);
  const int radius = *figure.hexagon_order - 1;
  std::vector<int> row_starts{0};
  std::partial_sum(figure.row_lengths.begin(), figure.row_lengths.end(),
                   std::back_inserter(row_starts));
  const ValueRange range = range_of(puzzle);
  const auto shade_at = [&](Point point) -> long {
    const auto [q, r] = cell_under(point * (1 / size));
    if (std::max({std::abs(q), std::abs(r), std::abs(q + r)}) > radius) return 0;
    return shade_of(cells[row_starts[radius + r] + q - std::max(-radius, -radius - r)], range);
  };
  for (int row = 0; row < image.rows; ++row) {
    for (int column = 0; column < image.columns; ++column) {
      image.pixels.push_back(shade_at(image.corner + Point{column + 0.5, row + 0.5} * image.pixel));
    }
  }
  return image;
}

void mark_map_faults(Group& group, const board::Figure& figure, std::span<const Fault> faults,
                     double size) {
  int marks = 0;
  for (const Fault& fault : faults) {
    if (const auto ends = faulty_line(figure, fault)) {
      if (++marks > kMostMapMarks) return;
      const Path line{on_page(ends->first, size), on_page(ends->last, size)};
      group.line(line, {kWhite, 0.9});
      group.line(line, {kFaultInk, 0.5, 1.2});
      continue;
    }
    for (const int cell : fault.cells) {
      if (cell < 0 || cell >= figure.cell_count) continue;
      if (++marks > kMostMapMarks) return;
      const Point centre = on_page(figure.layout.centre(cell), size);
      const double radius = std::max(size * 0.6, 1.5);
      group.circle(centre, radius, {.stroke = Stroke{kWhite, 0.9}});
      group.circle(centre, radius, {.stroke = Stroke{kFaultInk, 0.5}});
    }
  }
}

Group map_legend(ValueRange range) {
  constexpr int kSteps = 60;
  constexpr double kBar = 4;
  Group group{120, 10};
  for (int step = 0; step < kSteps; ++step) {
    // Each step runs on under the next, so that no seam shows.
    const double left = group.width * step / kSteps;
    const double right = group.width * std::min(step + 2, kSteps) / kSteps;
    group.polygon({{left, 0}, {right, 0}, {right, kBar}, {left, kBar}},
                  {.fill = heat_colour(step / (kSteps - 1.0))});
  }
  for (int half = 0; half <= 2; ++half) {
    const double x = group.width * half / 2;
    group.line({{x, kBar}, {x, kBar + 1.2}}, {kInk, 0.2});
    group.write({number_text(range.low + (range.high - range.low) * half / 2), {x, 8}, 3.5, kInk});
  }
  return group;
}

}  // namespace

double map_cell_size(const board::Figure& figure) {
  const Box box = bounds(on_page(figure.layout.border(), 1));
  return kMapWidth / std::max(box.width(), figure.is_own ? box.height() : 0);
}

Group heat_map(const MagicPuzzle& puzzle, const Cells& cells, std::span<const Fault> faults) {
  const board::Figure figure = magic::figure_of(puzzle);
  const double size = map_cell_size(figure);
  const Box box = bounds(on_page(figure.layout.border(), size));
  Group drawing;
  if (figure.cell_count > kMostVectorCells) {
    const auto bitmap = figure.hexagon_order ? hexagon_bitmap : painted_bitmap;
    drawing.items.emplace_back(bitmap(figure, puzzle, cells, size, box));
  } else {
    draw_map_cells(drawing, figure, puzzle, cells, size);
  }
  mark_map_faults(drawing, figure, faults, size);
  Group map{kMapWidth, box.height()};
  map.add(std::move(drawing), Point{} - box.low);
  return above(std::move(map), map_legend(range_of(puzzle)), 7);
}

}  // namespace sixfold::draw
