// The solving of magic figures, as the rest of the project sees it. Puzzles must be completed.
#pragma once

#include <memory>
#include <optional>

#include "magic/model.hpp"
#include "search/engine.hpp"
#include "search/limits.hpp"
#include "search/processor.hpp"
#include "search/scheduler.hpp"
#include "sixfold/solve.hpp"

namespace sixfold::magic {

// The result `unsolvable`, with a reason that a person can check, where no search is needed for it.
// Gives up on the slower proofs when a limit is reached.
std::optional<Result> refute(const board::Figure& figure, const MagicPuzzle& puzzle,
                             const search::Limits& limits = search::Limits());
inline std::optional<Result> refute(const MagicPuzzle& puzzle,
                                    const search::Limits& limits = search::Limits()) {
  return refute(figure_of(puzzle), puzzle, limits);
}

// For a puzzle that is not refuted. Keeps no reference to it. Planning ends early when a limit is
// reached; the engine is then right, but slow, and its units are not those of other runs.
std::unique_ptr<search::Engine> make_engine(
    const MagicPuzzle& puzzle, search::Limits& limits,
    search::Instructions instructions = search::best_instructions());

// For a puzzle that is not refuted. Gives the job different solutions until it declines one.
// Returns whether the exact search ran to its end, rather than to that or to a limit.
bool build_or_search(const MagicPuzzle& puzzle, const search::Job& job, search::Limits& limits);

}  // namespace sixfold::magic
