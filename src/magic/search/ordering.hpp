// Chooses the order in which the search fills slots.
#pragma once

#include <span>
#include <vector>

#include "magic/search/problem.hpp"
#include "search/limits.hpp"

namespace sixfold::magic {

struct Ordering {
  std::vector<int> slots;     // one for each level
  std::vector<double> nodes;  // expected at each level
  double cost = 0;            // of the whole tree, in nodes
};

// Starts with those of `first` that are not forced by then, and spends a small share of what the
// search is expected to take. A pure function of the problem and `first`, unless a limit is
// reached.
Ordering choose_ordering(const Problem& problem, std::span<const int> first,
                         const search::Limits* limits);

}  // namespace sixfold::magic
