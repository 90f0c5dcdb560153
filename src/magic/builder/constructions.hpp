// The classical constructions of magic squares, which take no search at any order.
#pragma once

#include <optional>
#include <vector>

#include "search/random.hpp"
#include "sixfold/puzzle.hpp"

namespace sixfold::magic {

// A solution of a completed puzzle that is not refuted, if it is an empty square of order 6 or more
// whose values rise in equal steps.
std::optional<std::vector<Value>> constructed_square(const MagicPuzzle& puzzle,
                                                     search::Random& random);

}  // namespace sixfold::magic
