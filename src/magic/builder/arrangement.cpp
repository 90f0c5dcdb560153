// From a puzzle's lines and values to an arrangement, and back.
#include "magic/builder/arrangement.hpp"

#include <algorithm>
#include <limits>
#include <numeric>

#include "magic/model.hpp"

namespace sixfold::magic {

std::optional<Arrangement> Arrangement::make(Equations equations, int rows,
                                             const std::vector<Value>& values) {
  if (equations.lines.size() > std::numeric_limits<std::uint16_t>::max()) return std::nullopt;
  Arrangement grid;
  grid.rows_ = rows;
  grid.least_ = values.front();
  grid.step_ = common_step(values);
  for (Equation& line : equations.lines) {
    line.total -= grid.least_ * std::ssize(line.slots);
    grid.step_ = std::gcd(grid.step_, line.total);
  }
  // The change that a swap makes to the squared errors must fit a Value.
  constexpr Value kWidestBuiltSpan = 1 << 28;
  const Value span = (values.back() - grid.least_) / grid.step_;
  if (span > kWidestBuiltSpan) return std::nullopt;

  grid.cells_.reserve(values.size());
  for (const Value value : values) {
    grid.cells_.push_back({.slot = grid.size()});
    if (span < std::ssize(values)) continue;
    grid.values_.push_back(static_cast<int>((value - grid.least_) / grid.step_));
  }
  while (3 * grid.order_ * grid.order_ < grid.size()) ++grid.order_;

  grid.errors_.push_back(0);
  for (const Equation& line : equations.lines) {
    Value error = -line.total / grid.step_;
    for (const int slot : line.slots) {
      auto& lines = grid.cells_[slot].lines;
      if (lines.back() != 0) return std::nullopt;
      *std::find(lines.begin(), lines.end(), 0) = static_cast<std::uint16_t>(grid.errors_.size());
      error += grid.value(slot);
    }
    grid.errors_.push_back(error);
  }
  for (const Crossing& cell : grid.cells_) {
    grid.least_apart_ = std::min(grid.least_apart_, 2 * (cell.lines_apart({}) - 1));
  }
  grid.equations_ = std::move(equations);
  return grid;
}

void Arrangement::fill(std::vector<Value>& figure_cells) const {
  for (int rank = 0; rank < size(); ++rank) {
    const int slot = cells_[rank].slot;
    if (slot >= equations_.slot_count()) continue;
    figure_cells[equations_.cells[slot]] = least_ + step_ * value(rank);
  }
}

}  // namespace sixfold::magic
