// Trying things out, as a person does when no rule helps: always in a tight place, going back at
// each dead end. It gives the cases of a hint, and measures how hard a set of tiles is.
#pragma once

#include <string>
#include <vector>

#include "hint/budget.hpp"
#include "hint/position.hpp"

namespace sixfold::hinting {

// How each candidate of the cell goes wrong, but for those that one of the `ways` has there. The
// position has no other solutions. None if that takes more than the budget, or if they are too many
// to read. Throws Stopped.
std::vector<std::string> failing_cases(Position& position, int cell,
                                       const std::vector<Picture>& ways, Budget& budget);

// How many pieces a person can expect to take back on the way to the one solution, up to `most`.
// Throws Stopped.
int expected_tries(Position& position, const Picture& solution, int most, search::Limits& limits);

}  // namespace sixfold::hinting
