// One thread's search of a magic puzzle's units.
#pragma once

#include <memory>

#include "magic/search/route.hpp"
#include "search/engine.hpp"
#include "search/processor.hpp"

namespace sixfold::magic {

// What an engine shares with its workers.
struct Prepared {
  Problem problem;
  Route route;  // empty if the problem is contradictory
  search::Instructions instructions = search::Instructions::portable;
};

std::unique_ptr<search::Worker> make_magic_worker(std::shared_ptr<const Prepared> prepared);

}  // namespace sixfold::magic
