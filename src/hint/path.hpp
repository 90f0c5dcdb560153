// The way from a position to a solution, one step at a time, and the grade that it earns.
#pragma once

#include <cstdint>
#include <vector>

#include "hint/budget.hpp"
#include "hint/position.hpp"

namespace sixfold::hinting {

// Makes up to `how_many` steps on the position, and adds each to `steps` as it is found. `ways` are
// solutions of the position; `knows_all` says that it has no others. With none, the path ends where
// the rules do. Throws Stopped.
void walk(Position& position, std::vector<Picture> ways, bool knows_all, std::uint64_t how_many,
          search::Limits& limits, std::vector<Step>& steps);

// The grade of a position that has this solution and no other, its images apart. The position is
// left as it was. Throws Stopped.
Grade grade_of(Position& position, const Picture& solution, search::Limits& limits);

}  // namespace sixfold::hinting
