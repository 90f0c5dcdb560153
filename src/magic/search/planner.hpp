// Chooses the order in which the search fills slots.
#pragma once

#include <functional>
#include <span>

#include "magic/search/plan.hpp"
#include "search/limits.hpp"
#include "search/processor.hpp"

namespace sixfold::magic {

// The plan that the puzzle's own units follow, with leaders that prune early. Spends a small share
// of what the search is expected to take. A pure function of the problem, unless a limit is
// reached.
Plan choose_plan(const Problem& problem, const search::Limits& limits);

// Whether its search is so long that trying other plans out is worth the time.
bool deserves_trials(const Problem& problem, const Plan& plan);

// Of the whole search, in nodes; infinite if no kernel suits the plan. The same on every machine.
double tried_cost(const Problem& problem, const Plan& plan, search::Instructions instructions);

// The plan for units of the whole group, given that of the others. Also a pure function of the
// problem; `between_steps` may throw to end it.
Plan plan_for_counting(const Problem& problem, const Plan& plain, search::Instructions instructions,
                       const std::function<void()>& between_steps);

// For a unit made elsewhere: it starts with those slots of `first` that are not forced by then.
Plan plan_starting_with(const Problem& problem, std::span<const int> first,
                        std::span<const int> leaders);

}  // namespace sixfold::magic
