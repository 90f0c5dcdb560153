// Checks proofs of impossibility. It takes the figure as the statement of the rules, and shares no
// other code with what finds them.
#pragma once

#include <cstdint>
#include <span>

#include "board/figure.hpp"
#include "sixfold/puzzle.hpp"

namespace sixfold::magic {

// Whether the completed puzzle's values and givens contradict each other, or its lines add up, with
// these weights, to an equation that no filling can meet.
bool proves_unsolvable(const board::Figure& figure, const MagicPuzzle& puzzle,
                       std::span<const std::int64_t> weights);

}  // namespace sixfold::magic
