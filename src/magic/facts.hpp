// What can be said of a magic puzzle without searching it.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "magic/algebra/relations.hpp"
#include "magic/proofs/sums.hpp"
#include "magic/search/whole_group.hpp"
#include "magic/sums.hpp"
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
  int lines = 0;
  std::optional<Value> total;           // of the values, if there are any
  std::optional<SumEquation> equation;  // where they fix the sum
  Count symmetries = 1;                 // that move no given
  std::optional<WholeGroupFacts> whole_group;
  LargeNumber arrangements;  // of the unused values in the empty cells
  LargeNumber distinct_arrangements;
  std::optional<int> free_cells;       // of the empty board, for one sum
  std::optional<int> free_cells_left;  // with the givens, where those are consistent and few enough
  board::Figure figure;                // with the line of all its cells, where that tells more
  std::vector<Relation> relations;     // among the lines of that; none above kMostLetteredCells
  SumRange sums;
  // Where the sum is open and the sums can be listed: from the least to the greatest that is not
  // refuted.
  std::optional<std::vector<Value>> open_sums;
};

// Beyond this, a board of letters is wider than a screen.
inline constexpr int kMostLetteredCells = 400;

// The puzzle must be completed. Nothing if a limit is reached.
std::optional<Facts> facts_of(const MagicPuzzle& puzzle, const search::Limits& limits);
}  // namespace sixfold::magic
