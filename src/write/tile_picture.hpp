// A tile board drawn in characters.
#pragma once

#include <span>
#include <string>

#include "sixfold/puzzle.hpp"

namespace sixfold::writing {

// Every peg with its number, and each placed tile with its name and its labels along the edges.
std::string tile_picture(const TilePuzzle& puzzle, std::span<const Placement> placements);

}  // namespace sixfold::writing
