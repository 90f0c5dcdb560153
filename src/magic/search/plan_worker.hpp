// Turns a unit into a place in a plan's tree, searches below it depth first, and turns the rest of
// the path into units.
#pragma once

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

}  // namespace sixfold::magic
