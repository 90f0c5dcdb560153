// What a magic puzzle means: its values, its sum and its symmetries.
#pragma once

#include <algorithm>
#include <optional>
#include <vector>

#include "board/figure.hpp"
#include "sixfold/puzzle.hpp"

namespace sixfold::magic {

inline constexpr int kMaxOrder = 1500;
// Of the user's own figure, and of the lines that are added to a built-in one.
inline constexpr int kMostOwnCells = 512;
inline constexpr int kMostStatedLines = 1024;
inline constexpr Value kLargestSum = kLargestValue * 2 * kMaxOrder;

inline constexpr int kAbsent = -1;

// The puzzle with its defaults filled in, which everything else here expects: `givens` has an entry
// for each cell, `values` is sorted, and `pool` is set only if values are left over. `values` stays
// empty only where a hexagon has a sum that no consecutive integers give. `sum` stays unset where
// the values fix no whole one, or no line has the common sum. A stated sum is kept even if the
// values contradict it. Throws InputError if malformed.
MagicPuzzle completed(MagicPuzzle puzzle);

// The puzzle's figure, which is cheap to make. The puzzle need not be completed. Throws InputError
// if its order, cells or lines are malformed.
board::Figure figure_of(const MagicPuzzle& puzzle);

// "a square of order 4", "a star of 6 points" or "this figure".
std::string figure_phrase(const MagicPuzzle& puzzle);
// Whether the user's own figure may have a cell of this name.
bool is_cell_name(std::string_view name);

// With no other lines and no pool: the puzzle of the first release.
bool is_plain_hexagon(const MagicPuzzle& puzzle);

// For hexagons: the first of the consecutive values whose lines add up to `sum`.
std::optional<Value> first_value(int order, Value sum);

Value total_of(const std::vector<Value>& values);
bool is_consecutive(const std::vector<Value>& sorted_values);
// The greatest step by which all the values differ; 1 for a single value.
Value common_step(const std::vector<Value>& values);
bool is_progression(const std::vector<Value>& sorted_values);

bool has_givens(const MagicPuzzle& puzzle);
std::vector<int> given_cells(const MagicPuzzle& puzzle);
// Those that are not given, rising.
std::vector<Value> unused_values(const MagicPuzzle& puzzle);

// A number's place among different rising ones, or kAbsent.
template <typename Integer>
int rank_among(const std::vector<Integer>& sorted, Integer number) {
  if (sorted.empty() || number < sorted.front() || number > sorted.back()) return kAbsent;
  if (sorted.back() - sorted.front() + 1 == std::ssize(sorted))
    return static_cast<int>(number - sorted.front());
  const auto found = std::lower_bound(sorted.begin(), sorted.end(), number);
  return *found == number ? static_cast<int>(found - sorted.begin()) : kAbsent;
}

}  // namespace sixfold::magic
