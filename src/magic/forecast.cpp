#include "magic/forecast.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace sixfold::magic {
namespace {

constexpr double kNegligible = 1e-6;
// Samples that all die out do not show that the whole level does.
constexpr double kUnseenShare = 0.3;

// Rounded down, or far outside any mask.
int whole_part(double number) {
  constexpr int kFar = 1 << 10;
  return number > -kFar && number < kFar ? static_cast<int>(number + kFar) - kFar : -kFar;
}

bool is_unit_ratio(double ratio) { return std::abs(std::abs(ratio) - 1) < kNegligible; }

}  // namespace

Forecast::Forecast(const Problem& problem)
    : range_(static_cast<double>(problem.range())),
      real_(problem.range() < kWideBits),
      open_(problem.size()),
      projector_(open_.size() * open_.size()),
      samples_(1) {
  // The middle half of the numbers is not thrown by a few that lie far out.
  const int quarter = size() / 4;
  if (const int steps = size() - 1 - 2 * quarter; steps > 0) {
    const Number middle = problem.numbers[quarter + steps] - problem.numbers[quarter];
    spread_ = static_cast<double>(middle) / steps * size();
  }
  std::iota(open_.begin(), open_.end(), 0);
  const double mean = std::accumulate(problem.numbers.begin(), problem.numbers.end(), 0.0) / size();
  centres_.assign(size(), mean);
  for (int slot = 0; slot < size(); ++slot) {
    const Number number = problem.numbers[slot];
    projector_[slot * size() + slot] = 1;
    samples_[0].budget += (number - mean) * (number - mean);
    if (real_) samples_[0].unused.toggle(static_cast<int>(number));
  }
  for (const OpenLine& line : problem.lines) impose(line);
}

void Forecast::impose(const OpenLine& line) {
  const int slots = size();
  std::vector<double> change(slots);
  auto missing = static_cast<double>(line.total);
  for (const int slot : line.slots) {
    missing -= centres_[slot];
    for (int other = 0; other < slots; ++other) change[other] += projection(slot, other);
  }
  double norm = 0;
  for (const int slot : line.slots) norm += change[slot];
  if (norm < kNegligible) return;
  samples_[0].budget -= missing * missing / norm;
  for (int row = 0; row < slots; ++row) {
    const double share = change[row] / norm;
    centres_[row] += share * missing;
    double* entries = &projector_[row * slots];
    for (int column = 0; column < slots; ++column) entries[column] -= share * change[column];
  }
}

// The slowest member leads, so that the others' ratios are most often whole.
void Forecast::find_options() {
  const int slots = size();
  std::vector<char> taken(slots);
  std::vector<double> own(slots);
  for (int index = 0; index < slots; ++index) own[index] = projection(index, index);
  members_.reserve(slots);
  options_.reserve(slots);
  for (int first = 0; first < slots; ++first) {
    // Only rounding can leave a slot open that cannot move.
    if (taken[first] || own[first] < kNegligible * kNegligible) continue;
    Option option{.first = static_cast<int>(members_.size()), .size = 1};
    members_.push_back({first});
    const double* shared = &projector_[first * slots];
    const double nearly = own[first] * (1 - kNegligible);
    for (int other = first + 1; other < slots; ++other) {
      if (shared[other] * shared[other] < nearly * own[other] || taken[other]) continue;
      if (own[other] < kNegligible * kNegligible) continue;
      taken[other] = 1;
      members_.push_back({other});
      ++option.size;
      if (own[other] < own[members_[option.first].index] * (1 - kNegligible)) {
        std::swap(members_[option.first], members_.back());
      }
    }
    const int lead = members_[option.first].index;
    for (Member& member : std::span(members_).last(option.size - 1)) {
      member.ratio = projection(lead, member.index) / own[lead];
      option.even = option.even && is_unit_ratio(member.ratio);
    }
    options_.push_back(option);
  }
}

void Forecast::keep_only_option_of(std::span<const int> first) {
  for (const int slot : first) {
    for (const Option option : options_) {
      const auto group = std::span(members_).subspan(option.first, option.size);
      const auto lead = std::find_if(group.begin(), group.end(),
                                     [&](const Member& member) { return slot_of(member) == slot; });
      if (lead == group.end()) continue;
      std::iter_swap(group.begin(), lead);
      const double pace = group[0].ratio;
      for (Member& member : group) member.ratio /= pace;
      options_ = {option};
      return;
    }
  }
}

double Forecast::radius(const Option& option, int sample) const {
  const int lead = members_[option.first].index;
  return std::sqrt(std::max(samples_[sample].budget * projection(lead, lead), 0.0));
}

Forecast::Interval Forecast::smooth_room(const Option& option, int sample) const {
  double high = radius(option, sample);
  double low = -high;
  for (const auto [index, ratio] : members(option)) {
    const double best = (range_ / 2 - centre(sample)[index]) / ratio;
    const double reach = (range_ + 1) / 2 / std::abs(ratio);
    low = std::max(low, best - reach);
    high = std::min(high, best + reach);
  }
  return {low, std::max(high - low, 0.0)};
}

double Forecast::smooth_branching(const Option& option) const {
  double length = kUnseenShare;
  for (int sample = 0; sample < samples_.size(); ++sample) {
    length += smooth_room(option, sample).length;
  }
  double children = std::min(length / static_cast<double>(samples_.size()) / spread_, 1.0) * size();
  for (int tied = 1; tied < option.size; ++tied) children *= (size() - tied) / spread_;
  return children;
}

// As in the kernels, ties with other ratios are only checked once the lead is chosen.
WideMask Forecast::tied_leads(const Option& option, int sample) const {
  const MirroredSet<WideMask>& unused = samples_[sample].unused;
  const double lead = centre(sample)[members_[option.first].index];
  WideMask leads = unused.members;
  for (const auto [index, ratio] : members(option).subspan(1)) {
    if (!is_unit_ratio(ratio)) continue;
    const int offset = whole_part(centre(sample)[index] - ratio * lead + 0.5);
    leads &= unused.partners(offset, ratio > 0 ? 1 : -1);
  }
  return leads;
}

WideMask Forecast::real_choices(const Option& option, int sample) const {
  if (!samples_[sample].alive) return 0;
  const double middle = centre(sample)[members_[option.first].index];
  const double reach = radius(option, sample) + kNegligible;
  return tied_leads(option, sample) & at_least<WideMask>(whole_part(middle - reach) + 1) &
         ~at_least<WideMask>(whole_part(middle + reach) + 1);
}

void Forecast::weigh_options(std::span<const int> first) {
  find_options();
  keep_only_option_of(first);
  const int samples = static_cast<int>(samples_.size());
  for (const Option& test : options_) {
    for (int sample = 0; real_ && test.size > 1 && sample < samples; ++sample) {
      samples_[sample].alive = samples_[sample].alive && tied_leads(test, sample) != 0;
    }
  }
  constexpr double kMostNodes = 1e200;
  for (Option& option : options_) {
    int children = 0;
    for (int sample = 0; real_ && sample < samples; ++sample) {
      children += member_count(real_choices(option, sample));
    }
    const double branching =
        real_ ? (children + kUnseenShare / option.size) / samples : smooth_branching(option);
    option.nodes = std::min(nodes_ * branching, kMostNodes);
  }
}

// Points spread over the samples' intervals, laid end to end.
std::vector<Forecast::Move> Forecast::smooth_moves(const Option& option, int count,
                                                   search::Random& random) const {
  std::vector<Interval> rooms;
  double total = 0;
  for (int sample = 0; sample < samples_.size(); ++sample) {
    total += rooms.emplace_back(smooth_room(option, sample)).length;
  }
  if (total == 0) return {{0, 0.0}};
  std::vector<Move> moves;
  int source = 0;
  double passed = 0;
  for (int index = 0; index < count; ++index) {
    const double point = (index + random.unit()) * total / count;
    while (source + 1 < rooms.size() && passed + rooms[source].length < point) {
      passed += rooms[source++].length;
    }
    moves.emplace_back(source, rooms[source].low + point - passed);
  }
  return moves;
}

// One of each stretch of the samples' children.
std::vector<Forecast::Move> Forecast::real_moves(const Option& option, int count,
                                                 search::Random& random) const {
  std::vector<Move> moves;
  moves.reserve(4 * samples_.size());
  for (int sample = 0; sample < samples_.size(); ++sample) {
    const double middle = centre(sample)[members_[option.first].index];
    for (WideMask choices = real_choices(option, sample); choices != 0; choices &= choices - 1) {
      moves.emplace_back(sample, least_member(choices) - middle);
    }
  }
  const std::size_t total = moves.size();
  if (total <= count) return moves;
  for (int index = 0; index < count; ++index) {
    moves[index] = moves[(index * total + random.below(total)) / count];
  }
  moves.resize(count);
  return moves;
}

bool Forecast::fill(const Option& option, Move move, Sample& sample) const {
  constexpr double kTolerance = 1e-3;
  for (const auto [index, ratio] : members(option)) {
    const double exact = centre(move.first)[index] + ratio * move.second;
    const int number = whole_part(exact + 0.5);
    if (std::abs(exact - number) > kTolerance) return false;
    if ((sample.unused.members & only<WideMask>(number)) == 0) return false;
    sample.unused.toggle(number);
  }
  return true;
}

Forecast Forecast::after(const Option& option, int samples, search::Random& random) const {
  const int lead = members_[option.first].index;
  Forecast next;
  next.range_ = range_;
  next.spread_ = spread_;
  std::vector<int> kept(size());
  std::iota(kept.begin(), kept.end(), 0);
  for (const Member& member : members(option)) kept[member.index] = kAbsent;
  std::erase(kept, kAbsent);
  std::vector<double> drag(kept.size());  // how far each moves when the lead moves by 1
  next.open_.resize(kept.size());
  next.projector_.resize(kept.size() * kept.size());
  double* entry = next.projector_.data();
  const double* lead_row = &projector_[lead * size()];
  for (int row = 0; row < kept.size(); ++row) {
    next.open_[row] = open_[kept[row]];
    const double share = drag[row] = lead_row[kept[row]] / lead_row[lead];
    const double* old_row = &projector_[kept[row] * size()];
    for (const int column : kept) *entry++ = old_row[column] - share * lead_row[column];
  }

  next.samples_.reserve(samples);
  next.centres_.resize(samples * kept.size());
  const auto take = [&](const std::vector<Move>& moves) {
    for (const Move& move : moves) {
      Sample sample = samples_[move.first];
      if (next.real_ && !fill(option, move, sample)) continue;
      sample.budget -= move.second * move.second / lead_row[lead];
      const double* from = centre(move.first);
      double* to = next.centres_.data() + next.samples_.size() * kept.size();
      for (int row = 0; row < kept.size(); ++row)
        to[row] = from[kept[row]] + move.second * drag[row];
      next.samples_.push_back(sample);
    }
    if (moves.empty()) return;
    next.nodes_ = option.nodes * static_cast<double>(next.samples_.size()) / moves.size();
  };
  next.real_ = real_;
  if (real_) take(real_moves(option, samples, random));
  if (next.samples_.empty()) {
    next.real_ = false;
    take(smooth_moves(option, samples, random));
  }
  return next;
}

}  // namespace sixfold::magic
