// Look-aheads and trials: a cell has a few candidates, and all but one of them soon go wrong.
#pragma once

#include <optional>
#include <string>

#include "hint/position.hpp"

namespace sixfold::hinting {

// A clause that says how this move goes wrong, if it does within so many forced moves.
std::optional<std::string> dead_end_text(Position& position, Fill move, int most_forced);

// The elimination with the least to read, among cells of at most `most_candidates`. Each dead end
// is a case, and the `reason` for the candidates is left to the caller.
std::optional<Deduction> shortest_elimination(Position& position, Rule rule, int most_candidates,
                                              int most_forced);

}  // namespace sixfold::hinting
