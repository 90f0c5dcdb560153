// An augmented Lagrangian: descent on the total over the lines of (error + multiplier)^2, less a
// reward for each link. A line's multiplier is a fading total of its past errors. A line that stays
// wrong pushes ever harder until it passes its error on, so the grid never settles until every line
// is right.
#include <vector>

#include "magic/builder/stages.hpp"

namespace sixfold::magic {
namespace {

// At each sweep a multiplier fades, and gains this share of its line's error.
constexpr double kMultiplierGain = 0.025;
constexpr double kMultiplierDecay = 0.99;
constexpr double kMultiplierLinkReward = 1.5;
// Lets some swaps through that gain nothing.
constexpr double kGradientNoise = 0.5;
constexpr int kLongestMultiplierStride = 4;

// Whether it swapped them. `shifted` holds each line's error and multiplier together.
bool swap_if_better(Arrangement& grid, std::vector<double>& shifted, int low_rank, int high_rank,
                    double link_reward, double noise) {
  const auto total_shifted = [&](const Crossing& cell) {
    return (shifted[cell.lines[0]] + shifted[cell.lines[1]]) +
           (shifted[cell.lines[2]] + shifted[cell.lines[3]]);
  };
  const Crossing& low = grid.cell(low_rank);
  const Crossing& high = grid.cell(high_rank);
  const auto change = static_cast<double>(grid.value(high_rank) - grid.value(low_rank));
  const double gradient = 2 * (total_shifted(high) - total_shifted(low)) + noise;
  // Most swaps fail even if they change few lines and gain two links, which is quick to see.
  if (change * (change * grid.least_apart() - gradient) > 2 * link_reward) return false;
  const double reward = link_reward * grid.links_gained(low_rank, high_rank);
  if (change * (change * low.lines_apart(high) - gradient) >= reward) return false;
  for (const int line : low.lines) shifted[line] += change;
  for (const int line : high.lines) shifted[line] -= change;
  shifted[0] = 0;
  grid.swap_ranks(low_rank, high_rank);
  return true;
}

}  // namespace

bool descend_with_multipliers(Arrangement& grid, std::int64_t moves, int strength,
                              search::Random& random, MoveMeter& meter) {
  if (meter.stopped()) return false;
  const double gain = strength * kMultiplierGain;
  const double reward = strength * kMultiplierLinkReward;
  const auto error = [&](int line) { return static_cast<double>(grid.error(line)); };
  std::vector<double> shifted(grid.last_line() + 1);
  for (int line = 1; line <= grid.last_line(); ++line) shifted[line] = error(line);
  for (; moves > 0 && meter.spend(grid.size()); moves -= grid.size()) {
    for (int line = 1; line <= grid.last_line(); ++line) {
      const double multiplier = shifted[line] - error(line);
      shifted[line] = error(line) + kMultiplierDecay * multiplier + gain * error(line);
    }
    const int stride = 1 + random.below(1 + random.below(kLongestMultiplierStride));
    const double noise = kGradientNoise * random.unit();
    for (int rank = 0; rank + stride < grid.size(); ++rank) {
      if (swap_if_better(grid, shifted, rank, rank + stride, reward, noise) && grid.is_exact())
        return true;
    }
  }
  return false;
}

}  // namespace sixfold::magic
