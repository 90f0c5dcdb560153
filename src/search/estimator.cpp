// Stochastic enumeration, a form of Knuth's sampling of a search tree. A sample follows a
// population of weighted units down the tree: split them all, keep a random few, and raise their
// weights to make up for the others. Once the population is small enough to search, it is searched
// exactly. Each step keeps the expected weighted total, so samples are unbiased and independent,
// and their spread gives the interval.
#include "search/estimator.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace sixfold::search {
namespace {

constexpr double kSecondsInBudget = 3;
constexpr double kSamplesInBudget = 48;
constexpr double kCopiesPerSecond = 4e6;  // assignments or units, as splitting handles them
constexpr double kCostOfGuidance = 2;     // as a multiple of splitting alone
constexpr int kDivesPerLevel = 24;
constexpr int kDivesAtRoot = 1000;
constexpr std::size_t kLeastPopulation = 4;
constexpr std::uint64_t kLeastSamplesWithSolutions = 10;

struct WeightedUnit {
  Unit unit;
  double weight = 1;
  double richness = 1;
};

using Population = std::vector<WeightedUnit>;

// Systematic resampling: evenly spaced picks along the running total of weight times richness.
Population thinned(Population population, std::size_t size, Random& random) {
  if (population.size() <= size) return population;
  random.shuffle(
      population);  // siblings come in a regular pattern, which even steps could lock onto
  double step = 0;
  for (const WeightedUnit& each : population) {
    step += each.weight * each.richness / static_cast<double>(size);
  }
  Population kept;
  double position = random.unit();
  for (WeightedUnit& each : population) {
    position += each.weight * each.richness / step;
    const double picks = std::floor(position);
    position -= picks;
    if (picks > 0) kept.push_back({std::move(each.unit), picks * step / each.richness});
  }
  return kept;
}

double mean_of(const std::vector<double>& samples) {
  return std::accumulate(samples.begin(), samples.end(), 0.0) / static_cast<double>(samples.size());
}

// The samples are skewed to the right, so the interval is taken on a logarithmic scale.
double interval_factor(const std::vector<double>& samples) {
  const double mean = mean_of(samples);
  const auto size = static_cast<double>(samples.size());
  double squares = 0;
  for (const double sample : samples) squares += (sample / mean - 1) * (sample / mean - 1);
  const double student = 1.96 + 2.7 / (size - 1);  // the 97.5% point of t, for ten or more
  return std::exp(student * std::sqrt(squares / (size - 1) / size));
}

std::optional<double> if_finite(double value) {
  return std::isfinite(value) ? std::optional(value) : std::nullopt;
}

class Estimator {
 public:
  Estimator(const Engine& engine, Limits& limits)
      : engine_(engine), limits_(limits), worker_(engine.make_worker()) {
    worker_->watch(limits);
  }

  Estimate run() {
    try {
      return count_or_sample();
    } catch (const LimitReached&) {
      return summary();
    }
  }

 private:
  Estimate count_or_sample() {
    // A worker may plan when it first sees the root, which must not pass for searching.
    worker_->split(engine_.root());
    Slice first = timed_slice(engine_.root());
    if (first.rest.empty()) return exact_estimate(first.tally);
    const double rate = engine_.nominal_nodes_per_second();
    const auto& node_limit = limits_.options().node_limit;
    const double seconds =
        std::clamp(limits_.options().time_limit.value_or(kSecondsInBudget), 0.1, kSecondsInBudget);
    const double budget = node_limit ? static_cast<double>(*node_limit) : seconds * rate;
    if (auto exact = try_exact(std::move(first), budget / 2)) return *exact;

    copy_cost_ = rate / kCopiesPerSecond;
    sample_budget_ = budget / kSamplesInBudget;
    const double cells = engine_.cell_count();
    guided_ = worker_->richness(engine_.root()).has_value();
    const double cost_of_one_descent =
        copy_cost_ * cells * (cells / 2 + 10) * (guided_ ? kCostOfGuidance : 1);
    population_size_ =
        std::max(kLeastPopulation,
                 static_cast<std::size_t>(std::min(sample_budget_ / 2 / cost_of_one_descent, 1e4)));
    for (std::uint64_t index = 1; static_cast<double>(limits_.nodes()) < budget; ++index) {
      Random random(limits_.options().seed, index);
      if (!take_sample(random)) break;
    }
    return summary();
  }

  Slice timed_slice(const Unit& unit) {
    const double start = limits_.seconds();
    Slice slice = worker_->run(unit, 0);
    searched_seconds_ += limits_.seconds() - start;
    searched_nodes_ += static_cast<double>(slice.tally.nodes);
    limits_.spend(slice.tally.nodes + 1);
    return slice;
  }

  // A count that fits the budget needs no sampling.
  std::optional<Estimate> try_exact(Slice first, double budget) {
    Random random(limits_.options().seed);
    if (worker_->probe(engine_.root(), kDivesAtRoot, random) > budget) {
      return std::nullopt;
    }
    Tally tally = first.tally;
    std::vector<Unit> pending = std::move(first.rest);
    while (!pending.empty()) {
      if (limits_.reached() || searched_nodes_ > budget * 1.25) return std::nullopt;
      const Slice slice = timed_slice(pending.back());
      pending.pop_back();
      pending.insert(pending.end(), slice.rest.rbegin(), slice.rest.rend());
      tally += slice.tally;
    }
    return exact_estimate(tally);
  }

  Estimate exact_estimate(const Tally& tally) const {
    const auto raw = if_finite(tally.raw.to_double());
    return {raw, raw, raw, searched_nodes_, searched_seconds_, true};
  }

  bool is_searchable(const Population& population, Random& random) {
    double nodes = 0;
    for (int dive = 0; dive < kDivesPerLevel; ++dive) {
      nodes += worker_->probe(population[random.below(population.size())].unit, 1, random);
    }
    spend_copies(kDivesPerLevel * population.front().unit.assignments.size());
    return nodes / kDivesPerLevel * static_cast<double>(population.size()) <= sample_budget_ / 2;
  }

  void guess_richness(Population& population) {
    double richest = 0;
    for (WeightedUnit& each : population) {
      each.richness = worker_->richness(each.unit).value_or(1);
      richest = std::max(richest, each.richness);
    }
    for (WeightedUnit& each : population) each.richness /= richest;  // so that no product overflows
    spend_copies(population.size() * population.front().unit.assignments.size());
  }

  void spend_copies(std::size_t copies) {
    limits_.spend(1 + static_cast<std::uint64_t>(copy_cost_ * static_cast<double>(copies)));
  }

  // Dives often miss the bulk of a lopsided tree, and the population then costs far more than
  // foreseen. Past its budget, a sample searches ever fewer units, each standing for those that it
  // skips.
  bool survives(double& weight, double spent, Random& random) const {
    const double overrun = std::max(spent / sample_budget_, 1.0);
    const double stands_for = overrun * overrun * overrun;
    weight *= stands_for;
    return random.unit() * stands_for < 1;
  }

  // False if a limit cut the sample short, which then counts for nothing.
  bool take_sample(Random& random) {
    double raw = 0;
    double nodes = 0;
    const auto start = static_cast<double>(limits_.nodes());
    Population population{{engine_.root()}};
    while (!population.empty()) {
      const bool searchable = is_searchable(population, random);
      Population next;
      for (auto& [unit, weight, richness] : population) {
        if (limits_.reached()) return false;
        if (searchable && !survives(weight, static_cast<double>(limits_.nodes()) - start, random)) {
          continue;
        }
        std::vector<Unit> parts;
        if (!searchable) parts = worker_->split(unit);
        if (searchable || (parts.size() == 1 && parts.front() == unit)) {
          Slice slice = timed_slice(unit);
          raw += weight * slice.tally.raw.to_double();
          nodes += weight * static_cast<double>(slice.tally.nodes);
          parts = std::move(slice.rest);
        } else {
          nodes += weight;
        }
        spend_copies(parts.size() + unit.assignments.size());
        for (Unit& part : parts) next.push_back({std::move(part), weight});
      }
      if (guided_ && !searchable && next.size() > population_size_) guess_richness(next);
      population = thinned(std::move(next), population_size_, random);
      // Weights past the range of a double leave no population, and must not pass for a count of
      // zero.
      if (!population.empty() && population.front().weight > 1e290) return false;
      limits_.report_activity();
    }
    raw_samples_.push_back(raw);
    node_samples_.push_back(nodes);
    return true;
  }

  Estimate summary() const {
    Estimate estimate{.samples = raw_samples_.size()};
    if (raw_samples_.empty()) return estimate;
    estimate.nodes = if_finite(mean_of(node_samples_));
    if (estimate.nodes) {
      estimate.seconds = *estimate.nodes * (searched_seconds_ / std::max(searched_nodes_, 1.0));
    }
    estimate.samples_with_solutions =
        std::count_if(raw_samples_.begin(), raw_samples_.end(), [](double raw) { return raw > 0; });
    if (estimate.samples_with_solutions < kLeastSamplesWithSolutions) return estimate;
    const double mean = mean_of(raw_samples_);
    const double factor = interval_factor(raw_samples_);
    estimate.raw = if_finite(mean);
    estimate.raw_low = if_finite(mean / factor);
    estimate.raw_high = if_finite(mean * factor);
    return estimate;
  }

  const Engine& engine_;
  Limits& limits_;
  std::unique_ptr<Worker> worker_;
  double copy_cost_ = 0;  // in nodes, like the budgets
  double sample_budget_ = 0;
  bool guided_ = false;
  std::size_t population_size_ = kLeastPopulation;
  double searched_seconds_ = 0;
  double searched_nodes_ = 0;
  std::vector<double> raw_samples_;
  std::vector<double> node_samples_;
};

}  // namespace

Estimate estimate(const Engine& engine, Limits& limits) { return Estimator(engine, limits).run(); }

}  // namespace sixfold::search
