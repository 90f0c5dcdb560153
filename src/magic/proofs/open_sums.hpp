// The sums that are worth searching where the values fix none.
#pragma once

#include <span>

#include "magic/model.hpp"
#include "search/limits.hpp"

namespace sixfold::magic {

// The rising sums without those at either end that a checked proof rules out. The puzzle is
// completed, and has an open sum. A limit may leave more of them.
std::span<const Value> unrefuted_sums(const board::Figure& figure, MagicPuzzle puzzle,
                                      std::span<const Value> sums, const search::Limits& limits);

}  // namespace sixfold::magic
