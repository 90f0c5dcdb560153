// A bound's equation has the sum on its right side, so it rules out a whole stretch of sums at
// once.
#include "magic/proofs/open_sums.hpp"

#include <algorithm>

#include "magic/proofs/refutations.hpp"

namespace sixfold::magic {
namespace {

constexpr int kMostProofsAtOneEnd = 60;

// The first sum from `next` on that is not ruled out.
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

}  // namespace sixfold::magic
