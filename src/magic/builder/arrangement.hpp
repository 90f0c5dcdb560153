// The builder's state: consecutive values on the grid, and how far each line is from the sum.
#pragma once

#include <array>
#include <cstdint>
#include <utility>
#include <vector>

#include "sixfold/puzzle.hpp"

namespace sixfold::magic {

// A cell, named by its three lines. With `rows` lines in each direction, the rows are lines 0 to
// rows - 1 from the top, and the two slanting directions follow. Counted within their directions,
// a cell's three lines total 3 * (order - 1).
struct Crossing {
  std::uint16_t row, falling, rising;

  std::array<int, 3> lines() const { return {row, falling, rising}; }
  bool shares_slant(Crossing other) const {
    return falling == other.falling || rising == other.rising;
  }
};

// A value's rank is its place among the values, from 0 for the least. Cells are stored by rank,
// because the useful swaps are those of near values.
//
// Invariant: each cell has one rank, and error(line) is the line's total less the sum.
class Arrangement {
 public:
  // The values rise in reading order. Consecutive values must give the sum.
  Arrangement(int order, Value sum);

  int order() const { return order_; }
  int rows() const { return 2 * order_ - 1; }
  int line_count() const { return 3 * rows(); }
  int size() const { return static_cast<int>(cells_.size()); }

  const Crossing& cell(int rank) const { return cells_[rank]; }
  Value error(int line) const { return errors_[line]; }

  // The cell's number in reading order.
  int number(Crossing cell) const { return row_offsets_[cell.row] + cell.falling; }
  // Replaces `numbers` with those of the line's cells.
  void list_cells(int line, std::vector<int>& numbers) const;
  // The values in reading order.
  std::vector<Value> values() const;

  // Gives `rank` to `cell`. The caller restores the invariant by giving `cell`'s old rank away.
  void assign(int rank, Crossing cell) {
    add(cells_[rank], -rank);
    add(cell, rank);
    cells_[rank] = cell;
  }

  void swap_ranks(int first, int second) {
    add(cells_[first], second - first);
    add(cells_[second], first - second);
    std::swap(cells_[first], cells_[second]);
  }

 private:
  void add(Crossing cell, Value amount) {
    for (const int line : cell.lines()) errors_[line] += amount;
  }

  // The cell at `step` along a line, where steps are the lines of the next direction.
  Crossing crossing(int line, int step) const;
  // The first step of a line, and one past its last.
  std::pair<int, int> steps(int line) const;

  int order_;
  Value first_value_;
  std::vector<Crossing> cells_;
  std::vector<Value> errors_;
  std::vector<int> row_offsets_;
};

}  // namespace sixfold::magic
