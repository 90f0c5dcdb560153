// What the reader and the writer of magic figures agree on.
#pragma once

#include <algorithm>

#include "sixfold/puzzle.hpp"

namespace sixfold::notation {

// The order of the cells of the user's own figure, unless `cell:` lists them all: A, B, ... Z, AA.
inline bool is_earlier_name(std::string_view left, std::string_view right) {
  return std::pair(left.size(), left) < std::pair(right.size(), right);
}

// Whether a completed puzzle has more zeros than its values allow: they may be empty cells.
inline bool zeros_are_doubtful(const MagicPuzzle& puzzle) {
  const bool is_value =
      puzzle.values.empty() || std::binary_search(puzzle.values.begin(), puzzle.values.end(), 0);
  return std::count(puzzle.givens.begin(), puzzle.givens.end(), Value{0}) > (is_value ? 1 : 0);
}

}  // namespace sixfold::notation
