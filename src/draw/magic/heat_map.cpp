// A large magic figure in colours: its cells, or for very many, a bitmap of fixed size.
#include <algorithm>
#include <cmath>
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
constexpr int kShades = 254;  // of the bitmap, which compresses better for having few
constexpr Colour kEmptyMapCell{0xe4e7eb};

struct ValueRange {
  Value low = 0;
  Value high = 0;

  double share(Value value) const {
    if (high == low) return 0;
    return static_cast<double>(std::clamp(value, low, high) - low) /
           static_cast<double>(high - low);
  }
};

ValueRange range_of(const MagicPuzzle& puzzle) {
  if (!puzzle.values.empty()) return {puzzle.values.front(), puzzle.values.back()};
  Cells givens = puzzle.givens;
  std::erase(givens, std::nullopt);
  if (givens.empty()) return {};
  const auto [low, high] = std::minmax_element(givens.begin(), givens.end());
  return {**low, **high};
}

void draw_map_cells(Group& group, const board::Figure& figure, const MagicPuzzle& puzzle,
                    const Cells& cells, double size) {
  const ValueRange range = range_of(puzzle);
  for (int cell = 0; cell < cells.size(); ++cell) {
    const Point centre = cell_centre(figure, cell, size);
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

// Each pixel takes the cell under its centre. An average would be flat, since the grid is magic.
Image map_bitmap(const board::Figure& figure, const Cells& cells, ValueRange range, double size,
                 const Box& box) {
  // So that no pixel falls between two cells.
  constexpr double kOverlap = 1 + 1e-9;
  constexpr double kFarthestCorner = 2;  // from a cell's centre, in cell sizes
  Image image{.corner = box.low, .pixel = kMapWidth / kMapColumns, .columns = kMapColumns};
  image.rows = static_cast<int>(std::ceil(box.height() / image.pixel));
  image.pixels.resize(image.rows * image.columns);
  std::vector<Colour> shades;
  for (int shade = 0; shade < kShades; ++shade)
    shades.push_back(heat_colour(shade / (kShades - 1.0)));
  const double scale = size / image.pixel;
  const Point origin = box.low * (-1 / image.pixel) - Point{0.5, 0.5};
  for (int cell = 0; cell < figure.cell_count; ++cell) {
    const Point centre = origin + cell_centre(figure, cell, scale);
    // In a huge figure, most cells lie between the pixels' centres.
    if (std::max(std::abs(std::remainder(centre.x, 1)), std::abs(std::remainder(centre.y, 1))) >
        scale * kFarthestCorner)
      continue;
    const Path outline = moved(cell_outline(figure, cell), centre, scale / kCellSize * kOverlap);
    const Box reach = bounds(outline);
    for (int row = std::max(0.0, std::ceil(reach.low.y));
         row <= std::min(reach.high.y, image.rows - 1.0); ++row) {
      for (int column = std::max(0.0, std::ceil(reach.low.x));
           column <= std::min(reach.high.x, image.columns - 1.0); ++column) {
        if (!encloses(outline, {1.0 * column, 1.0 * row})) continue;
        const Colour colour = cells[cell]
                                  ? shades[std::lround(range.share(*cells[cell]) * (kShades - 1))]
                                  : kEmptyMapCell;
        image.pixels[row * image.columns + column] = kOpaque | colour.rgb;
      }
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
      if (++marks > kMostMapMarks) return;
      const Point centre = cell_centre(figure, cell, size);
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
    drawing.items.emplace_back(map_bitmap(figure, cells, range_of(puzzle), size, box));
  } else {
    draw_map_cells(drawing, figure, puzzle, cells, size);
  }
  mark_map_faults(drawing, figure, faults, size);
  Group map{kMapWidth, box.height()};
  map.add(std::move(drawing), Point{} - box.low);
  return above(std::move(map), map_legend(range_of(puzzle)), 7);
}

}  // namespace sixfold::draw
