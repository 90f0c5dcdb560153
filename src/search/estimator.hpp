// Estimates a count, and its cost, without finishing it.
#pragma once

#include "search/engine.hpp"
#include "search/limits.hpp"

namespace sixfold::search {

// The node limit, if there is one, is the budget; a time limit shrinks it, and the stop flag ends
// it.
Estimate estimate(const Engine& engine, Limits& limits);

}  // namespace sixfold::search
