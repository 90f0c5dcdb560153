// The builder's state: the unused values in the empty cells, and how far each line is from its sum.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstring>
#include <optional>
#include <utility>
#include <vector>

#include "magic/algebra/equations.hpp"

namespace sixfold::magic {

// An empty cell and its lines, rising. Lines are numbered from 1, and 0 fills the unused places.
struct Crossing {
  static constexpr int kMostLines = 4;

  std::array<std::uint16_t, kMostLines> lines{};
  int slot = 0;

  int row() const { return lines[0]; }

  // The lines that a swap of the two cells changes.
  int lines_apart(const Crossing& other) const {
    using Lanes = std::int16_t __attribute__((vector_size(sizeof(lines))));
    Lanes own;
    std::memcpy(&own, lines.data(), sizeof(own));
    Lanes others;
    std::memcpy(&others, other.lines.data(), sizeof(others));
    // A comparison gives -1 in each lane where it holds.
    const Lanes shared =
        (own == others[0]) | (own == others[1]) | (own == others[2]) | (own == others[3]);
    const Lanes apart = ((own != 0) & (shared | 1)) - (others != 0);
    return apart[0] + apart[1] + apart[2] + apart[3];
  }
};

// A value's rank is its place among the values, from 0 for the least. Cells are stored by rank,
// because the useful swaps are those of near values. A value that is to spare has a cell on no
// line. Values are shifted to start at 0 and divided by their common step, so any progression is 0,
// 1, ...
//
// Invariant: each cell has one rank, and error(line) is the line's total less its sum.
class Arrangement {
 public:
  // The values, which rise, go in the slots in order. The first `rows` lines share no cell.
  // Nothing if the lines or the values do not fit the types here.
  static std::optional<Arrangement> make(Equations equations, int rows,
                                         const std::vector<Value>& values);

  int size() const { return static_cast<int>(cells_.size()); }
  // That of the hexagon with about as many cells, by which efforts are measured out.
  int order() const { return order_; }
  int rows() const { return rows_; }
  int last_line() const { return static_cast<int>(equations_.lines.size()); }
  const Equation& line(int line) const { return equations_.lines[line - 1]; }

  const Crossing& cell(int rank) const { return cells_[rank]; }
  Value value(int rank) const { return values_.empty() ? rank : values_[rank]; }
  double mean_gap() const { return static_cast<double>(value(size() - 1)) / (size() - 1); }
  // A floor under Crossing::lines_apart for cells that share at most one line.
  int least_apart() const { return least_apart_; }
  Value error(int line) const { return errors_[line]; }
  Value total_error(const Crossing& cell) const {
    return errors_[cell.lines[0]] + errors_[cell.lines[1]] + errors_[cell.lines[2]] +
           errors_[cell.lines[3]];
  }

  bool is_exact() const {
    return std::all_of(errors_.begin(), errors_.end(), [](Value error) { return error == 0; });
  }

  // A link is a pair of consecutive ranks in one row. How many more a swap would leave.
  int links_gained(int low, int high) const {
    const int low_row = cells_[low].row();
    const int high_row = cells_[high].row();
    const auto gain = [&](int next) {
      if (next < 0 || next == size() || next == low || next == high) return 0;
      return (cells_[next].row() == high_row) - (cells_[next].row() == low_row);
    };
    return gain(low - 1) + gain(low + 1) - gain(high - 1) - gain(high + 1);
  }

  // Writes the values, as they were given to `make`, in their cells of the figure.
  void fill(std::vector<Value>& figure_cells) const;

  // Gives `rank` to `cell`. The caller restores the invariant by giving `cell`'s old rank away.
  void assign(int rank, Crossing cell) {
    add(cells_[rank], -value(rank));
    add(cell, value(rank));
    cells_[rank] = cell;
  }

  void swap_ranks(int first, int second) {
    add(cells_[first], value(second) - value(first));
    add(cells_[second], value(first) - value(second));
    std::swap(cells_[first], cells_[second]);
  }

 private:
  Arrangement() = default;

  void add(const Crossing& cell, Value amount) {
    for (const int line : cell.lines) {
      if (line != 0) errors_[line] += amount;
    }
  }

  Equations equations_;
  int rows_ = 0;
  int order_ = 1;
  Value least_ = 0;
  Value step_ = 0;
  int least_apart_ = 2 * Crossing::kMostLines;
  std::vector<int> values_;  // none if they are consecutive
  std::vector<Crossing> cells_;
  std::vector<Value> errors_;
};

}  // namespace sixfold::magic
