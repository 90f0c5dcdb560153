// Where the kind of puzzle chooses the method. Every puzzle here must be completed.
#pragma once

#include <functional>
#include <memory>
#include <optional>

#include "search/engine.hpp"
#include "search/limits.hpp"
#include "sixfold/solve.hpp"

namespace sixfold::solving {

// Gives up on the slower proofs when a limit is reached.
std::optional<Result> refute(const Puzzle& puzzle, const search::Limits& limits = search::Limits());
// For a puzzle that is not refuted.
std::unique_ptr<search::Engine> make_engine(const Puzzle& puzzle, search::Limits& limits);

// The callback behind a verifier: a wrong solution throws std::logic_error instead of reaching it.
// The puzzle must outlive what is returned.
SolutionCallback verifying(const Puzzle& puzzle, SolutionCallback callback);

// The result of a count that is complete.
Result counted(const search::Tally& tally, const Count& symmetry_count);

}  // namespace sixfold::solving
