// Descent on the total over the lines of (error + multiplier)^2, less a reward for each link. A
// line's multiplier is a fading total of its past errors. A line that stays wrong pushes ever
// harder until it passes its error on, so the grid never settles until every line is right.
#include "magic/builder/simmer.hpp"

#include <vector>

namespace sixfold::magic {
namespace {

// At each sweep a multiplier fades, and gains this share of its line's error.
constexpr double kSimmerGain = 0.025;
constexpr double kSimmerFading = 0.99;
constexpr double kSimmerLinkReward = 1.5;
// Lets some swaps through that gain nothing.
constexpr double kSimmerNoise = 0.5;
constexpr int kLongestSimmerStride = 4;

class Simmerer {
 public:
  Simmerer(Arrangement& grid, int heat)
      : grid_(grid),
        gain_(heat * kSimmerGain),
        link_reward_(heat * kSimmerLinkReward),
        pressures_(grid.last_line() + 1) {
    for (int line = 1; line <= grid.last_line(); ++line) pressures_[line] = error(line);
  }

  // Whether it made every line exact.
  bool sweep(int stride, double noise) {
    for (int line = 1; line <= grid_.last_line(); ++line) {
      const double multiplier = pressures_[line] - error(line);
      pressures_[line] = error(line) + kSimmerFading * multiplier + gain_ * error(line);
    }
    for (int rank = 0; rank + stride < grid_.size(); ++rank) {
      if (swap_if_better(rank, rank + stride, noise) && grid_.is_exact()) return true;
    }
    return false;
  }

 private:
  double error(int line) const { return static_cast<double>(grid_.error(line)); }

  double pressure_on(const Crossing& cell) const {
    return (pressures_[cell.lines[0]] + pressures_[cell.lines[1]]) +
           (pressures_[cell.lines[2]] + pressures_[cell.lines[3]]);
  }

  bool swap_if_better(int low_rank, int high_rank, double noise) {
    const Crossing& low = grid_.cell(low_rank);
    const Crossing& high = grid_.cell(high_rank);
    const auto change = static_cast<double>(grid_.value(high_rank) - grid_.value(low_rank));
    const double pull = 2 * (pressure_on(high) - pressure_on(low)) + noise;
    // Most swaps fail even if they change few lines and gain two links, which is quick to see.
    if (change * (change * grid_.least_apart() - pull) > 2 * link_reward_) return false;
    const double reward = link_reward_ * grid_.links_gained(low_rank, high_rank);
    if (change * (change * low.lines_apart(high) - pull) >= reward) return false;
    for (const int line : low.lines) pressures_[line] += change;
    for (const int line : high.lines) pressures_[line] -= change;
    pressures_[0] = 0;
    grid_.swap_ranks(low_rank, high_rank);
    return true;
  }

  Arrangement& grid_;
  double gain_;
  double link_reward_;
  std::vector<double> pressures_;  // each line's error and multiplier together
};

}  // namespace

bool simmer(Arrangement& grid, std::int64_t moves, int heat, search::Random& random,
            MoveMeter& meter) {
  if (meter.stopped()) return false;
  Simmerer simmerer(grid, heat);
  for (; moves > 0 && meter.spend(grid.size()); moves -= grid.size()) {
    const int stride = 1 + random.below(1 + random.below(kLongestSimmerStride));
    if (simmerer.sweep(stride, kSimmerNoise * random.unit())) return true;
  }
  return false;
}

}  // namespace sixfold::magic
