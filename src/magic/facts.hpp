// What can be said of a magic puzzle without searching it.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "magic/algebra/relations.hpp"
#include "magic/proofs/sums.hpp"
#include "search/limits.hpp"
#include "sixfold/solve.hpp"

namespace sixfold::magic {

// About mantissa * 10^exponent, with a mantissa from 1 to below 10.
struct LargeNumber {
  std::optional<Count> exact;  // unless it would fill a page
  double mantissa = 1;
  std::int64_t exponent = 0;
};

struct Facts {
  std::int64_t cells = 0;
  std::int64_t empty_cells = 0;
  std::optional<Value> total;  // of the values, if there are any
  int symmetries = 1;          // that move no given
  LargeNumber arrangements;    // of the unused values in the empty cells
  LargeNumber distinct_arrangements;
  int free_cells = 0;                  // of the empty board
  std::optional<int> free_cells_left;  // with the givens, where those are consistent and few enough
  std::vector<board::Line> lines;
  std::vector<Relation> relations;  // none above kLargestLetteredOrder
  SumRange sums;
};

// Beyond this, a board of letters is wider than a screen.
inline constexpr int kLargestLetteredOrder = 12;

// The puzzle must be completed. Nothing if a limit is reached.
std::optional<Facts> facts_of(const MagicPuzzle& puzzle, const search::Limits& limits);
inline Facts facts_of(const MagicPuzzle& puzzle) { return *facts_of(puzzle, search::Limits()); }

}  // namespace sixfold::magic
