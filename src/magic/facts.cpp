#include "magic/facts.hpp"

#include <algorithm>
#include <numeric>

#include "board/hexagonal.hpp"
#include "magic/magic.hpp"
#include "magic/model.hpp"
#include "magic/proofs/open_sums.hpp"
#include "magic/proofs/refutations.hpp"
#include "magic/search/problem.hpp"

namespace sixfold::magic {
namespace {

constexpr std::int64_t kLargestExactFactorial = 1000;

// The ways to give `cells` cells each another of `values` values, over the divisor.
LargeNumber arrangements_over(std::int64_t values, std::int64_t cells, const Count& divisor) {
  constexpr int kDigitsAtOnce = 100;
  Count leading = divisor;
  LargeNumber large;
  for (; leading.to_double() > 1e15; leading /= 10) --large.exponent;
  large.mantissa = 1 / leading.to_double();
  for (std::int64_t factor = values - cells + 1; factor <= values; ++factor) {
    large.mantissa *= static_cast<double>(factor);
    if (large.mantissa < 1e100) continue;
    large.mantissa /= 1e100;
    large.exponent += kDigitsAtOnce;
  }
  for (; large.mantissa >= 10; large.mantissa /= 10) ++large.exponent;
  for (; large.mantissa < 1; large.mantissa *= 10) --large.exponent;
  if (cells > kLargestExactFactorial) return large;
  Count exact = 1;
  for (std::int64_t factor = values - cells + 1; factor <= values; ++factor) exact *= factor;
  large.exact = exact / divisor;
  return large;
}

std::optional<std::vector<Value>> open_sums_of(const board::Figure& figure,
                                               const MagicPuzzle& puzzle,
                                               const search::Limits& limits) {
  try {
    require_searchable(puzzle);
    const std::vector<Value> sums = listed_sums(figure, puzzle);
    const std::span<const Value> open = unrefuted_sums(figure, puzzle, sums, limits);
    return std::vector(open.begin(), open.end());
  } catch (const InputError&) {
    return std::nullopt;
  }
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
  const board::Figure figure = figure_of(puzzle);
  Facts facts{.cells = figure.cell_count,
              .empty_cells = std::count(puzzle.givens.begin(), puzzle.givens.end(), std::nullopt),
              .lines = figure.line_count(),
              .equation = sum_equation(figure, puzzle.values),
              .symmetries = board::symmetry_count(figure, given_cells(puzzle)),
              .whole_group = whole_group_facts(figure, puzzle),
              .free_cells = free_cell_count(figure),
              .figure = with_total(figure, puzzle.values)};
  if (!puzzle.values.empty() && !puzzle.pool) {
    facts.total = std::accumulate(puzzle.values.begin(), puzzle.values.end(), Value{0});
  }
  const std::int64_t unused =
      facts.empty_cells + (puzzle.pool ? std::ssize(puzzle.values) - facts.cells : 0);
  facts.arrangements = arrangements_over(unused, facts.empty_cells, 1);
  facts.distinct_arrangements = arrangements_over(unused, facts.empty_cells, facts.symmetries);
  if (facts.cells <= kMostLetteredCells) facts.relations = short_relations(facts.figure);
  if (puzzle.sum && facts.empty_cells < facts.cells && facts.empty_cells <= kMostEmptyCells) {
    facts.free_cells_left = free_cells_left(figure, puzzle);
  }
  if (is_plain_hexagon(puzzle)) facts.sums = sum_range(puzzle.order, limits);
  if (has_open_sum(figure, puzzle) && !facts.equation) {
    facts.open_sums = open_sums_of(figure, puzzle, limits);
  }
  if (limits.reached()) return std::nullopt;
  return facts;
}

}  // namespace sixfold::magic
