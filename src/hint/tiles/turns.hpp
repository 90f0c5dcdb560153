// Finds the turns of tiles that a player named only by their letters, or only by their labels.
#pragma once

#include <string>

#include "hint/oracle.hpp"

namespace sixfold::hinting {

struct Turned {
  Answer answer;
  std::string text;       // says which turns were taken; empty if all were stated
  bool is_best = true;    // false if other turns might leave fewer moves to take back
  bool is_proved = true;  // false if other turns might be finished, though these cannot
};

inline constexpr std::uint64_t kNodesForTurns = 300'000'000;

// The same answer with each such move in full, at turns that can be finished if any can. A move
// that names no tile of the puzzle stays as it is. Throws Stopped.
Turned with_turns(Oracle& oracle, Answer answer, std::uint64_t most_nodes = kNodesForTurns);

}  // namespace sixfold::hinting
