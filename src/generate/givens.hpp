// Chooses which cells of a solution a puzzle gives away, for either kind of puzzle.
#pragma once

#include "hint/budget.hpp"
#include "hint/position.hpp"
#include "search/random.hpp"

namespace sixfold::design {

// Applies the rules up to this difficulty until they give no more, or fill the cell `goal`.
void deduce_onward(Position& position, Scratch& scratch, Difficulty hardest, int goal,
                   Budget& budget);

// Empties a full position down to givens that leave it one solution, aiming for the request's
// difficulty (medium, if it has none) and number of givens. It may miss them.
void choose_givens(Position& position, const Request& request, search::Random& random,
                   Budget& budget);

// Whether the position has this difficulty and these givens, where the request names them.
bool suits(const Position& position, const Grade& grade, const Request& request);

// The puzzle that a position with one solution poses, with that solution and its grade.
Design design_of(Position& position, const Picture& solution, Budget& budget);

}  // namespace sixfold::design
