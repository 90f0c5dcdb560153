// Improves a planting one edge at a time, where drawing again at random would rarely succeed.
#pragma once

#include <optional>
#include <span>

#include "generate/tiles/planting.hpp"
#include "hint/budget.hpp"

namespace sixfold::generating {

// Changes edges until the set, with these pegs given, is proved to have one solution, and returns
// that solution as the search found it. Nothing if it stops improving or the proof is too long.
std::optional<Solution> make_unique(Planting& planting, std::span<const int> given_pegs,
                                    search::Random& random, hinting::Budget& budget);

// Changes edges until the rules up to this difficulty finish the board from the given pegs.
bool make_deducible(Planting& planting, std::span<const int> given_pegs, Difficulty hardest,
                    search::Random& random, hinting::Budget& budget);

}  // namespace sixfold::generating
