// Runs an engine's units to the end, on as many threads as are worth starting.
#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "search/cores.hpp"
#include "search/engine.hpp"
#include "search/limits.hpp"

namespace sixfold::search {

// A search at rest: what has been counted, and what has not. Each solution is in exactly one.
struct State {
  Tally done;
  std::vector<Unit> pending;
};

// Callbacks never overlap, and what they throw leaves `run` once all threads have stopped.
struct Job {
  // Receives each solution as it joins `done`; false ends the search. Unset: only count.
  std::function<bool(const Solution&)> on_solution;
  std::uint64_t wanted = kAllSolutions;
  // Whether solutions must arrive in the order that one thread would find them.
  bool ordered = true;
  // Receives a consistent state every `seconds_between_saves`, unless solutions are ordered.
  std::function<void(const State&)> on_save;
  double seconds_between_saves = 0;
  bool needs_raw = true;
  // Looser limits for the first slice, so that short runs add up.
  const Limits* grace = nullptr;
};

// Works until nothing is pending, the job has all it wanted, or a limit is reached. The state that
// comes back can be resumed unless the job ended itself or wanted its solutions ordered.
State run(const Engine& engine, State state, const Job& job, Limits& limits);

// The same from the root.
inline State run(const Engine& engine, const Job& job, Limits& limits) {
  return run(engine, {.pending = {engine.root()}}, job, limits);
}

}  // namespace sixfold::search
