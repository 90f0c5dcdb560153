// An augmented Lagrangian: descent on the total over the lines of (error + multiplier)^2, less a
// reward for each link. A line's multiplier is a fading total of its past errors. A line that stays
// wrong pushes ever harder until it passes its error on, so the grid never settles until every line
// is right.
#include "magic/builder/multipliers.hpp"

#include <vector>

namespace sixfold::magic {
namespace {

// At each sweep a multiplier fades, and gains this share of its line's error.
constexpr double kMultiplierGain = 0.025;
constexpr double kMultiplierDecay = 0.99;
constexpr double kMultiplierLinkReward = 1.5;
// Lets some swaps through that gain nothing.
constexpr double kGradientNoise = 0.5;
constexpr int kLongestMultiplierStride = 4;

class MultiplierDescent {
 public:
  MultiplierDescent(Arrangement& grid, int strength)
      : grid_(grid),
        gain_(strength * kMultiplierGain),
        link_reward_(strength * kMultiplierLinkReward),
        shifted_errors_(grid.last_line() + 1) {
    for (int line = 1; line <= grid.last_line(); ++line) shifted_errors_[line] = error(line);
  }

  // Whether it made every line exact.
  bool sweep(int stride, double noise) {
    for (int line = 1; line <= grid_.last_line(); ++line) {
      const double multiplier = shifted_errors_[line] - error(line);
      shifted_errors_[line] = error(line) + kMultiplierDecay * multiplier + gain_ * error(line);
    }
    for (int rank = 0; rank + stride < grid_.size(); ++rank) {
      if (swap_if_better(rank, rank + stride, noise) && grid_.is_exact()) return true;
    }
    return false;
  }

 private:
  double error(int line) const { return static_cast<double>(grid_.error(line)); }

  double total_shifted_error(const Crossing& cell) const {
    return (shifted_errors_[cell.lines[0]] + shifted_errors_[cell.lines[1]]) +
           (shifted_errors_[cell.lines[2]] + shifted_errors_[cell.lines[3]]);
  }

  bool swap_if_better(int low_rank, int high_rank, double noise) {
    const Crossing& low = grid_.cell(low_rank);
    const Crossing& high = grid_.cell(high_rank);
    const auto change = static_cast<double>(grid_.value(high_rank) - grid_.value(low_rank));
    const double gradient = 2 * (total_shifted_error(high) - total_shifted_error(low)) + noise;
    // Most swaps fail even if they change few lines and gain two links, which is quick to see.
    if (change * (change * grid_.least_apart() - gradient) > 2 * link_reward_) return false;
    const double reward = link_reward_ * grid_.links_gained(low_rank, high_rank);
    if (change * (change * low.lines_apart(high) - gradient) >= reward) return false;
    for (const int line : low.lines) shifted_errors_[line] += change;
    for (const int line : high.lines) shifted_errors_[line] -= change;
    shifted_errors_[0] = 0;
    grid_.swap_ranks(low_rank, high_rank);
    return true;
  }

  Arrangement& grid_;
  double gain_;
  double link_reward_;
  std::vector<double> shifted_errors_;  // each line's error and multiplier together
};

}  // namespace

bool descend_with_multipliers(Arrangement& grid, std::int64_t moves, int strength,
                              search::Random& random, MoveMeter& meter) {
  if (meter.stopped()) return false;
  MultiplierDescent descent(grid, strength);
  for (; moves > 0 && meter.spend(grid.size()); moves -= grid.size()) {
    const int stride = 1 + random.below(1 + random.below(kLongestMultiplierStride));
    if (descent.sweep(stride, kGradientNoise * random.unit())) return true;
  }
  return false;
}

}  // namespace sixfold::magic
