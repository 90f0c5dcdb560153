// The exact side of tile puzzles, as the rest of the project sees it. Puzzles must be well formed.
#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "search/engine.hpp"
#include "search/limits.hpp"
#include "search/processor.hpp"
#include "sixfold/solve.hpp"

namespace sixfold::tiles {

// The result `unsolvable`, where a simple count or the placed tiles prove it without search.
std::optional<Result> refute(const TilePuzzle& puzzle);

// Keeps no reference to the puzzle.
std::unique_ptr<search::Engine> make_engine(
    const TilePuzzle& puzzle, search::Instructions instructions = search::best_instructions());

struct RepairSearch {
  std::vector<Repair> repairs;  // the likeliest first
  bool complete = true;         // false if the budget ran out before every slip was tried
};

// The single slips that would make an unsolvable puzzle solvable, within a fixed budget of nodes.
RepairSearch find_repairs(const TilePuzzle& puzzle, search::Limits& limits);

}  // namespace sixfold::tiles
