// A beam search over orders of slots. How many nodes a level has depends only on which slots are
// filled by then, so orders that fill the same slots are merged. The nodes are counted on a smooth
// model of the search, in which numbers are real and evenly spread: each order carries a sample of
// partial fillings, and a choice is worth the length of the interval that it leaves open.
//
// All of this is approximate, and only ever affects speed. Square roots are exact in IEEE 754, so
// the result is the same on every machine.
#include "magic/ordering.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <tuple>

#include "search/random.hpp"

namespace sixfold::magic {
namespace {

constexpr double kNegligible = 1e-7;
// A node also costs what lies below it.
constexpr double kLookAhead = 3;
// Slots tied by a ratio other than 1 or -1 take the kernel longer.
constexpr double kUnevenPenalty = 1.5;

// The straightest way to fill the open slots, and how far from it a solution may lie.
struct Sample {
  std::vector<double> centre;
  double budget = 0;
};

// Open slots that move together, and how fast each does when the first moves by 1.
struct Bundle {
  std::vector<int> members;
  std::vector<double> ratios;
  bool even = true;
};

// An order, as far as it goes. Rows, columns and samples are indexed like `open`.
struct Partial {
  Ordering ordering;
  std::vector<int> open;
  std::vector<double> projector;  // onto the changes that keep every line and filled slot
  std::vector<Sample> samples;
  std::uint64_t filled_hash = 0;

  int size() const { return static_cast<int>(open.size()); }
  double at(int row, int column) const { return projector[row * open.size() + column]; }
  double nodes() const { return ordering.nodes.empty() ? 1 : ordering.nodes.back(); }
};

struct Extension {
  int parent = 0;
  Bundle bundle;
  double nodes = 0;
  double cost = 0;
  std::uint64_t filled_hash = 0;
};

struct Interval {
  double low = 0;
  double high = 0;
  double length() const { return std::max(high - low, 0.0); }
};

Partial whole_problem(const Problem& problem) {
  const int size = problem.size();
  Partial whole{.open = std::vector<int>(size), .projector = std::vector<double>(size * size)};
  std::iota(whole.open.begin(), whole.open.end(), 0);
  for (int slot = 0; slot < size; ++slot) whole.projector[slot * size + slot] = 1;

  const double mean = std::accumulate(problem.numbers.begin(), problem.numbers.end(), 0.0) / size;
  Sample sample{.centre = std::vector(size, mean)};
  for (const Number number : problem.numbers) sample.budget += (number - mean) * (number - mean);
  std::vector<double> change(size);
  for (const OpenLine& line : problem.lines) {
    std::fill(change.begin(), change.end(), 0);
    auto missing = static_cast<double>(line.total);
    for (const int slot : line.slots) {
      missing -= sample.centre[slot];
      for (int other = 0; other < size; ++other) change[other] += whole.at(slot, other);
    }
    double norm = 0;
    for (const int slot : line.slots) norm += change[slot];
    if (norm < kNegligible) continue;
    sample.budget -= missing * missing / norm;
    for (int row = 0; row < size; ++row) {
      const double share = change[row] / norm;
      sample.centre[row] += share * missing;
      for (int column = 0; column < size; ++column) {
        whole.projector[row * size + column] -= share * change[column];
      }
    }
  }
  whole.samples.push_back(std::move(sample));
  return whole;
}

// The slowest member comes first, so that the others' ratios are most often whole.
std::vector<Bundle> bundles_of(const Partial& partial) {
  std::vector<Bundle> bundles;
  std::vector<char> taken(partial.size());
  for (int first = 0; first < partial.size(); ++first) {
    if (taken[first]) continue;
    Bundle bundle{.members = {first}};
    const double own = partial.at(first, first) * (1 - kNegligible);
    for (int other = first + 1; other < partial.size(); ++other) {
      const double shared = partial.at(first, other);
      if (taken[other] || shared * shared < own * partial.at(other, other)) continue;
      taken[other] = 1;
      bundle.members.push_back(other);
      const int lead = bundle.members.front();
      if (partial.at(other, other) < partial.at(lead, lead) * (1 - kNegligible)) {
        std::swap(bundle.members.front(), bundle.members.back());
      }
    }
    const int lead = bundle.members.front();
    for (const int member : bundle.members) {
      bundle.ratios.push_back(partial.at(lead, member) / partial.at(lead, lead));
      bundle.even = bundle.even && std::abs(std::abs(bundle.ratios.back()) - 1) < kNegligible;
    }
    bundles.push_back(std::move(bundle));
  }
  return bundles;
}

class Beam {
 public:
  Beam(const Problem& problem, std::span<const int> first)
      : problem_(problem), first_(first), whole_(whole_problem(problem)) {
    // The middle half of the numbers is not thrown by a few that lie far out.
    const int quarter = problem.size() / 4;
    const int steps = problem.size() - 1 - 2 * quarter;
    const Number middle = problem.numbers[quarter + steps] - problem.numbers[quarter];
    spread_ = steps == 0 ? 1 : static_cast<double>(middle) / steps * problem.size();
  }

  Ordering search(int width, int samples, const search::Limits* limits) {
    std::vector<Partial> beam{whole_};
    for (int level = 0; level < problem_.free_count && !beam.front().open.empty(); ++level) {
      if (limits != nullptr && width > 1 && limits->reached()) width = 1;
      std::vector<Partial> next;
      for (const Extension& extension : best_extensions(beam, width)) {
        next.push_back(extended(beam[extension.parent], extension, samples));
      }
      beam = std::move(next);
    }
    return beam.front().ordering;
  }

 private:
  // How far the lead can move from the sample's centre.
  Interval room(const Partial& partial, const Bundle& bundle, const Sample& sample) const {
    const int lead = bundle.members.front();
    const double radius = std::sqrt(std::max(sample.budget * partial.at(lead, lead), 0.0));
    const double middle = static_cast<double>(problem_.range()) / 2;
    Interval room{-radius, radius};
    for (int index = 0; index < bundle.members.size(); ++index) {
      const double pace = 1 / bundle.ratios[index];
      const double best = (middle - sample.centre[bundle.members[index]]) * pace;
      const double reach = (middle + 0.5) * std::abs(pace);
      room = {std::max(room.low, best - reach), std::min(room.high, best + reach)};
    }
    return room;
  }

  double branching(const Partial& partial, const Bundle& bundle) const {
    double length = 0;
    for (const Sample& sample : partial.samples) length += room(partial, bundle, sample).length();
    // A sample that dies out does not show that the whole level does.
    length = (length + 0.5) / static_cast<double>(partial.samples.size());
    double children = std::min(length / spread_, 1.0) * partial.size();
    for (int tied = 1; tied < bundle.members.size(); ++tied) {
      children *= (partial.size() - tied) / spread_;
    }
    return children;
  }

  // Keeps only the bundle of the first slot of `first_` that is still open, led by that slot.
  void follow_first(const Partial& partial, std::vector<Bundle>& bundles) const {
    for (const int slot : first_) {
      for (Bundle& bundle : bundles) {
        for (int index = 0; index < bundle.members.size(); ++index) {
          if (partial.open[bundle.members[index]] != slot) continue;
          const double pace = bundle.ratios[index];
          for (double& ratio : bundle.ratios) ratio /= pace;
          std::swap(bundle.members[0], bundle.members[index]);
          std::swap(bundle.ratios[0], bundle.ratios[index]);
          bundles = {bundle};
          return;
        }
      }
    }
  }

  std::vector<Extension> best_extensions(const std::vector<Partial>& beam, int width) const {
    std::vector<Extension> all;
    std::vector<std::pair<double, int>> ranking;
    for (int parent = 0; parent < beam.size(); ++parent) {
      const Partial& partial = beam[parent];
      std::vector<Bundle> bundles = bundles_of(partial);
      follow_first(partial, bundles);
      for (Bundle& bundle : bundles) {
        constexpr double kMostNodes = 1e200;
        Extension extension{.parent = parent, .filled_hash = partial.filled_hash};
        extension.nodes = std::min(partial.nodes() * branching(partial, bundle), kMostNodes);
        extension.cost =
            partial.ordering.cost + extension.nodes * (bundle.even ? 1 : kUnevenPenalty);
        for (const int member : bundle.members) {
          extension.filled_hash ^= search::Random(partial.open[member]).next();
        }
        extension.bundle = std::move(bundle);
        ranking.emplace_back(extension.cost + kLookAhead * extension.nodes, all.size());
        all.push_back(std::move(extension));
      }
    }
    std::sort(ranking.begin(), ranking.end());
    std::vector<Extension> best;
    for (const auto& [score, index] : ranking) {
      const std::uint64_t hash = all[index].filled_hash;
      const auto same = [&](const Extension& kept) { return kept.filled_hash == hash; };
      if (std::none_of(best.begin(), best.end(), same)) best.push_back(std::move(all[index]));
      if (best.size() == width) break;
    }
    return best;
  }

  Partial extended(const Partial& parent, const Extension& extension, int samples) {
    const Bundle& bundle = extension.bundle;
    const int lead = bundle.members.front();
    Partial child{.ordering = parent.ordering, .filled_hash = extension.filled_hash};
    child.ordering.slots.push_back(parent.open[lead]);
    child.ordering.nodes.push_back(extension.nodes);
    child.ordering.cost = extension.cost;

    std::vector<int> kept;
    std::vector<double> drag;  // how far each moves when the lead moves by 1
    for (int index = 0; index < parent.size(); ++index) {
      if (std::count(bundle.members.begin(), bundle.members.end(), index) != 0) continue;
      kept.push_back(index);
      drag.push_back(parent.at(lead, index) / parent.at(lead, lead));
      child.open.push_back(parent.open[index]);
    }
    child.projector.resize(kept.size() * kept.size());
    double* entry = child.projector.data();
    for (int row = 0; row < kept.size(); ++row) {
      for (const int column : kept) {
        *entry++ = parent.at(kept[row], column) - drag[row] * parent.at(lead, column);
      }
    }
    for (const auto& [source, move] : spread_moves(parent, bundle, samples)) {
      const Sample& from = parent.samples[source];
      Sample& sample = child.samples.emplace_back();
      sample.budget = from.budget - move * move / parent.at(lead, lead);
      sample.centre.resize(kept.size());
      for (int row = 0; row < kept.size(); ++row) {
        sample.centre[row] = from.centre[kept[row]] + move * drag[row];
      }
    }
    return child;
  }

  // Points spread over the samples' intervals laid end to end: a sample, and its lead's move.
  std::vector<std::pair<int, double>> spread_moves(const Partial& partial, const Bundle& bundle,
                                                   int count) {
    std::vector<Interval> rooms;
    double total = 0;
    for (const Sample& sample : partial.samples) {
      total += rooms.emplace_back(room(partial, bundle, sample)).length();
    }
    if (!(total > 0)) return {{0, 0.0}};
    std::vector<std::pair<int, double>> moves;
    int source = 0;
    double passed = 0;
    for (int index = 0; index < count; ++index) {
      const double point = (index + random_.unit()) * total / count;
      while (source + 1 < rooms.size() && passed + rooms[source].length() < point) {
        passed += rooms[source++].length();
      }
      moves.emplace_back(source, rooms[source].low + point - passed);
    }
    return moves;
  }

  const Problem& problem_;
  std::span<const int> first_;
  Partial whole_;
  double spread_ = 1;  // the range that the numbers would span if evenly spaced
  search::Random random_{0};
};

}  // namespace

Ordering choose_ordering(const Problem& problem, std::span<const int> first,
                         const search::Limits* limits) {
  if (problem.free_count == 0) return {};
  // Effort is counted in steps of about a nanosecond, as is a node of the search.
  constexpr double kShare = 0.05;
  constexpr double kMostEffort = 2e8;
  constexpr int kWidest = 256;
  constexpr int kQuickSamples = 4;
  constexpr int kSamples = 32;
  const double slots = problem.size();
  const double effort_per_width = problem.free_count * slots * (slots + 6.0 * kSamples + 100);

  Beam beam(problem, first);
  Ordering best = beam.search(1, kQuickSamples, limits);
  for (int done = 0;;) {
    // Widths grow in steps, as a better order lowers the effort that is worth spending.
    const double affordable = std::min(kShare * best.cost, kMostEffort) / effort_per_width;
    const int width = static_cast<int>(std::min({affordable, 8.0 * done + 4, double{kWidest}}));
    if (width <= 2 * done || (limits != nullptr && limits->reached())) return best;
    best = beam.search(width, kSamples, limits);
    done = width;
  }
}

}  // namespace sixfold::magic
