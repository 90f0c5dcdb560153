// Frank-Wolfe descent on the squared errors of the lines, over mixtures of fillings. Where no
// mixture is free of error, the errors become weights that prove it.
#include "magic/proofs/weighted_bound.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <numeric>
#include <utility>

namespace sixfold::magic {
namespace {

constexpr int kFinestScale = 4096;
// Steps times slots: a few tenths of a second.
constexpr std::int64_t kMostDescentWork = 12'000'000;
// A sum that passes the bound by a few parts in 100,000 takes about half of these.
constexpr std::int64_t kMostDescentSteps = 2000;
// Errors that fall to this share of the first, squared, are on their way to 0.
constexpr double kNegligibleError = 1e-9;

// The whole weights nearest to these, scaled so that the largest in size is `scale`.
std::vector<int> rounded_weights(const std::vector<double>& weights, int scale) {
  double largest = 0;
  for (const double weight : weights) largest = std::max(largest, std::abs(weight));
  std::vector<int> rounded(weights.size());
  for (int line = 0; line < weights.size() && largest > 0; ++line) {
    const double scaled = weights[line] / largest * scale;
    rounded[line] = static_cast<int>(scaled + (scaled < 0 ? -0.5 : 0.5));
  }
  return rounded;
}

class WeightDescent {
 public:
  WeightDescent(const WeightedLines& system, const PrefixSums& values)
      : system_(system),
        values_(values),
        sizes_(system.lines.size()),
        places_(system.cell_counts.size()),
        starts_(places_.size() + 1) {
    for (const Equation& line : system.lines) {
      for (const int slot : line.slots) ++starts_[slot];
    }
    most_lines_ = *std::max_element(starts_.begin(), starts_.end());
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    lines_.resize(starts_.back());
    for (int line = 0; line < sizes_.size(); ++line) {
      for (const int slot : system.lines[line].slots) {
        sizes_[line] += system.cell_counts[slot];
        lines_[--starts_[slot]] = line;
      }
    }
  }

  // Real weights near to some that are a proof, and the scale at which they round to those.
  std::optional<std::pair<std::vector<double>, int>> descend(const search::Limits& limits) {
    const auto cells = static_cast<std::int64_t>(system_.cell_counts.size());
    const int scale = static_cast<int>(std::min<std::int64_t>(40 + 4 * cells, kFinestScale));
    // A nearly full grid is searched faster than it is weighed at length.
    const std::int64_t empty = values_.size() - system_.left_over;
    const std::int64_t steps =
        std::min({4 + empty * empty / 64, kMostDescentSteps, kMostDescentWork / cells});
    const double mean = static_cast<double>(values_.total(0, values_.size())) / values_.size();
    std::vector<double> errors(sizes_.size());
    for (int line = 0; line < errors.size(); ++line) {
      if (sizes_[line] > 0) errors[line] = mean - system_.lines[line].total / sizes_[line];
    }
    const double negligible = kNegligibleError * squared_size(errors);
    for (std::int64_t step = 0; step < steps && squared_size(errors) > negligible; ++step) {
      const std::vector<int> weights = rounded_weights(errors, scale);
      if (proof(weights)) return std::pair(errors, scale);
      if (limits.reached() || !move_towards(errors_of_lightest(), errors)) break;
    }
    return std::nullopt;
  }

  // Exact. Leaves the cells sorted by weight in `counts_`.
  std::optional<WeightedProof> proof(const std::vector<int>& weights) {
    const auto [least, most] = std::minmax_element(weights.begin(), weights.end());
    const int lightest = most_lines_ * std::min(*least, 0);
    counts_.assign(most_lines_ * std::max(*most, 0) - lightest + 1, 0);
    for (int slot = 0; slot < places_.size(); ++slot) {
      int place = -lightest;
      for (const int line : lines_of(slot)) place += weights[line];
      places_[slot] = place;
      counts_[place] += system_.cell_counts[slot];
    }

    WeightedProof found;
    for (int line = 0; line < weights.size(); ++line) {
      found.needed += Wide{weights[line]} * system_.lines[line].total;
    }
    std::int64_t lighter = 0;
    for (int place = 0; place < counts_.size(); ++place) {
      const std::int64_t count = counts_[place];
      if (count == 0) continue;
      found.most += Wide{place + lightest} * values_.total(lighter, count);
      lighter += count;
      found.least += Wide{place + lightest} * values_.total(values_.size() - lighter, count);
    }
    if (found.least <= found.needed && found.needed <= found.most) return std::nullopt;
    found.weights = weights;
    return found;
  }

  // The same weights as far as a proof goes, with the middle one of each partition at 0.
  std::vector<double> centred(std::vector<double> weights) const {
    int end = 0;
    for (const board::LineGroup& group : system_.groups) {
      const int first = std::exchange(end, end + group.count);
      if (group.cover == 0) continue;
      std::vector<double> open;
      for (int line = first; line < end; ++line) {
        if (sizes_[line] > 0) open.push_back(weights[line]);
      }
      std::sort(open.begin(), open.end());
      for (int line = first; line < end; ++line) {
        if (sizes_[line] > 0) weights[line] -= open[open.size() / 2];
      }
    }
    return weights;
  }

 private:
  std::span<const int> lines_of(int slot) const {
    return {lines_.data() + starts_[slot], lines_.data() + starts_[slot + 1]};
  }

  double squared_size(const std::vector<double>& errors) const {
    double total = 0;
    for (int line = 0; line < errors.size(); ++line)
      total += sizes_[line] * errors[line] * errors[line];
    return total;
  }

  // Each line's error for a cell when the heaviest cells take the least values, and cells of one
  // weight share theirs evenly. Follows `proof`, and takes its weights.
  std::vector<double> errors_of_lightest() {
    shares_.resize(counts_.size());
    std::int64_t left = values_.size();
    for (int place = 0; place < counts_.size(); ++place) {
      if (counts_[place] == 0) continue;
      left -= counts_[place];
      shares_[place] = static_cast<double>(values_.total(left, counts_[place])) / counts_[place];
    }
    std::vector<double> errors(sizes_.size());
    for (int slot = 0; slot < places_.size(); ++slot) {
      const double share = shares_[places_[slot]] * system_.cell_counts[slot];
      for (const int line : lines_of(slot)) errors[line] += share;
    }
    for (int line = 0; line < errors.size(); ++line) {
      if (sizes_[line] > 0)
        errors[line] = (errors[line] - system_.lines[line].total) / sizes_[line];
    }
    return errors;
  }

  // To the point between the two with the least error; false if that is no better.
  bool move_towards(const std::vector<double>& target, std::vector<double>& errors) const {
    double gain = 0;
    double distance = 0;
    for (int line = 0; line < errors.size(); ++line) {
      const double change = errors[line] - target[line];
      gain += sizes_[line] * errors[line] * change;
      distance += sizes_[line] * change * change;
    }
    if (gain <= 0) return false;
    const double share = std::min(gain / distance, 1.0);
    for (int line = 0; line < errors.size(); ++line) {
      errors[line] += share * (target[line] - errors[line]);
    }
    return true;
  }

  const WeightedLines& system_;
  const PrefixSums& values_;
  std::vector<double> sizes_;         // of each line, in empty cells
  std::vector<int> places_;           // of each slot: its index in `counts_`
  std::vector<std::int64_t> counts_;  // of cells, by weight
  std::vector<double> shares_;        // their mean values
  // The lines of each slot in turn, so that a pass over the slots reads memory in sequence.
  std::vector<int> lines_;
  std::vector<int> starts_;
  int most_lines_ = 0;
};

// Tries each weight at 0, so that the proof names few lines.
void drop_needless_weights(WeightDescent& descent, WeightedProof& proof) {
  for (std::size_t line = 0; line < proof.weights.size(); ++line) {
    std::vector<int> fewer = proof.weights;
    if (std::exchange(fewer[line], 0) == 0) continue;
    if (auto shorter = descent.proof(fewer)) proof = std::move(*shorter);
  }
}

// In lowest terms. A single partition rises from 0; otherwise most of the weight is above 0.
std::vector<int> easiest_to_read(std::vector<int> weights, const WeightedLines& system) {
  const bool single = system.groups.size() == 1 && system.groups[0].cover != 0;
  if (single ? weights.front() > weights.back()
             : std::accumulate(weights.begin(), weights.end(), 0) < 0) {
    for (int& weight : weights) weight = -weight;
  }
  const int base = single ? *std::min_element(weights.begin(), weights.end()) : 0;
  int common = 0;
  for (const int weight : weights) common = std::gcd(common, weight - base);
  for (int& weight : weights) weight = (weight - base) / std::max(common, 1);
  return weights;
}

}  // namespace

PrefixSums::PrefixSums(std::span<const Value> sorted)
    : first_(sorted.empty() ? 0 : sorted.front()),
      count_(static_cast<std::int64_t>(sorted.size())) {
  if (sorted.empty() || sorted.back() - first_ + 1 == count_) return;
  totals_.resize(sorted.size() + 1);
  std::partial_sum(sorted.begin(), sorted.end(), totals_.begin() + 1);
}

// A cell's three distances are a, b and a + b, and the board's symmetries permute them.
WeightedLines lines_by_distance(int order, Value sum) {
  WeightedLines system{.lines = std::vector(order, Equation{.total = 6 * sum}),
                       .cell_counts = {1},
                       .groups = {{"Distance", order, 1}}};
  system.lines[0] = {.slots = {0, 0, 0}, .total = 3 * sum};
  for (int near = 0; 2 * near < order; ++near) {
    for (int far = std::max(near, 1); near + far < order; ++far) {
      const int slot = static_cast<int>(system.cell_counts.size());
      for (const int distance : {near, far, near + far})
        system.lines[distance].slots.push_back(slot);
      system.cell_counts.push_back(near == 0 || near == far ? 6 : 12);
    }
  }
  return system;
}

std::optional<WeightedProof> find_weighted_proof(const WeightedLines& system,
                                                 const PrefixSums& values,
                                                 const search::Limits& limits) {
  if (system.cell_counts.empty()) return std::nullopt;
  WeightDescent descent(system, values);
  const auto found = descent.descend(limits);
  if (!found) return std::nullopt;
  const auto& [errors, finest] = *found;

  const std::vector<double> centred = descent.centred(errors);
  std::optional<WeightedProof> proof;
  for (int scale = 1; scale < finest && !proof && !limits.reached(); scale += 1 + scale / 8) {
    proof = descent.proof(rounded_weights(centred, scale));
  }
  if (!proof) proof = descent.proof(rounded_weights(errors, finest));
  if (std::uint64_t{system.cell_counts.size()} * system.lines.size() < kMostDescentWork) {
    drop_needless_weights(descent, *proof);
  }
  return descent.proof(easiest_to_read(proof->weights, system));
}

}  // namespace sixfold::magic
