// A plain solver for magic hexagons, which shares nothing with the search, not even the lines.
#pragma once

#include <algorithm>
#include <set>
#include <vector>

#include "sixfold/puzzle.hpp"

namespace sixfold::testing {

using Grid = std::vector<Value>;

// In a rhombus of rows x rows places, the hexagon is where the third coordinate is in range.
inline std::vector<std::vector<int>> plain_hexagon_lines(int order) {
  const int rows = 2 * order - 1;
  std::vector<std::vector<int>> lines(3 * rows);
  int cell = 0;
  for (int row = 0; row < rows; ++row) {
    for (int column = 0; column < rows; ++column) {
      const int third = row + column - (order - 1);
      if (third < 0 || third >= rows) continue;
      for (const int line : {row, rows + column, 2 * rows + third}) lines[line].push_back(cell);
      ++cell;
    }
  }
  return lines;
}

// Always fills a cell of the line with the fewest empty ones, trying each unused value.
class PlainMagicSolver {
 public:
  // The puzzle must have its values, its sum, and an entry in `givens` for each cell.
  explicit PlainMagicSolver(const MagicPuzzle& puzzle)
      : PlainMagicSolver(puzzle, plain_hexagon_lines(puzzle.order)) {}
  PlainMagicSolver(const MagicPuzzle& puzzle, std::vector<std::vector<int>> lines)
      : lines_(std::move(lines)),
        values_(puzzle.values),
        used_(values_.size()),
        grid_(values_.size()),
        filled_(values_.size()),
        lines_of_(values_.size()),
        missing_(lines_.size(), *puzzle.sum) {
    for (int line = 0; line < lines_.size(); ++line) {
      empty_.push_back(static_cast<int>(lines_[line].size()));
      for (const int cell : lines_[line]) lines_of_[cell].push_back(line);
    }
    for (int cell = 0; cell < grid_.size(); ++cell) {
      if (puzzle.givens[cell] && !fill(cell, rank_of(*puzzle.givens[cell]))) return;
    }
    search();
  }

  // Every solution, with all its images.
  const std::set<Grid>& solutions() const { return solutions_; }

 private:
  int rank_of(Value value) const {
    return static_cast<int>(std::find(values_.begin(), values_.end(), value) - values_.begin());
  }

  bool fill(int cell, int rank) {
    if (rank == values_.size() || used_[rank]) return false;
    for (const int line : lines_of_[cell]) {
      if (empty_[line] == 1 && missing_[line] != values_[rank]) return false;
    }
    grid_[cell] = values_[rank];
    change(cell, rank, 1);
    return true;
  }

  void change(int cell, int rank, int times) {
    used_[rank] += times;
    filled_[cell] += times;
    for (const int line : lines_of_[cell]) {
      empty_[line] -= times;
      missing_[line] -= times * values_[rank];
    }
  }

  void search() {
    int best = -1;
    for (int line = 0; line < lines_.size(); ++line) {
      if (empty_[line] > 0 && (best < 0 || empty_[line] < empty_[best])) best = line;
    }
    if (best < 0) {
      solutions_.insert(grid_);
      return;
    }
    const int cell = *std::find_if(lines_[best].begin(), lines_[best].end(),
                                   [this](int each) { return filled_[each] == 0; });
    const bool forced = empty_[best] == 1;
    const int first = forced ? rank_of(missing_[best]) : 0;
    const int end = forced ? first + 1 : static_cast<int>(values_.size());
    for (int rank = first; rank < end; ++rank) {
      if (!fill(cell, rank)) continue;
      search();
      change(cell, rank, -1);
    }
  }

  std::vector<std::vector<int>> lines_;
  std::vector<Value> values_;
  std::vector<int> used_;
  Grid grid_;
  std::vector<int> filled_;
  std::vector<std::vector<int>> lines_of_;
  std::vector<Value> missing_;
  std::vector<int> empty_;
  std::set<Grid> solutions_;
};

inline std::set<Grid> plain_magic_solutions(const MagicPuzzle& puzzle) {
  return PlainMagicSolver(puzzle).solutions();
}

}  // namespace sixfold::testing
