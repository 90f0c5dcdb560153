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

std::optional<int> free_cells_left(const MagicPuzzle& puzzle, const board::LineSystem& system) {
  try {
    const Problem problem = make_problem(system, puzzle.values, *puzzle.sum, puzzle.givens);
    return problem.contradictory ? std::nullopt : std::optional(problem.free_count);
  } catch (const InputError&) {
    return std::nullopt;  // too large for the search, which is no reason to explain nothing
  }
}

}  // namespace

// What a line must add to its share of the middle value grows in step with the sum, while what the
// values can give does not. So weights that refute one sum refute every larger one.
SumRange sum_range(int order) {
  if (order == 1) return {};
  if (order == 2) return {.proof = refute(completed({.order = order}))};
  const Value cells = board::hexagon_size(order);
  const auto proof_against = [&](Value multiple) {
    const Value sum = multiple * cells;
    return refute_by_distance(order, sum, ValuePool(*first_value(order, sum), cells));
  };
  // At the upper end, not even the greatest values could fill the top row.
  Value open = 0;
  Value refuted = 2 * order;
  while (refuted - open > 1) {
    const Value middle = (open + refuted) / 2;
    (proof_against(middle) ? refuted : open) = middle;
  }
  return {.largest_open = open * cells, .proof = proof_against(refuted)};
}

Facts facts_of(const MagicPuzzle& puzzle) {
  Facts facts{.cells = board::hexagon_size(puzzle.order),
              .empty_cells = std::count(puzzle.givens.begin(), puzzle.givens.end(), std::nullopt),
              .sums = sum_range(puzzle.order)};
  if (!puzzle.values.empty()) {
    facts.total = std::accumulate(puzzle.values.begin(), puzzle.values.end(), Value{0});
  }
  board::LineSystem system{static_cast<int>(facts.cells), board::magic_lines(puzzle.order)};
  facts.free_cells = free_cell_count(system);
  if (puzzle.order <= kLargestLetteredOrder) {
    facts.relations = short_relations(board::magic_line_system(puzzle.order));
  }

  // The symmetries of a large board take much memory, and without givens all of them are kept.
  facts.symmetries = puzzle.order == 1 ? 1 : 2 * board::kSides;
  if (has_givens(puzzle)) {
    system = line_system(puzzle);
    facts.symmetries = static_cast<int>(system.symmetries.size());
    if (puzzle.sum && facts.empty_cells <= kMostEmptyCells) {
      facts.free_cells_left = free_cells_left(puzzle, system);
    }
  }
  facts.arrangements = factorial_over(facts.empty_cells, 1);
  facts.distinct_arrangements = factorial_over(facts.empty_cells, facts.symmetries);
  facts.lines = std::move(system.lines);
  return facts;
}

}  // namespace sixfold::magic
