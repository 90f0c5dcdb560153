// A plan, with how each of its levels is searched.
#pragma once

#include <span>
#include <vector>

#include "magic/search/plan.hpp"
#include "search/limits.hpp"

namespace sixfold::magic {

struct Route {
  Plan plan;
  std::vector<int> leaders;  // slots
  // Above this level choices are tried by promise, and from it on by rising number. So the order
  // of solutions does not depend on how the work is cut up.
  int plain_from = 0;
};

// The route that the puzzle's own units follow, with leaders that prune early.
Route own_route(const Problem& problem, const search::Limits& limits);

// A route for a unit made elsewhere, which starts with the slots of `first`.
Route foreign_route(const Problem& problem, std::span<const int> first,
                    std::span<const int> leaders);

}  // namespace sixfold::magic
