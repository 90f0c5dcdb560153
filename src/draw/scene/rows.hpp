// Equal pieces in rows, with a gap between them.
#pragma once

#include <algorithm>
#include <cmath>

#include "draw/scene/geometry.hpp"

namespace sixfold::draw {

class Rows {
 public:
  // The outline lies about the piece's centre. With `nested`, triangles point up and down by turns.
  Rows(const Path& outline, double gap, bool nested = true)
      : box_(bounds(outline)),
        alternate_(nested && outline.size() == 3),
        pitch_{alternate_ ? box_.width() / 2 + gap * 2 / std::sqrt(3.0) : box_.width() + gap,
               box_.height() + gap} {}

  // How many fit.
  int columns(double width) const { return count(width - box_.width(), pitch_.x); }
  int rows(double height) const { return count(height - box_.height(), pitch_.y); }
  // What so many take.
  double width(int columns) const { return box_.width() + (columns - 1) * pitch_.x; }
  double height(int rows) const { return box_.height() + (rows - 1) * pitch_.y; }

  bool is_upside_down(int column) const { return alternate_ && column % 2 == 1; }
  Point centre(int column, int row) const {
    return Point{column * pitch_.x, row * pitch_.y} +
           (is_upside_down(column) ? box_.high : box_.low * -1);
  }

 private:
  static int count(double spare, double pitch) {
    constexpr double kTolerance = 1e-6;
    return std::max(0, static_cast<int>(std::floor(spare / pitch + kTolerance)) + 1);
  }

  Box box_;
  bool alternate_;
  Point pitch_;
};

}  // namespace sixfold::draw
