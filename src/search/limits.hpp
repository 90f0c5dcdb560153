// The clock, the node count and the stop flag of one request, shared by all that works on it.
#pragma once

#include <atomic>
#include <chrono>
#include <cstdint>
#include <utility>

#include "sixfold/solve.hpp"

namespace sixfold::search {

class Limits {
 public:
  explicit Limits(Options options = {}) : options_(std::move(options)) {}

  // Records work done; false once the search must stop. Reads the clock, so call it about once a
  // millisecond. Any thread may.
  bool spend(std::uint64_t nodes);
  bool reached() const;

  // Reports progress if a report is due: for work that has no known end. One thread at a time.
  void report_activity();
  // Whether someone listens and has heard nothing for a while.
  bool report_due();

  // Whether one more thread may start. Each that did is released when it ends.
  bool claim_thread() const;
  void release_thread() const;

  const Options& options() const { return options_; }
  std::uint64_t nodes() const { return nodes_.load(std::memory_order_relaxed); }
  double seconds() const;

  // The same options, with the time that is left.
  Options remaining() const;

  // For a small search inside this one: one thread, no reports, no repairs, the same stop flag and
  // deadline, and at most `node_budget` nodes.
  Options nested(std::uint64_t node_budget) const;

  // The result, with the nodes and the time so far.
  Result with_effort(Result result) const;

  // The result `unknown`, naming the limit that was reached.
  Result stopped_result() const;

 private:
  Options options_;

  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
  std::atomic<std::uint64_t> nodes_ = 0;
  double last_report_ = 0;
};

}  // namespace sixfold::search
