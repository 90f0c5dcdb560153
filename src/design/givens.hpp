// Chooses which cells of a solution a puzzle gives away, for either kind of puzzle.
#pragma once

#include <optional>

#include "design/budget.hpp"
#include "design/position.hpp"
#include "search/random.hpp"

namespace sixfold::design {

// How many cells are filled once the rules up to this difficulty give no more.
int reach(Position& position, Difficulty hardest, Budget& budget);

// Empties a full position down to givens that leave it one solution, aiming for the request's
// difficulty (medium, if it has none) and number of givens. It may miss them.
void choose_givens(Position& position, const Request& request, search::Random& random,
                   Budget& budget);

// Whether the position has this difficulty and these givens, where the request names them.
bool suits(const Position& position, const Grade& grade, const Request& request);

// The puzzle that a position with one solution poses, with that solution and its grade.
Design design_of(Position& position, const Picture& solution, Budget& budget);

}  // namespace sixfold::design
