#include "magic/facts.hpp"

#include <algorithm>
#include <numeric>

#include "board/hexagonal.hpp"
#include "magic/magic.hpp"
#include "magic/model.hpp"
#include "magic/proofs/refutations.hpp"
#include "magic/search/problem.hpp"

namespace sixfold::magic {
namespace {

constexpr std::int64_t kLargestExactFactorial = 1000;

LargeNumber factorial_over(std::int64_t number, int divisor) {
  LargeNumber large{.mantissa = 1.0 / divisor};
  for (std::int64_t factor = 2; factor <= number; ++factor) {
    constexpr int kDigitsAtOnce = 100;
    large.mantissa *= static_cast<double>(factor);
    if (large.mantissa < 1e100) continue;
    large.mantissa /= 1e100;
    large.exponent += kDigitsAtOnce;
  }
  for (; large.mantissa >= 10; large.mantissa /= 10) ++large.exponent;
  if (number > kLargestExactFactorial) return large;
  Count exact = 1;
  for (std::int64_t factor = 2; factor <= number; ++factor) exact *= factor;
  large.exact = exact / divisor;
  return large;
}

std::optional<int> free_cells_left(const board::Figure& figure, const MagicPuzzle& puzzle) {
  try {
    const Problem problem = make_problem(figure, puzzle);
    return problem.contradictory ? std::nullopt : std::optional(problem.free_count);
  } catch (const InputError&) {
    return std::nullopt;  // too large for the search, which is no reason to explain nothing
  }
}

}  // namespace

std::optional<Facts> facts_of(const MagicPuzzle& puzzle, const search::Limits& limits) {
  board::Figure figure = figure_of(puzzle);
  Facts facts{.cells = figure.cell_count,
              .empty_cells = std::count(puzzle.givens.begin(), puzzle.givens.end(), std::nullopt),
              .symmetries = static_cast<int>(symmetries_of(figure, puzzle).size()),
              .free_cells = free_cell_count(figure)};
  if (!puzzle.values.empty()) {
    facts.total = std::accumulate(puzzle.values.begin(), puzzle.values.end(), Value{0});
  }
  facts.arrangements = factorial_over(facts.empty_cells, 1);
  facts.distinct_arrangements = factorial_over(facts.empty_cells, facts.symmetries);
  if (facts.cells <= board::hexagon_size(kLargestLetteredOrder))
    facts.relations = short_relations(figure);
  if (puzzle.sum && facts.empty_cells < facts.cells && facts.empty_cells <= kMostEmptyCells) {
    facts.free_cells_left = free_cells_left(figure, puzzle);
  }
  if (figure.hexagon_order) facts.sums = sum_range(*figure.hexagon_order, limits);
  if (limits.reached()) return std::nullopt;
  facts.lines = std::move(figure).lines();
  return facts;
}

}  // namespace sixfold::magic
