// Finds a few solutions of a puzzle with many free cells. The builder is the likelier to find one,
// but only the exact search can show that there are no more, so they take turns.
#pragma once

#include <optional>

#include "search/limits.hpp"
#include "search/scheduler.hpp"
#include "sixfold/puzzle.hpp"

namespace sixfold::magic {

// For a completed puzzle that is not refuted. Gives the job different solutions until it declines
// one. Returns whether the exact search ran to its end; or nothing, and at once, if the job is one
// for the exact search alone.
std::optional<bool> build_or_search(const MagicPuzzle& puzzle, const search::Job& job,
                                    search::Limits& limits);

}  // namespace sixfold::magic
