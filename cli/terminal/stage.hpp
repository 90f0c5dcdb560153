// The terminal as a stage for an animation, handed back as it was however the animation ends.
#pragma once

#include <optional>

#include "invocation.hpp"

namespace sixfold::cli {

// Shows the search on standard error or standard output, whichever is a terminal. Nothing if the
// show ended without a solution, or could not be put on.
std::optional<Solution> watch_search(const Invocation& invocation, const Puzzle& puzzle,
                                     const Options& options);

}  // namespace sixfold::cli
