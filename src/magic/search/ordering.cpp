// A beam search over orders of slots. How many nodes a level has depends only on which slots are
// filled by then, so orders that fill the same slots are merged.
#include "magic/search/ordering.hpp"

#include <algorithm>
#include <array>
#include <tuple>

#include "magic/search/forecast.hpp"
#include "search/random.hpp"

namespace sixfold::magic {
namespace {

// A node also costs what lies below it.
constexpr double kLookAhead = 1.7;
// Slots tied by a ratio other than 1 or -1 take the kernels longer.
constexpr double kUnevenPenalty = 1.2;

struct BeamSize {
  int width = 1;
  int samples = 1;
};

// Few samples mislead a wide beam, which finds the orders that they happen to flatter.
constexpr std::array<BeamSize, 5> kBeamSizes{{{1, 6}, {2, 16}, {4, 32}, {10, 64}, {20, 96}}};
// Effort is counted in the unit of Problem::node_cost. More than the most finds no better order.
constexpr double kPlanningShare = 0.1;
constexpr double kMostPlanningEffort = 4e6;
// An order with a fixed start serves only some units, and many such may be needed.
constexpr double kMostReplanningEffort = 4e5;

double effort_of(const Problem& problem, BeamSize size) {
  const double slots = problem.size();
  const int per_sample = 1 + std::max(mask_words(problem.range()), 1);
  return size.width * problem.free_count * slots * (slots / 16 + per_sample * size.samples);
}

// An order, as far as it goes.
struct PartialOrder {
  Ordering ordering;
  Forecast forecast;
  std::uint64_t filled_hash = 0;
  // Filled slots to which a symmetry moves the first. That must hold the least of their numbers.
  int rivals = 0;
};

struct Extension {
  double score = 0;
  int parent = 0;
  int option = 0;

  bool operator<(const Extension& other) const {
    return std::tie(score, parent, option) < std::tie(other.score, other.parent, other.option);
  }
};

class Beam {
 public:
  Beam(const Problem& problem, std::span<const int> first, BeamSize size)
      : problem_(problem), first_(first), size_(size) {}

  Ordering search(const Forecast& root, const search::Limits* limits) {
    orders_ = {{.forecast = root}};
    for (;;) {
      if (size_.width > 1 && limits != nullptr && limits->reached()) size_.width = 1;
      std::vector<PartialOrder> next = extended_orders();
      if (next.empty()) return std::move(orders_.front().ordering);
      orders_ = std::move(next);
    }
  }

 private:
  int rivals_after(const PartialOrder& order, const Forecast::Option& option) const {
    if (problem_.symmetries.empty()) return 0;
    const auto members = order.forecast.members(option);
    const std::vector<int>& slots = order.ordering.slots;
    const int leader = slots.empty() ? order.forecast.slot_of(members.front()) : slots.front();
    int rivals = order.rivals;
    for (const Forecast::Member& member : members) {
      const int slot = order.forecast.slot_of(member);
      const auto reaches = [&](const board::Permutation& image) { return image[leader] == slot; };
      if (slot == leader) continue;
      rivals +=
          std::any_of(problem_.symmetries.begin(), problem_.symmetries.end(), reaches) ? 1 : 0;
    }
    return rivals;
  }

  double nodes_after(const PartialOrder& order, const Forecast::Option& option) const {
    return option.nodes / (1 + rivals_after(order, option));
  }

  double cost_of(const PartialOrder& order, const Forecast::Option& option) const {
    return nodes_after(order, option) * (option.even ? 1 : kUnevenPenalty);
  }

  std::vector<Extension> ranked_extensions() {
    std::vector<Extension> all;
    for (int parent = 0; parent < orders_.size(); ++parent) {
      PartialOrder& order = orders_[parent];
      order.forecast.weigh_options(first_);
      const std::vector<Forecast::Option>& options = order.forecast.options();
      for (int option = 0; option < options.size(); ++option) {
        const double score = order.ordering.cost + kLookAhead * cost_of(order, options[option]);
        all.push_back({score, parent, option});
      }
    }
    std::sort(all.begin(), all.end());
    return all;
  }

  std::vector<PartialOrder> extended_orders() {
    std::vector<PartialOrder> next;
    for (const Extension& extension : ranked_extensions()) {
      const PartialOrder& parent = orders_[extension.parent];
      const Forecast::Option& option = parent.forecast.options()[extension.option];
      std::uint64_t hash = parent.filled_hash;
      for (const Forecast::Member& member : parent.forecast.members(option)) {
        hash ^= search::Random(parent.forecast.slot_of(member)).next();
      }
      const auto same = [&](const PartialOrder& kept) { return kept.filled_hash == hash; };
      if (std::any_of(next.begin(), next.end(), same)) continue;
      next.push_back({parent.ordering, parent.forecast.after(option, size_.samples, random_), hash,
                      rivals_after(parent, option)});
      Ordering& ordering = next.back().ordering;
      ordering.slots.push_back(parent.forecast.slot_of(parent.forecast.members(option).front()));
      ordering.nodes.push_back(nodes_after(parent, option));
      ordering.cost += cost_of(parent, option);
      if (next.size() == size_.width) break;
    }
    return next;
  }

  const Problem& problem_;
  std::span<const int> first_;
  BeamSize size_;
  search::Random random_{0};
  std::vector<PartialOrder> orders_;
};

}  // namespace

Ordering choose_ordering(const Problem& problem, std::span<const int> first,
                         const search::Limits* limits) {
  if (problem.free_count == 0) return {};
  const Forecast root(problem);
  Ordering best = Beam(problem, first, kBeamSizes.front()).search(root, limits);
  const double most = first.empty() ? kMostPlanningEffort : kMostReplanningEffort;
  // Sizes grow in steps, as a better order lowers the effort that is worth spending.
  for (const BeamSize size : std::span(kBeamSizes).subspan(1)) {
    const double worthwhile = kPlanningShare * best.cost * problem.node_cost();
    if (effort_of(problem, size) > std::min(worthwhile, most)) break;
    if (limits != nullptr && limits->reached()) break;
    best = Beam(problem, first, size).search(root, limits);
  }
  return best;
}

}  // namespace sixfold::magic
