// The sums that no proof refutes: of a hexagon's consecutive values, or where the values fix none.
#pragma once

#include <optional>
#include <span>
#include <string>

#include "board/figure.hpp"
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

// The rising sums without those at either end that a checked proof rules out. The puzzle is
// completed, and has an open sum. A limit may leave more of them.
std::span<const Value> unrefuted_sums(const board::Figure& figure, MagicPuzzle puzzle,
                                      std::span<const Value> sums, const search::Limits& limits);

}  // namespace sixfold::magic
