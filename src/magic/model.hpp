// What a magic puzzle means: its values, its sum and its symmetries.
#pragma once

#include <optional>
#include <vector>

#include "board/figure.hpp"
#include "sixfold/puzzle.hpp"

namespace sixfold::magic {

inline constexpr int kMaxOrder = 1500;
// Small enough that the total of a whole grid fits a Value, with room to spare.
inline constexpr Value kMaxValue = 100'000'000'000;

// The puzzle with its defaults filled in, which everything else here expects: `givens` has an entry
// for each cell, and `values` is sorted. `values` stays empty only where a sum was asked for that
// no consecutive integers give; `sum` stays unset only where the values' total does not divide
// among the rows. A stated sum is kept even if the values contradict it. Throws InputError if
// malformed.
MagicPuzzle completed(MagicPuzzle puzzle);

// The puzzle's figure, which is cheap to make. The puzzle need not be completed, but its order must
// be within the limits.
board::Figure figure_of(const MagicPuzzle& puzzle);

// The first of the consecutive values whose lines add up to `sum`.
std::optional<Value> first_value(int order, Value sum);

// The sum that each line must have, given the values.
std::optional<Value> implied_sum(int order, const std::vector<Value>& values);

bool is_consecutive(const std::vector<Value>& sorted_values);
bool has_givens(const MagicPuzzle& puzzle);

// The board's lines, with those of its symmetries that move no given.
board::LineSystem line_system(const MagicPuzzle& puzzle);

}  // namespace sixfold::magic
