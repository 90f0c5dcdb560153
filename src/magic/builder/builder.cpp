// Runs the builder's three stages, and repeats the last two with more effort when they fail.
#include "magic/builder/builder.hpp"

#include <algorithm>

#include "magic/builder/arrangement.hpp"
#include "magic/builder/descent.hpp"
#include "magic/builder/meter.hpp"
#include "magic/builder/runs.hpp"
#include "magic/builder/simmer.hpp"
#include "magic/builder/tabu.hpp"
#include "magic/model.hpp"

namespace sixfold::magic {
namespace {

constexpr int kShortestWindowPerOrder = 8;
constexpr int kLeastPatience = 3000;
constexpr int kPatiencePerOrder = 30;
constexpr std::int64_t kLeastSimmerMoves = 2'000'000;
// Effort doubles with each failure, this many in all, then starts again: small orders need luck,
// not care.
constexpr int kEfforts = 5;

// Wider windows give longer runs, but disturb the lines more. What a sum near the largest can bear
// grows as the order to the power 1.5, and the nearer it is, the less.
int run_window(int order, int effort) {
  int root = 1;
  while (root * root < order) ++root;
  return order * std::max(kShortestWindowPerOrder, 2 * root / effort);
}

std::vector<Value> unused_values(const MagicPuzzle& puzzle) {
  std::vector<Value> given;
  for (const auto& entry : puzzle.givens) {
    if (entry) given.push_back(*entry);
  }
  std::sort(given.begin(), given.end());
  std::vector<Value> unused(puzzle.values.size() - given.size());
  std::set_difference(puzzle.values.begin(), puzzle.values.end(), given.begin(), given.end(),
                      unused.begin());
  return unused;
}

}  // namespace

std::optional<Builder> Builder::make(const MagicPuzzle& puzzle, std::uint64_t seed) {
  // The figure's own list of lines is let go before the arrangement takes as much again.
  Equations equations = equations_of(figure_of(puzzle), puzzle.givens, *puzzle.sum);
  const std::vector<board::LineGroup> groups = figure_of(puzzle).line_groups;
  const int rows = groups[0].cover == 1 ? groups[0].count : 0;
  auto grid = Arrangement::make(std::move(equations), rows, unused_values(puzzle));
  return grid ? std::optional(Builder(puzzle, std::move(*grid), seed)) : std::nullopt;
}

std::optional<std::vector<Value>> Builder::attempt(search::Limits& limits) {
  MoveMeter meter(limits);
  if (failures_ == 0) shuffle_and_descend(grid_, random_, meter);
  const int order = grid_.order();
  const int effort = 1 << failures_ % kEfforts;
  const int window = run_window(order, effort);
  form_runs(grid_, window, meter);
  anneal_runs(grid_, window, effort, random_, meter);
  const bool solved =
      tabu_search(grid_, kLeastPatience + kPatiencePerOrder * order, random_, meter) ||
      simmer(grid_, kLeastSimmerMoves * effort, random_, meter);
  meter.flush();
  failures_ = solved ? 0 : failures_ + 1;
  if (!solved) return std::nullopt;
  std::vector<Value> cells;
  cells.reserve(puzzle_->givens.size());
  for (const auto& given : puzzle_->givens) cells.push_back(given.value_or(0));
  grid_.fill(cells);
  return cells;
}

}  // namespace sixfold::magic
