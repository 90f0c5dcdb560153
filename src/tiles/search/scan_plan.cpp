#include "tiles/search/scan_plan.hpp"

#include <algorithm>
#include <climits>
#include <cmath>
#include <tuple>

namespace sixfold::tiles {
namespace {

constexpr int kMostKeys = UINT16_MAX;
constexpr int kMostFillings = UINT16_MAX;
// Keys and fillings of all steps together, which bounds the memory and the time to plan.
constexpr double kMostEntries = 2e6;

// Measured costs. They change the time that a search takes, never its result.
constexpr double kTicksPerScanNode = 0.15;
constexpr double kTicksPerListed = 0.012;
constexpr double kTicksPerEntry = 3;
constexpr double kEntriesThatDoubleTheCost = 25'000;

template <typename Value>
std::span<const Value> kept_in(std::set<std::vector<Value>>& tables, std::vector<Value> table) {
  return *tables.insert(std::move(table)).first;
}

class ScanBuilder {
 public:
  explicit ScanBuilder(ScanPlan& plan) : plan_(plan), route_(plan.route), demands_(route_.size()) {}

  // A step that turns out to have too many fillings is cut in two.
  bool build(std::vector<int> ends) {
    for (int first = 0; first < route_.size();) {
      const auto end = std::upper_bound(ends.begin(), ends.end(), first);
      if (add_step(first, *end)) {
        first = *end;
      } else if (*end - first > 1) {
        ends.insert(end, (first + *end) / 2);
      } else {
        return false;
      }
    }
    assign_lanes();
    for (ScanPlan::Step& step : plan_.steps) add_key_changes(step);
    return true;
  }

 private:
  // A link into a step from an earlier one. Its demand's index is a digit of the step's key.
  struct Digit {
    Route::Link link;
    int step = 0;
    int weight = 0;
  };

  bool add_step(int first, int end) {
    ScanPlan::Step step{.first = first, .cells = end - first};
    std::vector<Digit> digits;
    int keys = 1;
    for (int index = first; index < end; ++index) {
      for (const Route::Link& link : route_[index].links) {
        if (link.earlier >= first) continue;
        digits.push_back({link, static_cast<int>(plan_.steps.size()), keys});
        if (keys * link.demands.size() > kMostKeys) return false;
        keys *= static_cast<int>(link.demands.size());
      }
    }
    std::vector<ScanPlan::List> lists;
    std::vector<std::uint16_t> in_list;
    options_.clear();
    lefts_.clear();
    for (int key = 0; key < keys; ++key) {
      for (const Digit& digit : digits) {
        demands_[digit.link.earlier][digit.link.earlier_side] =
            digit.link.demands[key / digit.weight % static_cast<int>(digit.link.demands.size())];
      }
      fill(step, 0, plan_.supplies.full());
      if (lefts_.size() > kMostFillings) return false;
      const int size = static_cast<int>(lefts_.size() - in_list.size());
      lists.push_back(
          {static_cast<std::uint16_t>(in_list.size()), static_cast<std::uint16_t>(size)});
      for (int left = size; left > 0; --left)
        in_list.push_back((1U << std::min(left, ScanPlan::kWidestPiece)) - 1);
      step.longest_list = std::max(step.longest_list, size);
    }
    entries_ += keys + static_cast<double>(lefts_.size());
    if (entries_ > kMostEntries) return false;
    step.lists = kept_in(plan_.list_tables, std::move(lists));
    step.options = kept_in(plan_.other_tables, options_);
    step.in_list = kept_in(plan_.other_tables, std::move(in_list));
    step.costs = kept_in(plan_.cost_tables, costs());
    plan_.step_of.resize(end, static_cast<int>(plan_.steps.size()));
    plan_.steps.push_back(step);
    digits_.insert(digits_.end(), digits.begin(), digits.end());
    return true;
  }

  // Appends the fillings that go on from the step's first `filled` cells.
  void fill(const ScanPlan::Step& step, int filled, const Supplies::Counters& left) {
    if (filled == step.cells) {
      for (int cell = 0; cell < filled; ++cell) options_.push_back(held_[cell]);
      lefts_.push_back(left);
      return;
    }
    const int index = step.first + filled;
    const auto demand_across = [&](const Route::Link& link) {
      return link.earlier < step.first
                 ? demands_[link.earlier][link.earlier_side]
                 : plan_.catalogue.demand(held_[link.earlier - step.first], link.earlier_side);
    };
    route_.for_each_option(index, demand_across, [&](int option) {
      Supplies::Counters after = left;
      held_[filled] = option;
      if (lefts_.size() <= kMostFillings &&
          plan_.supplies.take(after, route_.cells[index], option, route_[index].onward))
        fill(step, filled + 1, after);
    });
  }

  std::vector<Supplies::Counter> costs() const {
    std::vector<Supplies::Counter> words(plan_.supplies.words() * lefts_.size() +
                                         ScanPlan::kWidestPiece);
    auto next = words.begin();
    for (int word = 0; word < plan_.supplies.words(); ++word) {
      for (const Supplies::Counters& left : lefts_)
        *next++ = plan_.supplies.full()[word] - left[word];
    }
    return words;
  }

  static bool feeds(const ScanPlan::Step& step, const Digit& digit) {
    return digit.link.earlier >= step.first && digit.link.earlier < step.first + step.cells;
  }

  // A step has a lane from the first step that feeds it until its own turn.
  void assign_lanes() {
    std::vector<int> owners(2 * plan_.supplies.words(), INT_MAX);
    const auto claim = [&](int step) {
      if (std::find(owners.begin(), owners.end(), step) != owners.end()) return;
      const auto lane = std::find(owners.begin(), owners.end(), -1);
      plan_.steps[step].lane = static_cast<int>(lane - owners.begin());
      (lane == owners.end() ? owners.emplace_back() : *lane) = step;
    };
    for (int step = 0; step < plan_.steps.size(); ++step) {
      claim(step);
      owners[plan_.steps[step].lane] = -1;
      for (const Digit& digit : digits_) {
        if (feeds(plan_.steps[step], digit)) claim(digit.step);
      }
      if (step + 1 < plan_.steps.size()) claim(step + 1);  // even if nothing feeds it
      plan_.steps[step].parts = static_cast<int>((owners.size() - 1) / ScanPlan::Part::kLanes + 1);
    }
  }

  void add_key_changes(ScanPlan::Step& step) const {
    const int fillings = step.fillings();
    step.changes.resize(fillings * step.parts);
    // Two lanes share a word, and a borrow between them is paid back when it is added to a node.
    const auto add = [&](int filling, int lane, int amount) {
      ScanPlan::Part& part = step.changes[filling * step.parts + lane / ScanPlan::Part::kLanes];
      part.counters[lane % ScanPlan::Part::kLanes / 2] += static_cast<Supplies::Counter>(amount)
                                                          << (lane % 2 * 16);
    };
    for (int key = 0; key < step.lists.size(); ++key) {
      const ScanPlan::List list = step.lists[key];
      for (int filling = list.first; filling < list.first + list.size; ++filling) {
        for (int word = 0; word < plan_.supplies.words(); ++word)
          step.changes[filling * step.parts].counters[word] -=
              step.costs[word * fillings + filling];
        add(filling, step.lane, -key);  // which frees the lane
      }
    }
    std::vector<int> changes(plan_.catalogue.labels.demand_count() - Catalogue::kAnything);
    for (const Digit& digit : digits_) {
      if (!feeds(step, digit)) continue;
      for (int value = 0; value < digit.link.demands.size(); ++value)
        changes[digit.link.demands[value] - Catalogue::kAnything] = value * digit.weight;
      for (int filling = 0; filling < fillings; ++filling) {
        const int option = step.options_of(filling)[digit.link.earlier - step.first];
        add(filling, plan_.steps[digit.step].lane,
            changes[plan_.catalogue.demand(option, digit.link.earlier_side) -
                    Catalogue::kAnything]);
      }
    }
  }

  ScanPlan& plan_;
  const Route& route_;
  std::vector<Digit> digits_;
  double entries_ = 0;
  // Of the step that is being listed: its current key and filling, and the fillings so far.
  std::vector<std::array<int, board::kMostSides>> demands_;
  std::array<int, ScanPlan::kMostCellsInAStep> held_{};
  std::vector<std::uint16_t> options_;
  std::vector<Supplies::Counters> lefts_;  // of full supplies
};

}  // namespace

bool ScanPlan::leads_to(const Position& position) const {
  for (int depth = position.depth() - 1; depth >= 0; --depth) {
    if (route.indices[position.cell_at_depth(depth)] >= position.depth()) return false;
  }
  return position.leader() == search::kNoCell || position.leader() == route.cells[0];
}

// The cheapest way to each index of the route follows from those to the few before it.
Cuts cheapest_cuts(const Supplies& supplies, const Route& route,
                   std::span<const Route::Load> loads) {
  const double words = std::max(1.0, supplies.words() / 2.0);
  const double most_entries = std::min<double>(kMostFillings, kMostEntries / route.size());
  std::vector<double> least(route.size() + 1, INFINITY);
  std::vector<int> starts(route.size() + 1);
  least[0] = 0;
  for (int first = 0; first < route.size(); ++first) {
    const int last_end = std::min(route.size(), first + ScanPlan::kMostCellsInAStep);
    double keys = 1;
    double listed = 1;
    for (int end = first + 1; end <= last_end; ++end) {
      for (const Route::Link& link : route[end - 1].links) {
        if (link.earlier < first) keys *= static_cast<double>(link.demands.size());
      }
      listed *= loads[end - 1].options;
      const double entries = keys * (1 + listed);
      if (entries > most_entries) break;
      const double node = (kTicksPerScanNode + listed * kTicksPerListed) * (1 + words) / 2;
      const double misses = 1 + words * entries / kEntriesThatDoubleTheCost;
      const double total =
          least[first] + entries * kTicksPerEntry + loads[first].boards * node * misses;
      if (total < least[end]) std::tie(least[end], starts[end]) = std::tie(total, first);
    }
  }
  Cuts cuts{.ticks = least.back()};
  if (std::isinf(cuts.ticks)) return cuts;
  for (int end = route.size(); end > 0; end = starts[end]) cuts.ends.insert(cuts.ends.begin(), end);
  return cuts;
}

std::unique_ptr<const ScanPlan> make_scan_plan(const Catalogue& catalogue, const Route& route,
                                               std::vector<int> ends) {
  auto plan = std::make_unique<ScanPlan>(catalogue, route);
  if (!ScanBuilder(*plan).build(std::move(ends))) return nullptr;
  return plan;
}

}  // namespace sixfold::tiles
