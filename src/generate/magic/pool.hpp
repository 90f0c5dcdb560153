// Full magic figures of small positive numbers, for when consecutive ones have no new answer.
#pragma once

#include <optional>

#include "hint/budget.hpp"
#include "search/random.hpp"

namespace sixfold::generating {

class PoolSource {
 public:
  // The puzzle has a built-in figure, and no values, sum or givens.
  explicit PoolSource(const MagicPuzzle& empty);

  // A solution, as the completed puzzle that gives all its numbers. Nothing if none was found this
  // time.
  std::optional<MagicPuzzle> draw(search::Random& random, hinting::Budget& budget);
  // Hears that the last one was new. After many draws without that, the pool grows.
  void was_new() { idle_draws_ = 0; }

 private:
  MagicPuzzle empty_;
  int cells_;
  int size_;
  int idle_draws_ = 0;
};

}  // namespace sixfold::generating
