// Chooses the order in which the search fills slots.
#pragma once

#include <span>

#include "magic/search/plan.hpp"
#include "search/limits.hpp"

namespace sixfold::magic {

// The plan that the puzzle's own units follow, with leaders that prune early. Spends a small share
// of what the search is expected to take. A pure function of the problem, unless a limit is
// reached.
Plan choose_plan(const Problem& problem, const search::Limits& limits);

// For a unit made elsewhere: it starts with those slots of `first` that are not forced by then.
Plan plan_starting_with(const Problem& problem, std::span<const int> first,
                        std::span<const int> leaders);

}  // namespace sixfold::magic
