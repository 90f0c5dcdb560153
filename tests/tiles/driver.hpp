// Runs an engine's units to the end on one thread, without the scheduler.
#pragma once

#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

#include "search/engine.hpp"
#include "sixfold/solve.hpp"
#include "tiles/tiles.hpp"

namespace sixfold::testing {

inline constexpr std::size_t kEverySolution = SIZE_MAX;

inline void add_slice(search::Slice& total, const search::Slice& slice) {
  total.tally += slice.tally;
  total.solutions.insert(total.solutions.end(), slice.solutions.begin(), slice.solutions.end());
}

// Ends early once it has `wanted` solutions, if that is above 0.
inline search::Slice finish(search::Worker& worker, const search::Unit& unit, std::size_t wanted) {
  search::Slice total;
  std::vector<search::Unit> stack{unit};
  while (!stack.empty() && (wanted == 0 || total.solutions.size() < wanted)) {
    const search::Slice slice = worker.run(stack.back(), wanted);
    stack.pop_back();
    stack.insert(stack.end(), slice.rest.rbegin(), slice.rest.rend());
    add_slice(total, slice);
  }
  return total;
}

inline search::Slice finish(const search::Engine& engine, std::size_t wanted = 0) {
  return finish(*engine.make_worker(), engine.root(), wanted);
}

inline Counts engine_counts(const TilePuzzle& puzzle,
                            search::Instructions instructions = search::best_instructions()) {
  const auto engine = tiles::make_engine(puzzle, instructions);
  const search::Tally tally = finish(*engine).tally;
  return {tally.raw, tally.raw / engine->symmetry_count(), tally.distinct};
}

inline std::string counts_text(const Counts& counts) {
  return counts.raw.to_string() + "/" + counts.named.to_string() + "/" +
         counts.distinct.to_string();
}

}  // namespace sixfold::testing
