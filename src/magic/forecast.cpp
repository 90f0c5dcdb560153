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
  constexpr int kFar = 1 << 14;
  return number > -kFar ? static_cast<int>(std::min<double>(number, kFar) + kFar) - kFar : -kFar;
}

bool is_unit_ratio(double ratio) { return std::abs(std::abs(ratio) - 1) < kNegligible; }

}  // namespace

template <int kWords>
MirroredSet<kWords> Forecast::unused_in(int sample) const {
  MirroredSet<kWords> unused;
  const std::uint64_t* words = &unused_[2 * kWords * sample];
  std::copy_n(words, kWords, unused.members.words.begin());
  std::copy_n(words + kWords, kWords, unused.mirror.words.begin());
  return unused;
}

template <int kWords>
void Forecast::add_unused(const MirroredSet<kWords>& unused) {
  for (const std::uint64_t word : unused.members.words) unused_.push_back(word);
  for (const std::uint64_t word : unused.mirror.words) unused_.push_back(word);
}

Forecast::Forecast(const Problem& problem)
    : range_(static_cast<double>(problem.range())),
      mask_words_(mask_words(problem.range())),
      open_(problem.size()),
      projector_(open_.size() * open_.size()),
      budgets_(1) {
  // The middle half of the numbers is not thrown by a few that lie far out.
  const int quarter = size() / 4;
  if (const int steps = size() - 1 - 2 * quarter; steps > 0) {
    const Number middle = problem.numbers[quarter + steps] - problem.numbers[quarter];
    spread_ = static_cast<double>(middle) / steps * size();
  }
  std::iota(open_.begin(), open_.end(), 0);
  const double mean = std::accumulate(problem.numbers.begin(), problem.numbers.end(), 0.0) / size();
  centres_.assign(size(), mean);
  WidestMask unused;
  for (int slot = 0; slot < size(); ++slot) {
    const Number number = problem.numbers[slot];
    projector_[slot * size() + slot] = 1;
    budgets_[0] += (number - mean) * (number - mean);
    if (mask_words_ > 0) unused.toggle(static_cast<int>(number));
  }
  with_mask_words(mask_words_, [&](auto words) {
    add_unused(MirroredSet<words>::of(low_words<words>(unused)));
  });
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
  budgets_[0] -= missing * missing / norm;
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
  return std::sqrt(std::max(budgets_[sample] * projection(lead, lead), 0.0));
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
  for (int sample = 0; sample < sample_count(); ++sample) {
    length += smooth_room(option, sample).length;
  }
  double children = std::min(length / sample_count() / spread_, 1.0) * size();
  for (int tied = 1; tied < option.size; ++tied) children *= (size() - tied) / spread_;
  return children;
}

// As in the kernels, ties with other ratios are only checked once the lead is chosen.
template <int kWords>
Mask<kWords> Forecast::tied_leads(const Option& option, int sample) const {
  const MirroredSet<kWords> unused = unused_in<kWords>(sample);
  const double lead = centre(sample)[members_[option.first].index];
  Mask<kWords> leads = unused.members;
  for (const auto [index, ratio] : members(option).subspan(1)) {
    if (!is_unit_ratio(ratio)) continue;
    const int offset = whole_part(centre(sample)[index] - ratio * lead + 0.5);
    leads &= unused.partners(offset, ratio > 0 ? 1 : -1);
  }
  return leads;
}

template <int kWords>
Mask<kWords> Forecast::within_budget(const Option& option, int sample) const {
  const double middle = centre(sample)[members_[option.first].index];
  const double reach = radius(option, sample) + kNegligible;
  return Mask<kWords>::between(whole_part(middle - reach) + 1, whole_part(middle + reach) + 1);
}

// Leaves in each option's `nodes` the children of all the samples.
template <int kWords>
void Forecast::count_real_children() {
  alive_.assign(sample_count(), 1);
  std::vector<Mask<kWords>> leads(options_.size());
  for (int sample = 0; sample < sample_count(); ++sample) {
    for (int option = 0; option < options_.size() && alive_[sample]; ++option) {
      leads[option] = tied_leads<kWords>(options_[option], sample);
      alive_[sample] = leads[option].any() ? 1 : 0;
    }
    for (int option = 0; option < options_.size() && alive_[sample]; ++option) {
      options_[option].nodes +=
          (leads[option] & within_budget<kWords>(options_[option], sample)).size();
    }
  }
}

void Forecast::weigh_options(std::span<const int> first) {
  find_options();
  keep_only_option_of(first);
  if (mask_words_ > 0) {
    with_mask_words(mask_words_, [this](auto words) { count_real_children<words>(); });
  }
  constexpr double kMostNodes = 1e200;
  for (Option& option : options_) {
    const double branching = mask_words_ > 0
                                 ? (option.nodes + kUnseenShare / option.size) / sample_count()
                                 : smooth_branching(option);
    option.nodes = std::min(nodes_ * branching, kMostNodes);
  }
}

// Points spread over the samples' intervals, laid end to end.
std::vector<Forecast::Move> Forecast::smooth_moves(const Option& option, int count,
                                                   search::Random& random) const {
  std::vector<Interval> rooms;
  double total = 0;
  for (int sample = 0; sample < sample_count(); ++sample) {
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
template <int kWords>
std::vector<Forecast::Move> Forecast::real_moves(const Option& option, int count,
                                                 search::Random& random) const {
  std::vector<Move> moves;
  moves.reserve(4 * sample_count());
  for (int sample = 0; sample < sample_count(); ++sample) {
    const double middle = centre(sample)[members_[option.first].index];
    if (!alive_[sample]) continue;
    Mask<kWords> choices =
        tied_leads<kWords>(option, sample) & within_budget<kWords>(option, sample);
    while (choices.any()) moves.emplace_back(sample, choices.take_least() - middle);
  }
  const std::size_t total = moves.size();
  if (total <= count) return moves;
  for (int index = 0; index < count; ++index) {
    moves[index] = moves[(index * total + random.below(total)) / count];
  }
  moves.resize(count);
  return moves;
}

template <int kWords>
bool Forecast::fill(const Option& option, Move move, MirroredSet<kWords>& unused) const {
  constexpr double kTolerance = 1e-3;
  for (const auto [index, ratio] : members(option)) {
    const double exact = centre(move.first)[index] + ratio * move.second;
    const int number = whole_part(exact + 0.5);
    if (std::abs(exact - number) > kTolerance) return false;
    if (!unused.members.has(number)) return false;
    unused.toggle(number);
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

  next.budgets_.reserve(samples);
  next.centres_.resize(samples * kept.size());
  const auto add_sample = [&](Move move) {
    const double* from = centre(move.first);
    double* to = next.centres_.data() + next.sample_count() * kept.size();
    for (int row = 0; row < kept.size(); ++row) to[row] = from[kept[row]] + move.second * drag[row];
    next.budgets_.push_back(budgets_[move.first] - move.second * move.second / lead_row[lead]);
  };
  const auto add_real_samples = [&](auto words) {
    const std::vector<Move> moves = real_moves<words>(option, samples, random);
    next.unused_.reserve(2 * words * moves.size());
    for (const Move& move : moves) {
      MirroredSet<words> unused = unused_in<words>(move.first);
      if (!fill(option, move, unused)) continue;
      next.add_unused(unused);
      add_sample(move);
    }
    return static_cast<double>(moves.size());
  };
  const double tried = mask_words_ > 0 ? with_mask_words(mask_words_, add_real_samples) : 0;
  if (next.sample_count() > 0) {
    next.mask_words_ = mask_words_;
    next.nodes_ = option.nodes * next.sample_count() / tried;
  } else {
    for (const Move& move : smooth_moves(option, samples, random)) add_sample(move);
    next.nodes_ = option.nodes;
  }
  return next;
}

}  // namespace sixfold::magic
