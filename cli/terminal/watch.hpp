// `solve --watch`: the search in slow motion. It walks the search's own choices outside the
// kernels, which therefore carry no trace of it.
#pragma once

#include <optional>

#include "invocation.hpp"

namespace sixfold::cli {

// The solution that the viewer saw reached, not yet verified. Nothing if the show ended without
// one, or there is no terminal to show it on.
std::optional<Solution> watch_search(const Invocation& invocation, const Puzzle& puzzle,
                                     search::Limits& limits);

}  // namespace sixfold::cli
