// Runs the builder's stages, and repeats all but the first with more effort when they fail.
#include "magic/builder/builder.hpp"

#include <algorithm>

#include "magic/builder/stages.hpp"
#include "magic/magic.hpp"
#include "magic/sums.hpp"

namespace sixfold::magic {
namespace {

constexpr int kShortestWindowPerOrder = 8;
constexpr int kLeastPatience = 3000;
constexpr int kPatiencePerOrder = 30;
constexpr std::int64_t kLeastMultiplierMoves = 2'000'000;
constexpr std::uint64_t kMovesPerRefutation = 200'000;
// Effort doubles with each failure, this many in all, then starts again: small orders need luck,
// not care.
constexpr int kEfforts = 5;

// Wider windows give longer runs, but disturb the lines more. What a sum near the largest can
// tolerate grows as the order to the power 1.5, and the nearer it is, the less.
int run_window(int order, int effort) {
  int root = 1;
  while (root * root < order) ++root;
  return order * std::max(kShortestWindowPerOrder, 2 * root / effort);
}

// Near the mean total of the lines of a random filling, and a whole number of the values' steps
// from one of those totals.
Value likely_sum(const MagicPuzzle& puzzle, search::Random& random) {
  std::vector<Value> unused = unused_values(puzzle);
  random.shuffle(unused);
  const board::Figure figure = figure_of(puzzle);
  const std::vector<Equation> lines = equations_of(figure, puzzle.givens).lines;
  std::vector<Value> totals;
  for (int line = 0; line < lines.size(); ++line) {
    if (!figure.is_common(line)) continue;
    if (lines[line].slots.empty()) return -lines[line].total;
    Value& total = totals.emplace_back(-lines[line].total);
    for (const int slot : lines[line].slots) total += unused[slot];
  }
  const Value mean = total_of(totals) / std::ssize(totals);
  return mean - (mean - totals[0]) % common_step(unused);
}

}  // namespace

std::optional<Builder> Builder::make(const MagicPuzzle& puzzle, std::uint64_t seed) {
  Builder builder(puzzle, seed);
  builder.choose_grid();
  return builder.grid_ ? std::optional(std::move(builder)) : std::nullopt;
}

void Builder::choose_grid() {
  const board::Figure figure = figure_of(*puzzle_);
  if (has_open_sum(figure, *puzzle_)) chosen_sum_ = likely_sum(*puzzle_, random_);
  const Value sum = chosen_sum_.value_or(puzzle_->sum.value_or(0));
  // From a copy, whose list of lines is let go before the arrangement takes as much again.
  Equations equations = equations_of(board::Figure(figure), puzzle_->givens, sum);
  const board::LineGroup& first = figure.line_groups[0];
  grid_ = Arrangement::make(std::move(equations), first.cover == 1 ? first.count : 0,
                            unused_values(*puzzle_));
}

std::optional<std::vector<Value>> Builder::attempt(search::Limits& limits) {
  if (chosen_sum_) {
    choose_grid();
    MagicPuzzle settled = *puzzle_;
    settled.sum = chosen_sum_;
    if (!grid_ || refute(settled, limits)) {
      limits.spend(kMovesPerRefutation);
      return std::nullopt;
    }
  }
  Arrangement& grid = *grid_;
  MoveMeter meter(limits);
  if (failures_ == 0 || chosen_sum_) shuffle_and_descend(grid, random_, meter);
  const int order = grid.order();
  const int effort = 1 << failures_ % kEfforts;
  const int window = run_window(order, effort);
  form_runs(grid, window, meter);
  anneal_runs(grid, window, effort, random_, meter);
  const bool solved =
      tabu_search(grid, kLeastPatience + kPatiencePerOrder * order, random_, meter) ||
      descend_with_multipliers(grid, kLeastMultiplierMoves * effort, 1 + failures_ % 2, random_,
                               meter);
  meter.flush();
  failures_ = solved ? 0 : failures_ + 1;
  if (!solved) return std::nullopt;
  std::vector<Value> cells(puzzle_->givens.size());
  for (const int cell : given_cells(*puzzle_)) cells[cell] = *puzzle_->givens[cell];
  grid.fill(cells);
  return cells;
}

}  // namespace sixfold::magic
