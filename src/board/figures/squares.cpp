// Squares: each kind is the one before it with more lines.
#include <algorithm>

#include "board/figures/layouts.hpp"

namespace sixfold::board {
namespace {

// The line that starts in this column of the top row, moves aside by `slant` in each row, and wraps
// around.
Line falling_line(int order, int column, int slant) {
  Line line(order);
  for (int row = 0; row < order; ++row) {
    line[row] = row * order + (column + slant * row + order) % order;
  }
  return line;
}

// `make` gives each line of the group from its index there.
void add_group(Figure& figure, const LineGroup& group, const std::function<Line(int)>& make) {
  if (group.count == 0) return;
  figure.line_groups.push_back(group);
  figure.lines = OnDemand<std::vector<Line>>([earlier = figure.lines, count = group.count, make] {
    std::vector<Line> lines = OnDemand(earlier)();
    for (int index = 0; index < count; ++index) lines.push_back(make(index));
    return lines;
  });
}

// The three bits of a symmetry each choose a reflection.
int square_image(int order, int symmetry, int cell) {
  int row = cell / order;
  int column = cell % order;
  if ((symmetry & 1) != 0) column = order - 1 - column;
  if ((symmetry & 2) != 0) row = order - 1 - row;
  return (symmetry & 4) != 0 ? column * order + row : row * order + column;
}

Polygon square_outline(double low, double high) {
  return {{low, low}, {high, low}, {high, high}, {low, high}};
}

}  // namespace

Figure semimagic_figure(int order) {
  Figure figure{
      .name = "semimagic square",
      .cell_count = order * order,
      .row_lengths = std::vector(order, order),
      .lines = OnDemand(std::vector<Line>()),
      .rank = 2 * order - 1,
      .symmetry_count = order == 1 ? 1 : 8,
      .image = [order](int symmetry, int cell) { return square_image(order, symmetry, cell); },
      .layout = layout_of([order](int cell) {
        const int row = cell / order;
        return Point{static_cast<double>(cell % order), static_cast<double>(row)};
      })};
  figure.layout.outline = [](int) { return square_outline(-0.5, 0.5); };
  figure.layout.border = [order] { return square_outline(-0.5, order - 0.5); };
  add_group(figure, {"Row", order, 1}, [order](int row) {
    Line line(order);
    for (int column = 0; column < order; ++column) line[column] = row * order + column;
    return line;
  });
  add_group(figure, {"Column", order, 1},
            [order](int column) { return falling_line(order, column, 0); });
  return figure;
}

Figure square_figure(int order) {
  Figure figure = semimagic_figure(order);
  figure.name = "square";
  figure.rank = std::min(2 * order + 1, figure.cell_count);
  add_group(figure, {"Diagonal", 2}, [order](int index) {
    return index == 0 ? falling_line(order, 0, 1) : falling_line(order, order - 1, -1);
  });
  return figure;
}

Figure pandiagonal_figure(int order) {
  Figure figure = square_figure(order);
  figure.name = "pandiagonal square";
  // Each direction adds up to the whole; at an even order, so do the cells of one colour, twice.
  figure.rank = 4 * order - 4 + order % 2;
  add_group(figure, {"Broken diagonal", 2 * (order - 1), 0, false}, [order](int index) {
    return index < order - 1 ? falling_line(order, index + 1, 1)
                             : falling_line(order, index - (order - 1), -1);
  });
  return figure;
}

// The rows and the pairs each add up to the whole, so a pair has 2/N of a row's sum.
Figure associative_figure(int order) {
  Figure figure = square_figure(order);
  const int cells = figure.cell_count;
  figure.name = "associative square";
  // The pairs leave half the cells, on which the upper rows and the left columns are independent.
  figure.rank = cells - cells / 2 + order / 2 * 2;
  figure.sum_parts = order;
  figure.target = [order](int line) { return Target{line < 2 * order + 2 ? order : 2}; };
  add_group(figure, {"Opposite pair", cells / 2, 0, false},
            [cells](int cell) { return Line{cell, cells - 1 - cell}; });
  return figure;
}

}  // namespace sixfold::board
