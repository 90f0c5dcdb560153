// `count` with files of its own: --checkpoint, --shard and --keep.
#pragma once

#include "io/input.hpp"

namespace sixfold::cli {

// Returns the exit status.
int run_long_count(Invocation& invocation, PuzzleInput& input);

}  // namespace sixfold::cli
