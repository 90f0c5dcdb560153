// Greedy descent in the manner of a comb sort: passes over the ranks, at shrinking strides.
#include "magic/builder/descent.hpp"

namespace sixfold::magic {
namespace {

// Later rounds only polish errors that forming the runs would disturb again.
constexpr int kDescentRounds = 2;

Value total_error(const Arrangement& grid, Crossing cell) {
  return grid.error(cell.row) + grid.error(cell.falling) + grid.error(cell.rising);
}

// A swap raises the lines of `low` by the stride and lowers those of `high`. The squared errors
// change by 2 * stride * (stride * unshared lines of one cell - difference of total errors).
void descend_at_stride(Arrangement& grid, int stride, MoveMeter& meter) {
  for (int rank = 0; rank + stride < grid.size() && meter.spend(); ++rank) {
    const Crossing low = grid.cell(rank);
    const Crossing high = grid.cell(rank + stride);
    const Value difference = total_error(grid, high) - total_error(grid, low);
    if (difference <= 2 * stride) continue;
    if (difference > 3 * stride || low.row == high.row || low.shares_slant(high)) {
      grid.swap_ranks(rank, rank + stride);
    }
  }
}

}  // namespace

void shuffle_and_descend(Arrangement& grid, search::Random& random, MoveMeter& meter) {
  for (int rank = 1; rank < grid.size() && meter.spend(); ++rank) {
    grid.swap_ranks(rank, random.below(rank + 1));
  }
  for (int round = 0; round < kDescentRounds; ++round) {
    for (int above = grid.size(); above > 1;) {
      const int least = above * 2 / 3;
      descend_at_stride(grid, least + random.below(above - least), meter);
      above = least;
    }
  }
}

}  // namespace sixfold::magic
