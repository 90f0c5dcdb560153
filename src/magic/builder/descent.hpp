// The builder's first stage: from a random grid to one whose lines are all near the sum.
#pragma once

#include "magic/builder/arrangement.hpp"
#include "magic/builder/meter.hpp"
#include "search/random.hpp"

namespace sixfold::magic {

// Shuffles the values, then swaps them while that lowers the total of the squared line errors.
void shuffle_and_descend(Arrangement& grid, search::Random& random, MoveMeter& meter);

}  // namespace sixfold::magic
