// Each draw takes the sum that a random choice from the pool would have, and fixes one cell, so
// that the search finds another solution first.
#include "generate/magic/pool.hpp"

#include <algorithm>
#include <numeric>

#include "magic/sums.hpp"

namespace sixfold::generating {
namespace {

constexpr int kIdleDrawsPerSize = 40;
constexpr int kTriesForWholeSum = 100;
constexpr std::uint64_t kNodesPerPoolDraw = 5'000'000;

std::optional<Value> likely_sum(const board::Figure& figure, std::vector<Value> pool,
                                search::Random& random) {
  std::optional<Value> sum;
  for (int tries = 0; tries < kTriesForWholeSum && !sum; ++tries) {
    random.shuffle(pool);
    sum = magic::implied_sum(figure, {pool.begin(), pool.begin() + figure.cell_count});
  }
  return sum;
}

}  // namespace

PoolSource::PoolSource(const MagicPuzzle& empty)
    : empty_(empty), cells_(magic::figure_of(empty).cell_count), size_(cells_ + cells_ / 2) {}

std::optional<MagicPuzzle> PoolSource::draw(search::Random& random, hinting::Budget& budget) {
  if (++idle_draws_ % kIdleDrawsPerSize == 0) size_ += 1 + cells_ / 4;
  const board::Figure figure = magic::figure_of(empty_);
  MagicPuzzle puzzle = empty_;
  puzzle.pool = true;
  puzzle.values.resize(size_);
  std::iota(puzzle.values.begin(), puzzle.values.end(), 1);
  puzzle.sum = likely_sum(figure, puzzle.values, random);
  puzzle.givens.resize(cells_);
  const int cell = random.below(cells_);
  puzzle.givens[cell] = 1 + random.below(size_);
  const hinting::Found found =
      budget.solve(magic::completed(puzzle), 1, kNodesPerPoolDraw, random.next());
  if (found.solutions.empty()) return std::nullopt;

  MagicPuzzle full = empty_;
  full.values = found.solutions[0].cells;
  full.givens.assign(full.values.begin(), full.values.end());
  full.sum = magic::common_sum_of(figure, full.values);
  return magic::completed(std::move(full));
}

}  // namespace sixfold::generating
