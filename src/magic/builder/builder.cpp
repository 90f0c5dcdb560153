// Runs the builder's three stages, and repeats the last two with more effort when they fail.
#include "magic/builder/builder.hpp"

#include <algorithm>

#include "magic/builder/arrangement.hpp"
#include "magic/builder/descent.hpp"
#include "magic/builder/meter.hpp"
#include "magic/builder/runs.hpp"
#include "magic/builder/tabu.hpp"
#include "search/random.hpp"

namespace sixfold::magic {
namespace {

constexpr int kShortestWindowPerOrder = 8;
constexpr int kLeastPatience = 3000;
constexpr int kPatiencePerOrder = 30;
// Effort doubles with each failure up to this, then starts again: small orders need luck, not care.
constexpr int kMostEffort = 16;

// Wider windows give longer runs, but disturb the lines more. What a sum near the largest can bear
// grows as the order to the power 1.5, and the nearer it is, the less.
int run_window(int order, int effort) {
  int root = 1;
  while (root * root < order) ++root;
  return order * std::max(kShortestWindowPerOrder, 2 * root / effort);
}

}  // namespace

std::optional<std::vector<Value>> build(int order, Value sum, std::uint64_t seed,
                                        search::Limits& limits) {
  Arrangement grid(order, sum);
  search::Random random(seed);
  MoveMeter meter(limits);
  const int patience = kLeastPatience + kPatiencePerOrder * order;
  shuffle_and_descend(grid, random, meter);
  for (int effort = 1; !meter.stopped(); effort = effort < kMostEffort ? 2 * effort : 1) {
    const int window = run_window(order, effort);
    form_runs(grid, window, meter);
    anneal_runs(grid, window, effort, random, meter);
    if (tabu_search(grid, patience, random, meter)) {
      meter.flush();
      return grid.values();
    }
  }
  return std::nullopt;
}

}  // namespace sixfold::magic
