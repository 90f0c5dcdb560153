// Greedy descent in the manner of a comb sort: passes over the ranks, at shrinking strides.
#include "magic/builder/stages.hpp"

namespace sixfold::magic {
namespace {

// Later rounds only polish errors that forming the runs would disturb again.
constexpr int kDescentRounds = 2;

// A swap raises the lines of `low` by some change, and lowers those of `high`. The squared errors
// fall by change * (2 * difference of total errors - change * lines apart).
void descend_at_stride(Arrangement& grid, int stride, MoveMeter& meter) {
  for (int rank = 0; rank + stride < grid.size() && meter.spend(); ++rank) {
    const Crossing& low = grid.cell(rank);
    const Crossing& high = grid.cell(rank + stride);
    const Value change = grid.value(rank + stride) - grid.value(rank);
    const Value gradient = 2 * (grid.total_error(high) - grid.total_error(low));
    if (gradient > change * grid.least_apart() && gradient > change * low.lines_apart(high)) {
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
