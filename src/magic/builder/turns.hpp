// Chooses how a magic puzzle's solutions are found. Where a few are wanted and many cells are free,
// the builder is the likelier to find one, but only the exact search can show that there are no
// more, so they take turns.
#pragma once

#include "search/limits.hpp"
#include "search/scheduler.hpp"
#include "sixfold/puzzle.hpp"

namespace sixfold::magic {

// For a completed puzzle that is not refuted. Gives the job different solutions until it declines
// one. Returns whether the exact search ran to its end, rather than to that or to a limit.
bool build_or_search(const MagicPuzzle& puzzle, const search::Job& job, search::Limits& limits);

}  // namespace sixfold::magic
