// The two searches behind `make_engine`: for one sum, and for every sum.
#pragma once

#include <functional>
#include <memory>

#include "magic/search/plan.hpp"
#include "magic/search/problem.hpp"
#include "search/engine.hpp"
#include "search/processor.hpp"

namespace sixfold::magic {

// What the workers share for one kind of unit.
struct Prepared {
  Problem problem;
  Plan plan;  // empty if the problem is contradictory
  search::Instructions instructions = search::Instructions::baseline;

  search::Unit root() const {
    search::Unit unit{.whole_group = problem.hidden != nullptr};
    for (const int slot : plan.leaders) unit.leaders.push_back(problem.cells[slot]);
    return unit;
  }
};

// `plain` is the kind without hidden symmetries, and may be `prepared`. Both must outlive the
// worker.
std::unique_ptr<search::Worker> make_plan_worker(const Prepared& prepared, const Prepared& plain);

struct MagicSearch {
  search::Unit root;
  std::function<std::unique_ptr<search::Worker>()> make_worker;  // which may outlive this
  Count symmetry_count;
  int node_cost = 1;
  std::optional<std::size_t> sum_count;  // the choices of one more cell, where the sum is open
};

MagicSearch search_of_one_sum(Problem problem, const search::Limits& limits,
                              search::Instructions instructions);
MagicSearch search_of_every_sum(const board::Figure& figure, const MagicPuzzle& puzzle,
                                const search::Limits& limits, search::Instructions instructions);

// The ranks of those listed sums that no bound rules out. The middle ones, which have the most
// solutions, come first.
std::vector<int> sums_in_search_order(const board::Figure& figure, const MagicPuzzle& puzzle,
                                      std::span<const Value> sums, const search::Limits& limits);

}  // namespace sixfold::magic
