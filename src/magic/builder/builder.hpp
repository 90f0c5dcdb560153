// Fills magic figures at sizes that no exact search could finish.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "magic/builder/arrangement.hpp"
#include "search/limits.hpp"
#include "search/random.hpp"
#include "sixfold/puzzle.hpp"

namespace sixfold::magic {

// A solution of a completed puzzle that is not refuted, by a classical construction: if it is an
// empty square of order 6 or more whose values rise in equal steps.
std::optional<std::vector<Value>> constructed_square(const MagicPuzzle& puzzle,
                                                     search::Random& random);

// A local search. It proves nothing: it may fail for ever on a puzzle that has solutions.
class Builder {
 public:
  // The puzzle must be completed, have two empty cells, not be refuted, and outlive the builder.
  // Nothing if it is of a kind that the builder cannot hold.
  static std::optional<Builder> make(const MagicPuzzle& puzzle, std::uint64_t seed);

  // One bounded attempt at a solution. After a success, the next starts afresh.
  std::optional<std::vector<Value>> attempt(search::Limits& limits);

 private:
  Builder(const MagicPuzzle& puzzle, std::uint64_t seed) : puzzle_(&puzzle), random_(seed) {}

  // Starts a grid for the puzzle's sum, or where that is open, for a likely one.
  void choose_grid();

  const MagicPuzzle* puzzle_;
  search::Random random_;
  std::optional<Arrangement> grid_;
  std::optional<Value> chosen_sum_;  // only where the sum is open
  int failures_ = 0;
};

}  // namespace sixfold::magic
