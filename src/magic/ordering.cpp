// A beam search over orders of slots. How many nodes a level has depends only on which slots are
// filled by then, so orders that fill the same slots are merged.
#include "magic/ordering.hpp"

#include <algorithm>
#include <array>
#include <tuple>

#include "magic/forecast.hpp"
#include "search/random.hpp"

namespace sixfold::magic {
namespace {

// A node also costs what lies below it.
constexpr double kLookAhead = 3;
// Slots tied by a ratio other than 1 or -1 take the kernels longer.
constexpr double kUnevenPenalty = 1.2;

// An order, as far as it goes.
struct PartialOrder {
  Ordering ordering;
  Forecast forecast;
  std::uint64_t filled_hash = 0;
};

struct Extension {
  double score = 0;
  int parent = 0;
  int option = 0;

  bool operator<(const Extension& other) const {
    return std::tie(score, parent, option) < std::tie(other.score, other.parent, other.option);
  }
};

double cost_of(const Forecast::Option& option) {
  return option.nodes * (option.even ? 1 : kUnevenPenalty);
}

std::vector<Extension> ranked_extensions(std::vector<PartialOrder>& beam,
                                         std::span<const int> first) {
  std::vector<Extension> all;
  for (int parent = 0; parent < beam.size(); ++parent) {
    beam[parent].forecast.weigh_options(first);
    const std::vector<Forecast::Option>& options = beam[parent].forecast.options();
    for (int option = 0; option < options.size(); ++option) {
      const double score = beam[parent].ordering.cost + kLookAhead * cost_of(options[option]);
      all.push_back({score, parent, option});
    }
  }
  std::sort(all.begin(), all.end());
  return all;
}

struct BeamSize {
  int width = 1;
  int samples = 1;
};

// Few samples mislead a wide beam, which finds the orders that they happen to flatter.
constexpr std::array<BeamSize, 6> kBeamSizes{
    {{1, 6}, {2, 16}, {4, 32}, {10, 64}, {24, 128}, {64, 192}}};
// Effort is counted in the unit of Problem::node_cost.
constexpr double kPlanningShare = 0.1;
constexpr double kMostPlanningEffort = 2e7;

double effort_of(const Problem& problem, BeamSize size) {
  const double slots = problem.size();
  return size.width * problem.free_count * slots *
         (slots / 16 + (1 + std::max(mask_words(problem.range()), 1)) * size.samples);
}

std::vector<PartialOrder> next_beam(std::vector<PartialOrder>& beam, std::span<const int> first,
                                    BeamSize size, search::Random& random) {
  std::vector<PartialOrder> next;
  for (const Extension& extension : ranked_extensions(beam, first)) {
    const PartialOrder& parent = beam[extension.parent];
    const Forecast::Option& option = parent.forecast.options()[extension.option];
    std::uint64_t hash = parent.filled_hash;
    for (const auto& member : parent.forecast.members(option)) {
      hash ^= search::Random(parent.forecast.slot_of(member)).next();
    }
    const auto same = [&](const PartialOrder& kept) { return kept.filled_hash == hash; };
    if (std::any_of(next.begin(), next.end(), same)) continue;
    next.push_back({parent.ordering, parent.forecast.after(option, size.samples, random), hash});
    Ordering& ordering = next.back().ordering;
    ordering.slots.push_back(parent.forecast.slot_of(parent.forecast.members(option).front()));
    ordering.nodes.push_back(option.nodes);
    ordering.cost += cost_of(option);
    if (next.size() == size.width) break;
  }
  return next;
}

Ordering beam_search(const Forecast& root, std::span<const int> first, BeamSize size,
                     const search::Limits* limits) {
  search::Random random(0);
  std::vector<PartialOrder> beam{{.forecast = root}};
  for (;;) {
    if (size.width > 1 && limits != nullptr && limits->reached()) size.width = 1;
    std::vector<PartialOrder> next = next_beam(beam, first, size, random);
    if (next.empty()) return std::move(beam.front().ordering);
    beam = std::move(next);
  }
}

}  // namespace

Ordering choose_ordering(const Problem& problem, std::span<const int> first,
                         const search::Limits* limits) {
  if (problem.free_count == 0) return {};
  const Forecast root(problem);
  Ordering best = beam_search(root, first, kBeamSizes.front(), limits);
  // Sizes grow in steps, as a better order lowers the effort that is worth spending.
  for (const BeamSize size : std::span(kBeamSizes).subspan(1)) {
    const double effort = effort_of(problem, size);
    if (effort > std::min(kPlanningShare * best.cost * problem.node_cost(), kMostPlanningEffort))
      break;
    if (limits != nullptr && limits->reached()) break;
    best = beam_search(root, first, size, limits);
  }
  return best;
}

}  // namespace sixfold::magic
