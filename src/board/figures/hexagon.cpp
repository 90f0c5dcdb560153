// The magic hexagon.
#include <algorithm>
#include <array>
#include <numbers>

#include "board/figure.hpp"
#include "board/hexagonal.hpp"
#include "board/shape.hpp"

namespace sixfold::board {
namespace {

constexpr double kRowHeight = std::numbers::sqrt3 / 2;
// Of a cell with a pointed top, from the upper left.
constexpr std::array<Point, 6> kCellCorners{{{-0.5, -kRowHeight / 3},
                                             {0, -kRowHeight * 2 / 3},
                                             {0.5, -kRowHeight / 3},
                                             {0.5, kRowHeight / 3},
                                             {0, kRowHeight * 2 / 3},
                                             {-0.5, kRowHeight / 3}}};

int row_length(int order, int row) { return row < order ? order + row : 3 * order - 2 - row; }

Point page_point(Axial place) { return {place.q + place.r / 2.0, place.r * kRowHeight}; }

// A hexagon's cells by number and by place. Rows have constant r.
class HexagonCells {
 public:
  explicit HexagonCells(int order) : radius_(order - 1), row_starts_{0} {
    for (int row = 0; row < 2 * radius_; ++row) {
      row_starts_.push_back(row_starts_.back() + row_length(order, row));
    }
  }

  Axial place_of(int cell) const {
    const auto start = std::upper_bound(row_starts_.begin(), row_starts_.end(), cell) - 1;
    const int r = static_cast<int>(start - row_starts_.begin()) - radius_;
    return {first_q(r) + cell - *start, r};
  }

  // Those of constant r, then of constant q, then of constant q + r.
  std::vector<Line> lines() const {
    const int rows = 2 * radius_ + 1;
    std::vector<Line> lines(3 * rows);
    for (int row = 0; row < rows; ++row) {
      const int own = row - radius_;
      const int length = row_length(radius_ + 1, row);
      for (int line = row; line < lines.size(); line += rows) lines[line].resize(length);
      for (int step = 0; step < length; ++step) {
        const int other = first_q(own) + step;
        const int r = first_q(-own) + step;
        lines[row][step] = cell_at(other, own);
        lines[rows + row][step] = cell_at(own, other);
        lines[2 * rows + row][step] = cell_at(own - r, r);
      }
    }
    return lines;
  }

  // Six turns, and then the same six of the mirror image.
  int image(int symmetry, int cell) const {
    Axial place = place_of(cell);
    if (symmetry >= 6) std::swap(place.q, place.r);
    for (int turn = 0; turn < symmetry % 6; ++turn) place = hexagon_shape().turned(place);
    return cell_at(place.q, place.r);
  }

  // The three directions are a third of a turn apart, so that no two notes share a place.
  LineEnds ends(const Line& line) const {
    Axial first = place_of(line.front());
    Axial last = place_of(line.back());
    const int slanting_side = first.q == last.q ? 0 : 4;
    const int side = first.r == last.r ? 2 : slanting_side;
    if (side == 0) std::swap(first, last);
    return {page_point(first), page_point(last), page_point(hexagon_shape().neighbour(last, side))};
  }

  Polygon border() const {
    Polygon border;
    Axial place{0, -radius_};
    for (int leg = 0; leg < 6; ++leg) {
      for (int step = 0; step <= 2 * radius_; ++step) {
        const Point corner = kCellCorners[(leg + 1 + step % 2) % 6];
        border.push_back({page_point(place).x + corner.x, page_point(place).y + corner.y});
        if (step % 2 == 1) place = hexagon_shape().neighbour(place, (leg + 2) % 6);
      }
    }
    return border;
  }

 private:
  int first_q(int r) const { return std::max(-radius_, -radius_ - r); }
  int cell_at(int q, int r) const { return row_starts_[radius_ + r] + q - first_q(r); }

  int radius_;
  std::vector<int> row_starts_;
};

}  // namespace

Figure hexagon_figure(int order) {
  const int rows = 2 * order - 1;
  const HexagonCells cells(order);
  Figure figure{
      .name = "hexagon",
      .cell_count = static_cast<int>(hexagon_size(order)),
      .line_groups = {{"Row", rows, 1},
                      {"Down-right diagonal", rows, 1},
                      {"Down-left diagonal", rows, 1}},
      .lines = OnDemand<std::vector<Line>>([cells] { return cells.lines(); }),
      // Three weightings of the lines cancel in every cell: two that set one direction against
      // another, and the one by coordinate, as a cell's three coordinates add up to 0.
      .rank = order == 1 ? 1 : 3 * rows - 3,
      .symmetry_count = order == 1 ? 1 : 12,
      .image = [cells](int symmetry, int cell) { return cells.image(symmetry, cell); },
      .layout = {.centre = [cells](int cell) { return page_point(cells.place_of(cell)); },
                 .outline = [](int) { return Polygon(kCellCorners.begin(), kCellCorners.end()); },
                 .border = [cells] { return cells.border(); },
                 .ends = [cells](const Line& line) { return cells.ends(line); }},
      .hexagon_order = order};
  for (int row = 0; row < rows; ++row) figure.row_lengths.push_back(row_length(order, row));
  return figure;
}

}  // namespace sixfold::board
