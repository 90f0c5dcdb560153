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
// Steps times kinds of cell: about a tenth of a second.
constexpr std::int64_t kMostWeighingWork = 12'000'000;
constexpr std::int64_t kMostWeighingSteps = 400;
// Errors that fall to this share of the first, squared, are on their way to 0.
constexpr double kNegligibleError = 1e-9;

// The whole weights nearest to these, scaled so that the largest in size is `scale`.
std::vector<int> rounded_weights(const std::vector<double>& weights, int scale) {
  double largest = 0;
  for (const double weight : weights) largest = std::max(largest, std::abs(weight));
  std::vector<int> rounded(weights.size());
  for (int kind = 0; kind < weights.size() && largest > 0; ++kind) {
    const double scaled = weights[kind] / largest * scale;
    rounded[kind] = static_cast<int>(scaled + (scaled < 0 ? -0.5 : 0.5));
  }
  return rounded;
}

class Scales {
 public:
  Scales(const Weighing& weighing, const ValuePool& values)
      : weighing_(weighing), values_(values), sizes_(weighing.missing.size()) {
    for (const CellKind& cell : weighing.cells) {
      for (const int kind : cell.lines) sizes_[kind] += cell.count;
    }
  }

  // Real weights near to some that are a proof, and the scale at which they round to those.
  std::optional<std::pair<std::vector<double>, int>> descend() {
    const auto cells = static_cast<std::int64_t>(weighing_.cells.size());
    const int scale = static_cast<int>(std::min<std::int64_t>(40 + 4 * cells, kFinestScale));
    // A nearly full grid is searched faster than it is weighed at length.
    const std::int64_t steps = std::min(
        {4 + values_.size() * values_.size() / 64, kMostWeighingSteps, kMostWeighingWork / cells});
    const double mean =
        static_cast<double>(values_.total_of_least(values_.size())) / values_.size();
    std::vector<double> errors(sizes_.size());
    for (int kind = 0; kind < errors.size(); ++kind) {
      if (sizes_[kind] > 0) errors[kind] = mean - weighing_.missing[kind] / sizes_[kind];
    }
    const double negligible = kNegligibleError * squared_size(errors);
    for (std::int64_t step = 0; step < steps && squared_size(errors) > negligible; ++step) {
      const std::vector<int> weights = rounded_weights(errors, scale);
      if (proof(weights)) return std::pair(errors, scale);
      if (!move_towards(errors_of_lightest(weights), errors)) break;
    }
    return std::nullopt;
  }

  // Exact. Leaves the cells sorted by weight in `counts_`.
  std::optional<WeightedProof> proof(const std::vector<int>& weights) {
    const auto [lightest, heaviest] = std::minmax_element(weights.begin(), weights.end());
    lightest_ = 3 * *lightest;
    counts_.assign(3 * *heaviest - lightest_ + 1, 0);
    for (const CellKind& cell : weighing_.cells) counts_[place_of(cell, weights)] += cell.count;

    WeightedProof found;
    for (int kind = 0; kind < weights.size(); ++kind) {
      found.needed += Wide{weights[kind]} * weighing_.missing[kind];
    }
    std::int64_t lighter = 0;
    for (int place = 0; place < counts_.size(); ++place) {
      const std::int64_t count = counts_[place];
      if (count == 0) continue;
      found.most += Wide{place + lightest_} * run_total(lighter, count);
      lighter += count;
      found.least += Wide{place + lightest_} * run_total(values_.size() - lighter, count);
    }
    if (found.least <= found.needed && found.needed <= found.most) return std::nullopt;
    found.weights = weights;
    return found;
  }

  // The same weights as far as a proof goes, with the middle one of each cover at 0.
  std::vector<double> centred(std::vector<double> weights) const {
    const int stretch = weighing_.kinds_per_cover;
    for (int first = 0; first < weights.size(); first += stretch) {
      std::vector<double> open;
      for (int kind = first; kind < first + stretch; ++kind) {
        if (sizes_[kind] > 0) open.push_back(weights[kind]);
      }
      std::sort(open.begin(), open.end());
      for (int kind = first; kind < first + stretch; ++kind) {
        if (sizes_[kind] > 0) weights[kind] -= open[open.size() / 2];
      }
    }
    return weights;
  }

 private:
  int place_of(const CellKind& cell, const std::vector<int>& weights) const {
    return weights[cell.lines[0]] + weights[cell.lines[1]] + weights[cell.lines[2]] - lightest_;
  }

  double squared_size(const std::vector<double>& errors) const {
    double total = 0;
    for (int kind = 0; kind < errors.size(); ++kind)
      total += sizes_[kind] * errors[kind] * errors[kind];
    return total;
  }

  Value run_total(std::int64_t first, std::int64_t count) const {
    return values_.total_of_least(first + count) - values_.total_of_least(first);
  }

  // Each kind's error for a cell when the heaviest cells take the least values, and cells of one
  // weight share theirs evenly. Follows `proof` of the same weights.
  std::vector<double> errors_of_lightest(const std::vector<int>& weights) {
    shares_.resize(counts_.size());
    std::int64_t left = values_.size();
    for (int place = 0; place < counts_.size(); ++place) {
      if (counts_[place] == 0) continue;
      left -= counts_[place];
      shares_[place] = static_cast<double>(run_total(left, counts_[place])) / counts_[place];
    }
    std::vector<double> errors(sizes_.size());
    for (const CellKind& cell : weighing_.cells) {
      const double share = shares_[place_of(cell, weights)] * cell.count;
      for (const int kind : cell.lines) errors[kind] += share;
    }
    for (int kind = 0; kind < errors.size(); ++kind) {
      if (sizes_[kind] > 0) errors[kind] = (errors[kind] - weighing_.missing[kind]) / sizes_[kind];
    }
    return errors;
  }

  // To the point between the two with the least error; false if that is no better.
  bool move_towards(const std::vector<double>& target, std::vector<double>& errors) const {
    double gain = 0;
    double distance = 0;
    for (int kind = 0; kind < errors.size(); ++kind) {
      const double change = errors[kind] - target[kind];
      gain += sizes_[kind] * errors[kind] * change;
      distance += sizes_[kind] * change * change;
    }
    if (gain <= 0) return false;
    const double share = std::min(gain / distance, 1.0);
    for (int kind = 0; kind < errors.size(); ++kind) {
      errors[kind] += share * (target[kind] - errors[kind]);
    }
    return true;
  }

  const Weighing& weighing_;
  const ValuePool& values_;
  std::vector<double> sizes_;         // of each kind of line, in empty cells
  int lightest_ = 0;                  // the weight at place 0
  std::vector<std::int64_t> counts_;  // of cells, by weight
  std::vector<double> shares_;        // their mean values
};

// Tries each weight at 0, so that the proof names few lines.
void drop_needless_weights(Scales& scales, WeightedProof& proof) {
  for (std::size_t kind = 0; kind < proof.weights.size(); ++kind) {
    std::vector<int> fewer = proof.weights;
    if (std::exchange(fewer[kind], 0) == 0) continue;
    if (auto shorter = scales.proof(fewer)) proof = std::move(*shorter);
  }
}

// In lowest terms. A single cover rises from 0; otherwise most of the weight is above 0.
std::vector<int> easiest_to_read(std::vector<int> weights, int kinds_per_cover) {
  const bool single = weights.size() == kinds_per_cover;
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

ValuePool::ValuePool(std::span<const Value> sorted)
    : first_(sorted.empty() ? 0 : sorted.front()),
      count_(static_cast<std::int64_t>(sorted.size())) {
  if (sorted.empty() || sorted.back() - first_ + 1 == count_) return;
  totals_.resize(sorted.size() + 1);
  std::partial_sum(sorted.begin(), sorted.end(), totals_.begin() + 1);
}

// A cell's three distances are a, b and a + b, and the board's symmetries permute them.
Weighing weighing_by_distance(int order, Value sum) {
  Weighing weighing{.missing = std::vector(order, 6 * sum), .kinds_per_cover = order};
  weighing.missing[0] = 3 * sum;
  weighing.cells.push_back({});
  for (int near = 0; 2 * near < order; ++near) {
    for (int far = std::max(near, 1); near + far < order; ++far) {
      weighing.cells.push_back({{near, far, near + far}, near == 0 || near == far ? 6 : 12});
    }
  }
  return weighing;
}

std::optional<WeightedProof> find_weighted_proof(const Weighing& weighing,
                                                 const ValuePool& values) {
  if (weighing.cells.empty()) return std::nullopt;
  Scales scales(weighing, values);
  const auto found = scales.descend();
  if (!found) return std::nullopt;
  const auto& [errors, finest] = *found;

  const std::vector<double> centred = scales.centred(errors);
  std::optional<WeightedProof> proof;
  for (int scale = 1; scale < finest && !proof; scale += 1 + scale / 8) {
    proof = scales.proof(rounded_weights(centred, scale));
  }
  if (!proof) proof = scales.proof(rounded_weights(errors, finest));
  if (std::uint64_t{weighing.cells.size()} * weighing.missing.size() < kMostWeighingWork) {
    drop_needless_weights(scales, *proof);
  }
  return scales.proof(easiest_to_read(proof->weights, weighing.kinds_per_cover));
}

}  // namespace sixfold::magic
