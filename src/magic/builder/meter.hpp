// Counts the builder's work a move at a time, and passes it on to the limits in batches.
#pragma once

#include <cstdint>
#include <utility>

#include "search/limits.hpp"

namespace sixfold::magic {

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

}  // namespace sixfold::magic
