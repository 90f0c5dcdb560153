// Judges magic figures from the rules alone. It takes the figure as their statement, and shares no
// code with the search or the builder, so that a fault in one of them cannot hide from it.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "magic/model.hpp"
#include "sixfold/solve.hpp"

namespace sixfold::magic {

// All that is wrong with the givens and these entries (one for each cell, or none) together;
// nothing if they solve the puzzle, which must be completed.
std::vector<Fault> find_faults(const MagicPuzzle& puzzle,
                               std::span<const std::optional<Value>> entries);

bool accepts(const board::Figure& figure, const MagicPuzzle& puzzle,
             std::span<const Value> solution);

}  // namespace sixfold::magic
