// The searches behind sixfold/solve.hpp, for callers inside the project that hold their own Limits.
// This is where the kind of puzzle, and the method for it, is chosen.
#pragma once

#include <functional>
#include <memory>
#include <optional>

#include "search/engine.hpp"
#include "search/limits.hpp"
#include "sixfold/solve.hpp"

namespace sixfold::solving {

// The puzzle validated and, if magic, completed. All that follows expects such a puzzle.
Puzzle well_formed(Puzzle puzzle);

std::optional<Result> refute(const Puzzle& puzzle);
// For a puzzle that is not refuted.
std::unique_ptr<search::Engine> make_engine(const Puzzle& puzzle, search::Limits& limits);

// The callback behind a verifier: a wrong solution throws std::logic_error instead of reaching it.
// The puzzle must outlive what is returned.
SolutionCallback verifying(const Puzzle& puzzle, SolutionCallback callback);

// The result of a count that is complete.
Result counted(const search::Tally& tally, int symmetry_count);

Result solve(const Puzzle& puzzle, const SolutionCallback& on_solution, std::uint64_t how_many,
             search::Limits& limits);
Result count(const Puzzle& puzzle, search::Limits& limits);
Estimate estimate(const Puzzle& puzzle, search::Limits& limits);

}  // namespace sixfold::solving
