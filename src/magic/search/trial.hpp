// Tries a plan out: the kernel searches below a sample of its nodes. That is slower than a
// forecast, but errs by only a tenth or so, and sees what symmetries prune.
#pragma once

#include "magic/search/plan.hpp"
#include "search/processor.hpp"

namespace sixfold::magic {

// About what one trial takes, in the unit of Problem::node_cost.
inline constexpr double kEffortOfTrial = 2e6;

// Of the whole search, in nodes; infinite if no kernel suits the plan. The same on every machine.
double tried_cost(const Problem& problem, const Plan& plan, search::Instructions instructions);

}  // namespace sixfold::magic
