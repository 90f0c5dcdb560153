// The builder's stage for values with gaps, where the tabu search finds too few swaps.
#pragma once

#include <cstdint>

#include "magic/builder/arrangement.hpp"
#include "magic/builder/meter.hpp"
#include "search/random.hpp"

namespace sixfold::magic {

// Whether it made every line exact, in about this many moves. More `strength`, from 1 up, suits
// wider gaps and cells on more lines.
bool descend_with_multipliers(Arrangement& grid, std::int64_t moves, int strength,
                              search::Random& random, MoveMeter& meter);

}  // namespace sixfold::magic
