// Runs the builder's three stages, and starts again with more effort when they fail.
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
constexpr int kAnnealingMovesPerOrder = 40;
constexpr int kPatiencePerOrder = 300;

// Wider windows give longer runs, but disturb the lines more. What a sum near the largest can bear
// grows as the order to the power 1.5.
int run_window(int order) {
  int root = 1;
  while (root * root < order) ++root;
  return order * std::max(kShortestWindowPerOrder, 2 * root);
}

}  // namespace

std::optional<std::vector<Value>> build(int order, Value sum, std::uint64_t seed,
                                        search::Limits& limits) {
  Arrangement grid(order, sum);
  search::Random random(seed);
  MoveMeter meter(limits);
  const int window = run_window(order);
  int annealing_moves = kAnnealingMovesPerOrder * order;
  while (!meter.stopped()) {
    shuffle_and_descend(grid, random, meter);
    form_runs(grid, window, meter);
    anneal_runs(grid, window, annealing_moves, random, meter);
    if (mend_lines(grid, kPatiencePerOrder * order, random, meter)) {
      meter.flush();
      return grid.values();
    }
    annealing_moves = std::min(2 * annealing_moves, std::max(annealing_moves, grid.size()));
  }
  return std::nullopt;
}

}  // namespace sixfold::magic
