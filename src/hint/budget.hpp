// Small searches inside a larger job, paid for in nodes so that results are the same everywhere.
// Budgets count nodes of the cheapest sort, of which a second holds about a hundred million.
#pragma once

#include <cstdint>
#include <exception>
#include <optional>
#include <vector>

#include "search/limits.hpp"
#include "sixfold/solve.hpp"

namespace sixfold::hinting {

// Thrown once the caller's time limit, node limit or stop flag ends the job. The public functions
// catch it.
struct Stopped : std::exception {};

struct Found {
  Result result;
  std::vector<Solution> solutions;
  bool complete = false;  // there are no other distinct solutions

  bool is_unique() const { return complete && solutions.size() == 1; }
};

class Budget {
 public:
  Budget(search::Limits& limits, std::uint64_t nodes) : limits_(limits), left_(nodes) {}

  search::Limits& limits() const { return limits_; }
  bool is_spent() const { return left_ == 0; }
  void refill(std::uint64_t nodes) { left_ = nodes; }

  // Pays for work that is no search. Throws Stopped.
  void charge(std::uint64_t nodes);
  // A magic puzzle must be completed, and have values.
  // Up to `how_many` solutions, within `most_nodes` and what is left. The seed is by default
  // the caller's. Throws Stopped.
  Found solve(const Puzzle& puzzle, std::uint64_t how_many, std::uint64_t most_nodes,
              std::optional<std::uint64_t> seed = {});

 private:
  search::Limits& limits_;
  std::uint64_t left_;
};

// Throws Stopped if a limit is reached, and otherwise reports progress if a report is due.
void keep_going(search::Limits& limits);

// One solution, on all the caller's threads and for as long as the caller's own limits allow.
// Without any, it gives up after `default_nodes`. Throws Stopped.
Found solve_in_full(const Puzzle& puzzle, search::Limits& limits, std::uint64_t default_nodes);

}  // namespace sixfold::hinting
