// `count` with files of its own: --checkpoint, --shard and --keep.
#pragma once

#include "count/checkpoint.hpp"
#include "io/input.hpp"

namespace sixfold::cli {

// Returns the exit status.
int run_long_count(Invocation& invocation, PuzzleInput& input);

// The result of a count that is complete, with the simple proof if it is zero and there is one.
Result finished_count(const Puzzle& puzzle, const search::Tally& tally, int symmetries);

// The result as text or JSON.
std::string count_report(const Invocation& invocation, std::int64_t number, const Puzzle& puzzle,
                         const Result& result);

}  // namespace sixfold::cli
