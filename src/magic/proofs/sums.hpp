// The sums of a hexagon's consecutive values that no proof refutes.
#pragma once

#include <optional>
#include <string>

#include "search/limits.hpp"
#include "sixfold/solve.hpp"

namespace sixfold::magic {

// Of a hexagon, where consecutive values give only sums that are multiples of the number of cells.
struct SumRange {
  // The largest sum that no proof refutes; none if all are refuted, or if `proof` is absent too,
  // none is. Its negative is the smallest.
  std::optional<Value> largest_open;
  std::optional<Result> proof;  // against the next sum, which holds for all beyond it too
};

SumRange sum_range(int order, const search::Limits& limits);

// For a hexagon whose sum falls between this multiple of its cells and the next: a space and a
// sentence that names the nearest values which are not refuted too. Empty if there are none.
std::string nearest_ranges(const MagicPuzzle& puzzle, Value multiple);

}  // namespace sixfold::magic
