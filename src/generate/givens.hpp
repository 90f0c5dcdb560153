// Chooses which cells of a solution a puzzle gives away, for either kind of puzzle.
#pragma once

#include "hint/budget.hpp"
#include "hint/position.hpp"
#include "search/random.hpp"

namespace sixfold::generating {

// The numbers below `count`, in a random order.
std::vector<int> shuffled(int count, search::Random& random);

// Applies the rules up to this difficulty until they give no more, or fill the cell `goal`.
void deduce_onward(hinting::Position& position, hinting::Scratch& scratch, Difficulty hardest,
                   int goal, hinting::Budget& budget);

// Empties a full position down to givens that leave it one solution, aiming for the request's
// difficulty (medium, if it has none) and number of givens. It may miss them.
void choose_givens(hinting::Position& position, const Request& request, search::Random& random,
                   hinting::Budget& budget);

// The puzzle that a position with one solution poses, with that solution and its grade.
Design design_of(hinting::Position& position, const hinting::Picture& solution,
                 hinting::Budget& budget);

}  // namespace sixfold::generating
