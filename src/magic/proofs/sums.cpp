#include "magic/proofs/sums.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "board/hexagonal.hpp"
#include "magic/magic.hpp"
#include "magic/proofs/refutations.hpp"
#include "text/words.hpp"

namespace sixfold::magic {
namespace {

constexpr int kMostProofsAtOneEnd = 60;

// The first sum from `next` on that is not ruled out. A bound's equation has the sum on its right
// side, so it rules out a whole stretch of sums at once.
template <typename Iterator>
Iterator first_open(const board::Figure& figure, MagicPuzzle& puzzle, Iterator next, Iterator end,
                    const search::Limits& limits) {
  for (int proofs = 0; next != end && proofs < kMostProofsAtOneEnd && !limits.reached(); ++proofs) {
    const Value first = *next;
    puzzle.sum = first;
    const std::optional<Proof> proof = find_proof(figure, puzzle, limits);
    if (!proof) break;
    checked(figure, puzzle, *proof);
    Wide parts = 0;
    for (int line = 0; line < proof->weights.size(); ++line) {
      parts += Wide{proof->weights[line]} * figure.target(line).parts;
    }
    const auto is_ruled_out = [&](Value sum) {
      const Wide excess = proof->excess * figure.sum_parts + parts * (sum - first);
      return proof->excess > 0 ? excess > 0 : proof->excess < 0 && excess < 0;
    };
    next = std::partition_point(next + 1, end, is_ruled_out);
    // What the checker accepts at both ends of a stretch of a bound, it accepts between them.
    puzzle.sum = *(next - 1);
    if (puzzle.sum != first) checked(figure, puzzle, *proof);
  }
  return next;
}

}  // namespace

std::span<const Value> unrefuted_sums(const board::Figure& figure, MagicPuzzle puzzle,
                                      std::span<const Value> sums, const search::Limits& limits) {
  sums = sums.subspan(first_open(figure, puzzle, sums.begin(), sums.end(), limits) - sums.begin());
  return sums.first(sums.rend() - first_open(figure, puzzle, sums.rbegin(), sums.rend(), limits));
}

// What a line must add to its share of the middle value grows in step with the sum, while what the
// values can give does not. So weights that refute one sum refute every larger one.
SumRange sum_range(int order, const search::Limits& limits) {
  if (order == 1) return {};
  if (order == 2) return {.proof = refute(completed({.order = order}))};
  const Value cells = board::hexagon_size(order);
  const auto proof_against = [&](Value multiple) {
    const Value sum = multiple * cells;
    return refute_by_distance(lines_by_distance(order, sum),
                              PrefixSums(*first_value(order, sum), cells), limits);
  };
  // At the upper end, not even the greatest values could fill the top row.
  Value open = 0;
  Value refuted = 2 * order;
  std::optional<Proof> proof = proof_against(refuted);
  while (refuted - open > 1 && !limits.reached()) {
    const Value middle = (open + refuted) / 2;
    std::optional<Proof> found = proof_against(middle);
    (found ? refuted : open) = middle;
    if (found) proof = std::move(found);
  }
  if (!proof) return {};
  return {open * cells, checked(board::hexagon_figure(order),
                                completed({.order = order, .sum = refuted * cells}), *proof)};
}

std::string nearest_ranges(const MagicPuzzle& puzzle, Value multiple) {
  const Value cells = board::hexagon_size(puzzle.order);
  // Finding the end of the range takes many proofs, and it lies beyond the sums that are near 0.
  const Value largest = std::abs(multiple) + 1 < puzzle.order
                            ? puzzle.order * cells
                            : sum_range(puzzle.order, search::Limits()).largest_open.value_or(0);
  std::vector<std::string> ranges;
  for (const Value sum : std::set{std::clamp(multiple * cells, -largest, largest),
                                  std::clamp((multiple + 1) * cells, -largest, largest)}) {
    const MagicPuzzle other = completed(
        {.order = puzzle.order, .sum = sum, .givens = puzzle.givens, .lines = puzzle.lines});
    if (refute(other)) continue;
    ranges.push_back(
        fmt::format("{}..{} (sum {})", other.values.front(), other.values.back(), sum));
  }
  if (ranges.empty()) return "";
  return fmt::format(
      " The nearest {} {}.",
      ranges.size() == 1 ? "range that is not ruled out is" : "ranges that are not ruled out are",
      text::listed(ranges));
}

}  // namespace sixfold::magic
