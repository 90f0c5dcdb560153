// Forming runs, and annealing with a reward for keeping them.
#include <algorithm>
#include <bit>
#include <map>
#include <tuple>
#include <utility>
#include <vector>

#include "magic/builder/stages.hpp"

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
// What each step adds to a line's multiplier: shares of the mean error of the lines that are like
// it, and of the rest of its own error, which is mostly noise.
constexpr double kSharedGain = 0.2;
constexpr double kOwnGain = 0.02;
// All the multipliers also grow or shrink together at each step, by this much for a whole sweep. A
// part of a sweep acts on them slowly, and they would overshoot if they moved as fast.
constexpr double kScalingPerSweep = 0.2;
constexpr double kMostScaling = 0.04;

// What two consecutive values in one row are worth, in temperatures. It offsets the many ways to
// part them, so it grows as the logarithm of the number of rows.
// Gaps among the values spoil some links, so more are needed. But a sum near the largest cannot
// tolerate so many, and that is what greater efforts are for.
int link_reward(const Arrangement& grid, int effort) {
  const int bits = static_cast<int>(std::bit_width(static_cast<unsigned>(grid.order())));
  return std::max(grid.mean_gap() > 1 && effort <= 2 ? 4 : 2, bits - 4);
}

// Minimises the total over the lines of (error + multiplier)^2, less a reward for each link: two
// consecutive values in one row.
//
// Near the largest sum almost every change makes the long lines heavier, so annealing alone would
// settle with them too heavy. Lagrange multipliers grow until that drift is gone. Lines are alike
// if they need one total from as many cells.
class RunAnnealer {
 public:
  RunAnnealer(Arrangement& grid, int effort, search::Random& random, MoveMeter& meter)
      : grid_(grid),
        random_(random),
        meter_(meter),
        link_reward_(link_reward(grid, effort)),
        multipliers_(grid.last_line() + 1) {
    for (int line = 1; line <= grid.last_line(); ++line) {
      alike_lines_[{grid.line(line).slots.size(), grid.line(line).total}].push_back(line);
    }
  }

  // Tries swaps at one stride, on a stretch of ranks that starts anywhere and wraps round.
  void sweep(double reach, int moves) {
    const int longest = std::min(grid_.size() - 1, static_cast<int>(reach) + 3);
    const int limit = random_.below(2) == 0 ? longest : std::min(longest, kShortStride);
    const int stride = 1 + random_.below(limit);
    const int end = grid_.size() - stride;
    const double temperature = reach * reach * grid_.mean_gap() * grid_.mean_gap();
    int rank = random_.below(end);
    for (int move = 0; move < moves && meter_.spend(); ++move) {
      if (accepts(rank, rank + stride, temperature)) grid_.swap_ranks(rank, rank + stride);
      if (++rank == end) rank = 0;
    }
  }

  // After a sweep over this share of the ranks.
  void adjust_multipliers(double cooling, double share) {
    double lag = 0;
    for (int line = 1; line <= grid_.last_line(); ++line) {
      lag += multipliers_[line] * static_cast<double>(grid_.error(line));
    }
    // The multipliers that balance the drift are proportional to the temperature. Near the largest
    // sum they must be so much larger than the errors that adding those would never get there.
    const double scaling = std::min(kScalingPerSweep * share, kMostScaling);
    const double scale = cooling * cooling * (lag > 0 ? 1 + scaling : 1 - scaling);
    for (const auto& [demand, alike] : alike_lines_) {
      Value total = 0;
      for (const int line : alike) total += grid_.error(line);
      const double mean = static_cast<double>(total) / static_cast<double>(alike.size());
      for (const int line : alike) {
        const double excess = static_cast<double>(grid_.error(line)) - mean;
        multipliers_[line] = multipliers_[line] * scale + kSharedGain * mean + kOwnGain * excess;
      }
    }
  }

 private:
  double gradient(const Crossing& cell) const {
    return static_cast<double>(grid_.total_error(cell)) +
           (multipliers_[cell.lines[0]] + multipliers_[cell.lines[1]]) +
           (multipliers_[cell.lines[2]] + multipliers_[cell.lines[3]]);
  }

  // A rise is accepted with a chance that falls in a straight line, to none at the temperature.
  // That works as well as an exponential, and rounds alike on every platform.
  bool accepts(int low_rank, int high_rank, double temperature) {
    const Crossing& low = grid_.cell(low_rank);
    const Crossing& high = grid_.cell(high_rank);
    const auto change = static_cast<double>(grid_.value(high_rank) - grid_.value(low_rank));
    double rise = change * (change * low.lines_apart(high) + 2 * (gradient(low) - gradient(high)));
    rise -= link_reward_ * temperature * grid_.links_gained(low_rank, high_rank);
    return rise < temperature && rise < temperature * random_.unit();
  }

  Arrangement& grid_;
  search::Random& random_;
  MoveMeter& meter_;
  int link_reward_;
  std::vector<double> multipliers_;
  std::map<std::pair<std::size_t, Value>, std::vector<int>> alike_lines_;
};

}  // namespace

void form_runs(Arrangement& grid, int window, MoveMeter& meter) {
  if (grid.rows() == 0) return;
  std::vector<Value> weights;
  std::vector<std::pair<int, Crossing>> cells;  // with their old ranks
  for (int begin = 0; begin < grid.size() && meter.spend(window); begin += window) {
    const int end = std::min(grid.size(), begin + window);
    // The rows that are heaviest without this window get its least values.
    weights.clear();
    for (int row = 0; row <= grid.rows(); ++row) weights.push_back(grid.error(row));
    cells.clear();
    for (int rank = begin; rank < end; ++rank) {
      cells.emplace_back(rank, grid.cell(rank));
      weights[grid.cell(rank).row()] -= grid.value(rank) - grid.value((begin + end) / 2);
    }
    const auto key = [&](const std::pair<int, Crossing>& entry) {
      return std::tuple(weights[entry.second.row()], entry.second.row(), -entry.first);
    };
    std::sort(cells.begin(), cells.end(),
              [&](const auto& left, const auto& right) { return key(left) > key(right); });
    for (int rank = begin; rank < end; ++rank) grid.assign(rank, cells[rank - begin].second);
  }
}

void anneal_runs(Arrangement& grid, int window, int effort, search::Random& random,
                 MoveMeter& meter) {
  RunAnnealer annealer(grid, effort, random, meter);
  const double cooling = 1 - kCoolingRate / effort;
  const int moves = std::min(grid.size(), kSweepMovesPerOrder * grid.order() * effort);
  double reach = kFirstReachPerWindow * window;
  while (reach > kLastReach && !meter.stopped()) {
    annealer.sweep(reach, moves);
    annealer.adjust_multipliers(cooling, static_cast<double>(moves) / grid.size());
    reach *= cooling;
  }
}

}  // namespace sixfold::magic
