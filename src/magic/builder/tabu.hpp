// The builder's last stage: a tabu search that removes the few errors left.
#pragma once

#include "magic/builder/arrangement.hpp"
#include "magic/builder/meter.hpp"
#include "search/random.hpp"

namespace sixfold::magic {

// Whether it made every line exact. It gives up after `patience` steps without a new least error.
bool tabu_search(Arrangement& grid, int patience, search::Random& random, MoveMeter& meter);

}  // namespace sixfold::magic
