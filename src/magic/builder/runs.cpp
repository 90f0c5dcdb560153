// Forming runs, and annealing with a reward for keeping them.
#include "magic/builder/runs.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <tuple>
#include <utility>
#include <vector>

namespace sixfold::magic {
namespace {

// The temperature is the square of a reach: the largest difference of values worth swapping.
constexpr double kFirstReachPerWindow = 2;
constexpr double kLastReach = 1;
// At the least effort: the share of the reach that a step takes away, and the swaps that it tries.
constexpr double kCoolingRate = 0.01;
constexpr int kSweepMovesPerOrder = 20;
// Half of the steps swap values this near, which are most often in one run.
constexpr int kShortStride = 6;
// The share of a line's error that each step adds to its multiplier.
constexpr double kMultiplierGain = 0.2;

// What two consecutive values in one row are worth, in temperatures. It offsets the many ways to
// part them, so it grows as the logarithm of the number of rows.
int link_reward(int order) {
  return std::max(2, static_cast<int>(std::bit_width(static_cast<unsigned>(order))) - 4);
}

// Minimises the total over the lines of (error + multiplier)^2, less a reward for each link: two
// consecutive values in one row.
//
// Near the largest sum almost every change makes the long lines heavier, so annealing alone would
// settle with them too heavy. Lagrange multipliers grow until that drift
// is gone. Lines at one distance from the centre share theirs, which averages out the noise.
class RunAnnealer {
 public:
  RunAnnealer(Arrangement& grid, search::Random& random, MoveMeter& meter)
      : grid_(grid),
        random_(random),
        meter_(meter),
        link_reward_(link_reward(grid.order())),
        multipliers_(grid.line_count()) {}

  // Tries swaps at one stride, on a stretch of ranks that starts anywhere and wraps round.
  void sweep(double reach, int moves) {
    const int longest = std::min(grid_.size() - 1, static_cast<int>(reach) + 3);
    const int limit = random_.below(2) == 0 ? longest : std::min(longest, kShortStride);
    const int stride = 1 + random_.below(limit);
    const int end = grid_.size() - stride;
    int rank = random_.below(end);
    for (int move = 0; move < moves && meter_.spend(); ++move) {
      if (accepts(rank, rank + stride, reach * reach)) grid_.swap_ranks(rank, rank + stride);
      if (++rank == end) rank = 0;
    }
  }

  void adjust_multipliers(double cooling) {
    const int rows = grid_.rows();
    for (int top = 0; top < grid_.order(); ++top) {
      const int bottom = rows - 1 - top;
      const std::array alike{top,           bottom,         rows + top,
                             rows + bottom, 2 * rows + top, 2 * rows + bottom};
      Value total = 0;
      for (const int line : alike) total += grid_.error(line);
      // The multiplier that balances the drift is proportional to the temperature.
      const double multiplier = multipliers_[top] * cooling * cooling +
                                kMultiplierGain * static_cast<double>(total) / alike.size();
      for (const int line : alike) multipliers_[line] = multiplier;
    }
  }

 private:
  double gradient(Crossing cell) const {
    const Value error =
        grid_.error(cell.row) + grid_.error(cell.falling) + grid_.error(cell.rising);
    return static_cast<double>(error) + multipliers_[cell.row] + multipliers_[cell.falling] +
           multipliers_[cell.rising];
  }

  // The links that `rank` gains by taking the cell of `other`, apart from any between the two.
  int links_gained(int rank, int other) const {
    int gained = 0;
    for (const int next : {rank - 1, rank + 1}) {
      if (next < 0 || next == grid_.size() || next == other) continue;
      const int row = grid_.cell(next).row;
      gained += (row == grid_.cell(other).row) - (row == grid_.cell(rank).row);
    }
    return gained;
  }

  // A rise is accepted with a chance that falls in a straight line, to none at the temperature.
  // That works as well as an exponential, and rounds alike on every platform.
  bool accepts(int low_rank, int high_rank, double temperature) {
    const Crossing low = grid_.cell(low_rank);
    const Crossing high = grid_.cell(high_rank);
    const double stride = high_rank - low_rank;
    const int unshared = low.row == high.row || low.shares_slant(high) ? 2 : 3;
    double rise = 2 * stride * (stride * unshared + gradient(low) - gradient(high));
    if (low.row != high.row) {
      const int links = links_gained(low_rank, high_rank) + links_gained(high_rank, low_rank);
      rise -= link_reward_ * temperature * links;
    }
    return rise < temperature && rise < temperature * random_.unit();
  }

  Arrangement& grid_;
  search::Random& random_;
  MoveMeter& meter_;
  int link_reward_;
  std::vector<double> multipliers_;
};

}  // namespace

void form_runs(Arrangement& grid, int window, MoveMeter& meter) {
  std::vector<Value> weights;
  std::vector<std::pair<int, Crossing>> cells;  // with their old ranks
  for (int begin = 0; begin < grid.size() && meter.spend(window); begin += window) {
    const int end = std::min(grid.size(), begin + window);
    // The rows that are heaviest without this window get its least values.
    weights.clear();
    for (int row = 0; row < grid.rows(); ++row) weights.push_back(grid.error(row));
    cells.clear();
    for (int rank = begin; rank < end; ++rank) {
      cells.emplace_back(rank, grid.cell(rank));
      weights[grid.cell(rank).row] -= rank - (begin + end) / 2;
    }
    const auto key = [&](const std::pair<int, Crossing>& entry) {
      return std::tuple(weights[entry.second.row], entry.second.row, -entry.first);
    };
    std::sort(cells.begin(), cells.end(),
              [&](const auto& left, const auto& right) { return key(left) > key(right); });
    for (int rank = begin; rank < end; ++rank) grid.assign(rank, cells[rank - begin].second);
  }
}

void anneal_runs(Arrangement& grid, int window, int effort, search::Random& random,
                 MoveMeter& meter) {
  RunAnnealer annealer(grid, random, meter);
  const double cooling = 1 - kCoolingRate / effort;
  const int moves = std::min(grid.size(), kSweepMovesPerOrder * grid.order() * effort);
  double reach = kFirstReachPerWindow * window;
  while (reach > kLastReach && !meter.stopped()) {
    annealer.sweep(reach, moves);
    annealer.adjust_multipliers(cooling);
    reach *= cooling;
  }
}

}  // namespace sixfold::magic
