// The search in slow motion, for showing to people.
#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "search/limits.hpp"
#include "sixfold/puzzle.hpp"

namespace sixfold::magic {

struct TraceEvent {
  std::vector<std::optional<Value>> cells;  // the grid now
  int cell = 0;                             // the one just filled or emptied
  std::vector<int> tested;                  // the line or triangle that it completes; may be empty
  Value total = 0;                          // of the tested cells
  Value wanted = 0;
  bool holds = true;  // false where the total is wrong, or the cell cannot stay for another reason
  bool retreat = false;  // the cell was emptied
};

// Follows the exact search's plan one cell at a time. Ends at the first solution (the last event
// then has a full grid, and holds), when nothing is left to try, when a limit is reached, or when
// the callback returns false. The puzzle must be completed.
void trace(const MagicPuzzle& puzzle, search::Limits& limits,
           const std::function<bool(const TraceEvent&)>& on_event);

}  // namespace sixfold::magic
