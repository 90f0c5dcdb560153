// Runs an engine's units to the end on one thread, without the scheduler.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "search/engine.hpp"
#include "sixfold/solve.hpp"
#include "tiles/search/cell_orders.hpp"
#include "tiles/search/patch_plan.hpp"
#include "tiles/search/scan_plan.hpp"
#include "tiles/search/worker.hpp"
#include "tiles/tiles.hpp"

namespace sixfold::testing {

inline constexpr std::size_t kEverySolution = SIZE_MAX;

inline void add_slice(search::Slice& total, const search::Slice& slice) {
  total.tally += slice.tally;
  total.solutions.insert(total.solutions.end(), slice.solutions.begin(), slice.solutions.end());
}

// A scan along one of the usual orders, or on a small board any order, in steps of random lengths.
inline std::unique_ptr<const tiles::ScanPlan> random_scan(const tiles::Catalogue& catalogue,
                                                          int seed) {
  if (!tiles::can_be_scanned(catalogue)) return nullptr;
  search::Random random(seed, 14);
  const auto orders = tiles::cell_orders(catalogue);
  std::vector<int> order = orders[random.below(orders.size())];
  const int cells = static_cast<int>(order.size());
  std::span later = std::span(order).subspan(1);
  if (cells < 8 && random.below(2) == 0) random.shuffle(later);
  std::vector<int> ends;
  for (int end = 0; end < cells;) {
    ends.push_back(end = std::min(cells, end + 1 + random.below(cells < 8 ? 3 : 2)));
  }
  return tiles::make_scan_plan(catalogue, tiles::Route(catalogue, order), ends);
}

// A worker whose slices have a given effort. One tick makes them as short as they can be. With a
// seed for it, its sweeps are scans wherever they can be, or with kPatches, patches; without, they
// choose cells.
class SetWorker final : public search::Worker {
 public:
  static constexpr int kPatches = -1;
  static constexpr tiles::TileWorker::Effort kNeverSweep{100'000, INT64_MAX};
  static constexpr tiles::TileWorker::Effort kAlwaysSweep{100'000, 0};

  SetWorker(const TilePuzzle& puzzle, tiles::TileWorker::Effort effort,
            search::Instructions instructions = search::best_instructions(),
            std::optional<int> scan_seed = {})
      : catalogue_(puzzle),
        long_search_(catalogue_, guide_for(scan_seed)),
        worker_(long_search_, tiles::TileWorker::kGuided, instructions),
        effort_(effort) {}

  search::Unit root() const { return catalogue_.root(); }
  // The width of the kernel that sweeps this puzzle; 0 if none does.
  int slots() const { return long_search_.sweep_plan() ? long_search_.sweep_plan()->slots : 0; }
  const tiles::LongSearch& long_search() const { return long_search_; }
  int scan_words() const {
    const auto* scan = dynamic_cast<const tiles::ScanPlan*>(long_search_.guide());
    return scan != nullptr ? scan->supplies.words() : 0;
  }

  search::Slice run(const search::Unit& unit, std::size_t wanted) override {
    return worker_.run_for(unit, wanted, effort_);
  }
  std::vector<search::Unit> split(const search::Unit& unit) override { return worker_.split(unit); }
  double probe(const search::Unit& unit, int dives, search::Random& random) override {
    return worker_.probe(unit, dives, random);
  }

 private:
  std::unique_ptr<const tiles::Guide> guide_for(std::optional<int> seed) const {
    if (seed == kPatches) return tiles::make_patch_plan(catalogue_);
    return seed ? random_scan(catalogue_, *seed) : nullptr;
  }

  tiles::Catalogue catalogue_;
  tiles::LongSearch long_search_;
  tiles::TileWorker worker_;
  tiles::TileWorker::Effort effort_;
};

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

inline search::Slice finish(SetWorker&& worker, std::size_t wanted = 0) {
  return finish(worker, worker.root(), wanted);
}

inline std::string tally_text(const search::Tally& tally) {
  return tally.raw.to_string() + "/" + tally.distinct.to_string();
}

inline std::string counts_text(const Counts& counts) {
  return counts.raw.to_string() + "/" + counts.named.to_string() + "/" +
         counts.distinct.to_string();
}

}  // namespace sixfold::testing
