// What a magic puzzle means: its values, its sum and its symmetries.
#pragma once

#include <algorithm>
#include <optional>
#include <vector>

#include "board/figure.hpp"
#include "sixfold/puzzle.hpp"

namespace sixfold::magic {

inline constexpr int kMaxOrder = 1500;
// Small enough that the total of a whole grid fits a Value, with room to spare.
inline constexpr Value kMaxValue = 100'000'000'000;

inline constexpr int kAbsent = -1;

// The puzzle with its defaults filled in, which everything else here expects: `givens` has an entry
// for each cell, and `values` is sorted. `values` stays empty only where a sum was asked for that
// no consecutive integers give; `sum` stays unset only where the values' total does not divide
// among the rows. A stated sum is kept even if the values contradict it. Throws InputError if
// malformed.
MagicPuzzle completed(MagicPuzzle puzzle);

// The puzzle's figure, which is cheap to make. The puzzle need not be completed, but its order must
// be within the limits.
board::Figure figure_of(const MagicPuzzle& puzzle);

// For hexagons: the first of the consecutive values whose lines add up to `sum`.
std::optional<Value> first_value(int order, Value sum);

// How many lines share the whole total between them, as the rows do; none if no such are known.
std::optional<int> partition_size(const board::Figure& figure);

// The sum that each line must have, if the values fix a whole one.
std::optional<Value> implied_sum(const board::Figure& figure, const std::vector<Value>& values);
inline std::optional<Value> implied_sum(int order, const std::vector<Value>& values) {
  return implied_sum(board::hexagon_figure(order), values);
}

bool is_consecutive(const std::vector<Value>& sorted_values);
bool has_givens(const MagicPuzzle& puzzle);

// Those of the figure's symmetries that move no given.
std::vector<int> symmetries_of(const board::Figure& figure, const MagicPuzzle& puzzle);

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
