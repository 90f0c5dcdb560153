// The builder's stages, in their order.
#pragma once

#include <cstdint>
#include <utility>

#include "magic/builder/arrangement.hpp"
#include "search/limits.hpp"
#include "search/random.hpp"

namespace sixfold::magic {

// Counts the builder's work a move at a time, and passes it on to the limits in batches.
class MoveMeter {
 public:
  explicit MoveMeter(search::Limits& limits) : limits_(limits), stopped_(limits.reached()) {}

  // Records moves tried; false once the search must stop.
  bool spend(std::uint64_t moves = 1) {
    pending_ += moves;
    if (pending_ >= kBatch) flush();
    return !stopped_;
  }

  bool stopped() const { return stopped_; }

  void flush() {
    if (!limits_.spend(std::exchange(pending_, 0))) stopped_ = true;
    limits_.report_activity();
  }

 private:
  // Under a millisecond of work, even where every move misses the cache.
  static constexpr std::uint64_t kBatch = 8192;

  search::Limits& limits_;
  std::uint64_t pending_ = 0;
  bool stopped_;
};

// Shuffles the values, then swaps them while that lowers the total of the squared line errors.
void shuffle_and_descend(Arrangement& grid, search::Random& random, MoveMeter& meter);

// Sorts each `window` consecutive values by row, so that many swaps of near values touch four
// lines, not six. No value moves further than that.
void form_runs(Arrangement& grid, int window, MoveMeter& meter);

// Anneals away the errors that form_runs left, without losing the runs. More `effort`, from 1 up,
// cools more slowly.
void anneal_runs(Arrangement& grid, int window, int effort, search::Random& random,
                 MoveMeter& meter);

// Whether it made every line exact. It gives up after `patience` steps without a new least error.
bool tabu_search(Arrangement& grid, int patience, search::Random& random, MoveMeter& meter);

// The same in about this many moves, for values with gaps, where the tabu search finds too few
// swaps. More `strength`, from 1 up, suits wider gaps and cells on more lines.
bool descend_with_multipliers(Arrangement& grid, std::int64_t moves, int strength,
                              search::Random& random, MoveMeter& meter);

}  // namespace sixfold::magic
