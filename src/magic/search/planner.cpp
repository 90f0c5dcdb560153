// A beam search over orders of slots. How many nodes a level has depends only on which slots are
// filled by then, so orders that fill the same slots are merged.
#include "magic/search/planner.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <tuple>

#include "magic/search/forecast.hpp"
#include "search/random.hpp"

namespace sixfold::magic {
namespace {

// A node also costs what lies below it.
constexpr double kLookAhead = 1.7;
// Slots tied by a ratio other than 1 or -1 take the kernels longer.
constexpr double kUnevenPenalty = 1.2;
// Below a node whose descendants cost less than this, ranking the choices costs more than it saves.
constexpr double kPlainSubtree = 100'000;

struct Ordering {
  std::vector<int> slots;     // one for each level
  std::vector<double> nodes;  // expected at each level
  double cost = 0;            // of the whole tree, in nodes
};

struct BeamSize {
  int width = 1;
  int samples = 1;
};

// Few samples mislead a wide beam, which finds the orders that they happen to flatter.
constexpr std::array<BeamSize, 5> kBeamSizes{{{1, 6}, {2, 16}, {4, 32}, {10, 64}, {20, 96}}};
// Effort is counted in the unit of Problem::node_cost. More than the most finds no better order.
constexpr double kPlanningShare = 0.3;
constexpr double kMostPlanningEffort = 4e6;
// An order with a fixed start serves only some units, and many such may be needed.
constexpr double kMostReplanningEffort = 4e5;
// A long count tries out the orders that these beams find with different seeds.
constexpr BeamSize kRivalBeam{6, 96};
constexpr double kEffortOfTrial = 2e6;
constexpr double kTrialsShare = 0.02;
constexpr double kMostTrialsEffort = 5e7;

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
  int orbit_filled = 0;
};

// Its score, the order that it extends, and which of that order's options it takes.
using Extension = std::tuple<double, int, int>;

class Beam {
 public:
  Beam(const Problem& problem, std::span<const int> first, BeamSize size, int seed = 0)
      : problem_(problem), first_(first), size_(size), random_(seed) {}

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
  int orbit_filled_after(const PartialOrder& order, const Forecast::Option& option) const {
    if (!problem_.is_symmetric()) return 0;
    const auto members = order.forecast.members(option);
    const std::vector<int>& slots = order.ordering.slots;
    const int leader = slots.empty() ? order.forecast.slot_of(members.front()) : slots.front();
    int orbit_filled = order.orbit_filled;
    for (const Forecast::Member& member : members) {
      const int slot = order.forecast.slot_of(member);
      if (slot != leader && problem_.orbit_of(slot) == problem_.orbit_of(leader)) ++orbit_filled;
    }
    return orbit_filled;
  }

  double nodes_after(const PartialOrder& order, const Forecast::Option& option) const {
    return option.nodes / (1 + orbit_filled_after(order, option));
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
        all.emplace_back(score, parent, option);
      }
    }
    std::sort(all.begin(), all.end());
    return all;
  }

  std::vector<PartialOrder> extended_orders() {
    std::vector<PartialOrder> next;
    for (const auto& [score, extended, taken] : ranked_extensions()) {
      const PartialOrder& parent = orders_[extended];
      const Forecast::Option& option = parent.forecast.options()[taken];
      std::uint64_t hash = parent.filled_hash;
      for (const Forecast::Member& member : parent.forecast.members(option)) {
        hash ^= search::Random(parent.forecast.slot_of(member)).next();
      }
      const auto same = [&](const PartialOrder& kept) { return kept.filled_hash == hash; };
      if (std::any_of(next.begin(), next.end(), same)) continue;
      next.push_back({parent.ordering, parent.forecast.after(option, size_.samples, random_), hash,
                      orbit_filled_after(parent, option)});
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
  search::Random random_;
  std::vector<PartialOrder> orders_;
};

Ordering choose_ordering(const Problem& problem, std::span<const int> first,
                         const search::Limits* limits) {
  if (problem.free_count == 0) return {};
  const Forecast root(problem);
  Ordering best = Beam(problem, first, kBeamSizes.front()).search(root, limits);
  const double most = limits != nullptr ? kMostPlanningEffort : kMostReplanningEffort;
  // Sizes grow in steps, as a better order lowers the effort that is worth spending.
  for (const BeamSize size : std::span(kBeamSizes).subspan(1)) {
    const double worthwhile = kPlanningShare * best.cost * problem.node_cost();
    if (effort_of(problem, size) > std::min(worthwhile, most)) break;
    if (limits != nullptr && limits->reached()) break;
    best = Beam(problem, first, size).search(root, limits);
  }
  return best;
}

// Those on more lines than the others, such as a square's diagonals.
std::vector<int> busy_slots(const Problem& problem) {
  std::vector<int> lines(problem.size());
  for (const Equation& line : problem.lines) {
    for (const int slot : line.slots) ++lines[slot];
  }
  std::vector<int> busy;
  for (int slot = 0; slot < problem.size(); ++slot) {
    if (lines[slot] > *std::min_element(lines.begin(), lines.end())) busy.push_back(slot);
  }
  return busy;
}

// The first slots of the order that between them tell every image from every other. Before them,
// the one that tells a solution from its complement: a slot that nothing moves does so most often.
std::vector<int> leaders_for(const Problem& problem, const std::vector<int>& order, int ranked) {
  std::vector<int> leaders;
  for (const board::Orbit& orbit : problem.chain(order)) {
    if (std::count(order.begin(), order.end(), orbit.front()) > 0) leaders.push_back(orbit.front());
  }
  if (!problem.complement || order.empty()) return leaders;
  const auto stays = [&](int slot) {
    return board::orbit_under(problem.hidden->moves(), slot).size() == 1;
  };
  const auto found = std::find_if(order.begin(), order.begin() + ranked, stays);
  const int first = found == order.begin() + ranked ? order.front() : *found;
  std::erase(leaders, first);
  leaders.insert(leaders.begin(), first);
  return leaders;
}

int first_plain_level(const Problem& problem, const Ordering& ordering) {
  double below = 0;
  for (int level = static_cast<int>(ordering.nodes.size()) - 1; level >= 0; --level) {
    below += ordering.nodes[level] * problem.node_cost();
    if (below > kPlainSubtree * (level == 0 ? 1 : ordering.nodes[level - 1])) return level + 1;
  }
  return 0;
}

// The ordering is worked out in floating point, so every slot follows it in case it left one open.
Plan plan_along(const Problem& problem, std::span<const int> first, const Ordering& ordering,
                std::span<const int> leaders) {
  std::vector<int> order(first.begin(), first.end());
  order.insert(order.end(), ordering.slots.begin(), ordering.slots.end());
  for (int slot = 0; slot < problem.size(); ++slot) order.push_back(slot);
  Plan plan = make_plan(problem, order, leaders);
  // The last level's choices are solutions, which need no ranking.
  plan.plain_from = std::min(first_plain_level(problem, ordering), std::max(plan.depth() - 1, 0));
  plan.expected_effort = ordering.cost * problem.node_cost();
  return plan;
}

Plan plan_with_leaders(const Problem& problem, const Ordering& ordering) {
  const int ranked = first_plain_level(problem, ordering);
  return plan_along(problem, {}, ordering, leaders_for(problem, ordering.slots, ranked));
}

int rival_count(const Problem& problem, double expected_effort) {
  const double effort = std::min(kTrialsShare * expected_effort, kMostTrialsEffort);
  return static_cast<int>(effort /
                          (effort_of(problem, kRivalBeam) + kEffortOfTrial * problem.node_cost()));
}

}  // namespace

Plan choose_plan(const Problem& problem, const search::Limits& limits) {
  Ordering ordering = choose_ordering(problem, {}, &limits);
  // Busy slots pay off only many levels later, which is farther than the beam looks.
  const std::vector<int> busy = busy_slots(problem);
  if (!busy.empty() && ordering.cost * problem.node_cost() > kPlainSubtree) {
    Ordering other = choose_ordering(problem, busy, &limits);
    if (other.cost < ordering.cost) ordering = std::move(other);
  }
  return plan_with_leaders(problem, ordering);
}

bool deserves_trials(const Problem& problem, const Plan& plan) {
  return rival_count(problem, plan.expected_effort) > 1;
}

Plan plan_for_counting(const Problem& problem, const Plan& plain, search::Instructions instructions,
                       const std::function<void()>& between_steps) {
  Plan best;
  if (problem.distinct_images() > 1) {
    best = choose_plan(problem, search::Limits());
  } else {
    std::vector<int> order;
    for (const Level& level : plain.levels) order.push_back(level.choice.lead);
    best = make_plan(problem, order, leaders_for(problem, order, plain.plain_from));
    best.plain_from = plain.plain_from;
    best.expected_effort = plain.expected_effort;
  }
  if (!deserves_trials(problem, best)) return best;

  double least_cost = tried_cost(problem, best, instructions);
  // A forecast sees only a little of what a large group saves.
  const int rivals =
      std::isinf(least_cost) ? 0 : rival_count(problem, least_cost * problem.node_cost());
  if (rivals == 0) return best;
  const auto try_out = [&](Plan plan, bool squares_pay) {
    between_steps();
    plan.squares_pay = squares_pay;
    const double cost = tried_cost(problem, plan, instructions);
    if (cost < least_cost) best = std::move(plan);
    least_cost = std::min(least_cost, cost);
  };
  try_out(best, false);
  const std::vector<int> busy = busy_slots(problem);
  const Forecast root(problem);
  for (int seed = rivals; seed > 0; --seed) {
    const auto first = std::span(busy).first(seed % 4 == 0 ? 0 : busy.size());
    const Ordering ordering = Beam(problem, first, kRivalBeam, seed).search(root, nullptr);
    try_out(plan_with_leaders(problem, ordering), best.squares_pay);
  }
  return best;
}

Plan plan_starting_with(const Problem& problem, std::span<const int> first,
                        std::span<const int> leaders) {
  return plan_along(problem, first, choose_ordering(problem, first, nullptr), leaders);
}

}  // namespace sixfold::magic
