// The hexagon of triangles.
#include <algorithm>
#include <array>
#include <numbers>

#include "board/figures/layouts.hpp"

namespace sixfold::board {
namespace {

// The circle inside a triangle is then about 1 across.
constexpr double kTriangleSide = 1.6;
constexpr double kThirdOfHeight = kTriangleSide * std::numbers::sqrt3 / 6;

// A cell's centre, measured from the figure's across each of the three directions of rows, in
// thirds of a row's height. The three add up to 0, and none is a multiple of 3.
using Thirds = std::array<int, 3>;

class TriangleCells {
 public:
  explicit TriangleCells(int order) : order_(order), row_starts_{0} {
    for (int row = 0; row + 1 < 2 * order; ++row) {
      row_starts_.push_back(row_starts_.back() + length_of(row));
    }
  }

  int length_of(int row) const { return 2 * (order_ + std::min(row, 2 * order_ - 1 - row)) + 1; }

  Thirds place_of(int cell) const {
    const auto start = std::upper_bound(row_starts_.begin(), row_starts_.end(), cell) - 1;
    const int row = static_cast<int>(start - row_starts_.begin());
    const bool points_up = ((cell - *start) % 2 == 0) == (row < order_);
    const int down = 3 * (row - order_) + (points_up ? 2 : 1);
    const int across = 3 * (cell - *start - length_of(row) / 2);
    return {down, (across - down) / 2, (-across - down) / 2};
  }

  std::vector<Line> lines() const {
    const int rows = 2 * order_;
    std::vector<Line> lines(3 * rows);
    for (int cell = 0; cell < 6 * order_ * order_; ++cell) {
      const Thirds place = place_of(cell);
      lines[row_at(place[0])].push_back(cell);
      lines[rows + row_at(place[1])].push_back(cell);
      lines[2 * rows + row_at(-place[2])].push_back(cell);
    }
    return lines;
  }

  // Six turns, and then the same six of the mirror image.
  int image(int symmetry, int cell) const {
    Thirds place = place_of(cell);
    if (symmetry >= 6) std::swap(place[1], place[2]);
    for (int turn = 0; turn < symmetry % 6; ++turn) place = {-place[1], -place[2], -place[0]};
    const int row = row_at(place[0]);
    return row_starts_[row] + length_of(row) / 2 + (place[1] - place[2]) / 3;
  }

  Point centre(int cell) const {
    const Thirds place = place_of(cell);
    return {(place[1] - place[2]) * kTriangleSide / 6, place[0] * kThirdOfHeight};
  }

  Polygon outline(int cell) const {
    const double way = (place_of(cell)[0] + 3 * order_) % 3 == 2 ? 1 : -1;
    return {{0, -2 * way * kThirdOfHeight},
            {way * kTriangleSide / 2, way * kThirdOfHeight},
            {-way * kTriangleSide / 2, way * kThirdOfHeight}};
  }

  Polygon border() const {
    const double side = order_ * kTriangleSide;
    const double height = 3 * order_ * kThirdOfHeight;
    return {{-side / 2, -height}, {side / 2, -height}, {side, 0},
            {side / 2, height},   {-side / 2, height}, {-side, 0}};
  }

 private:
  int row_at(int thirds) const { return (thirds + 3 * order_) / 3; }

  int order_;
  std::vector<int> row_starts_;
};

}  // namespace

Figure t_hexagon_figure(int order) {
  const int rows = 2 * order;
  const TriangleCells cells(order);
  Figure figure{.name = "T-hexagon",
                .cell_count = 6 * order * order,
                .line_groups = {{"Row", rows, 1},
                                {"Down-right diagonal", rows, 1},
                                {"Down-left diagonal", rows, 1}},
                .lines = OnDemand<std::vector<Line>>([cells] { return cells.lines(); }),
                .rank = 3 * rows - 2,
                .symmetry_count = 12,
                .image = [cells](int symmetry, int cell) { return cells.image(symmetry, cell); },
                .layout = layout_of([cells](int cell) { return cells.centre(cell); })};
  figure.layout.outline = [cells](int cell) { return cells.outline(cell); };
  figure.layout.border = [cells] { return cells.border(); };
  for (int row = 0; row < rows; ++row) figure.row_lengths.push_back(cells.length_of(row));
  return figure;
}

}  // namespace sixfold::board
