// The geometry of an arrangement.
#include "magic/builder/arrangement.hpp"

#include <algorithm>
#include <limits>

#include "board/hexagonal.hpp"
#include "magic/model.hpp"

namespace sixfold::magic {

static_assert(6 * kMaxOrder <= std::numeric_limits<std::uint16_t>::max(),
              "a Crossing must hold the number of any line");

Arrangement::Arrangement(int order, Value sum)
    : order_(order), first_value_(first_value(order, sum).value()), errors_(line_count(), -sum) {
  cells_.reserve(board::hexagon_size(order));
  for (int row = 0; row < rows(); ++row) {
    const auto [begin, end] = steps(row);
    row_offsets_.push_back(size() - crossing(row, begin).falling);
    for (int step = begin; step < end; ++step) {
      const Crossing cell = crossing(row, step);
      add(cell, first_value_ + size());
      cells_.push_back(cell);
    }
  }
}

void Arrangement::list_cells(int line, std::vector<int>& numbers) const {
  const auto [begin, end] = steps(line);
  numbers.resize(end - begin);
  for (int step = begin; step < end; ++step) numbers[step - begin] = number(crossing(line, step));
}

std::vector<Value> Arrangement::values() const {
  std::vector<Value> values(cells_.size());
  for (int rank = 0; rank < size(); ++rank) values[number(cells_[rank])] = first_value_ + rank;
  return values;
}

Crossing Arrangement::crossing(int line, int step) const {
  const int direction = line / rows();
  const int own = line % rows();
  std::array<int, 3> within{};
  within[direction] = own;
  within[(direction + 1) % 3] = step;
  within[(direction + 2) % 3] = 3 * (order_ - 1) - own - step;
  return {static_cast<std::uint16_t>(within[0]), static_cast<std::uint16_t>(rows() + within[1]),
          static_cast<std::uint16_t>(2 * rows() + within[2])};
}

std::pair<int, int> Arrangement::steps(int line) const {
  const int own = line % rows();
  const int begin = std::max(0, order_ - 1 - own);
  return {begin, begin + board::row_length(order_, own)};
}

}  // namespace sixfold::magic
