#include "magic/search/forecast.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace sixfold::magic {
namespace {

constexpr double kNegligible = 1e-6;
// Samples that all die out do not show that the whole level does.
constexpr double kUnseenShare = 0.3;

// Samples are drawn in proportion to a power of their budget, which falls towards the last level.
constexpr int kLevelsPerPower = 5;
constexpr int kHighestPower = 3;
// Keeps the weights of the deepest trees finite.
constexpr double kMostNodes = 1e150;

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
      free_(problem.free_count),
      left_over_(problem.number_count() - problem.size()),
      open_(problem.size()),
      projector_(open_.size() * open_.size()),
      weights_(1, 1),
      budgets_(1) {
  // The middle half of the numbers is not thrown by a few that lie far out.
  const int count = problem.number_count();
  const int quarter = count / 4;
  if (const int steps = count - 1 - 2 * quarter; steps > 0) {
    const Number middle = problem.numbers[quarter + steps] - problem.numbers[quarter];
    spread_ = static_cast<double>(middle) / steps * count;
  }
  std::iota(open_.begin(), open_.end(), 0);
  centres_.assign(size(), problem.mean());
  for (int slot = 0; slot < size(); ++slot) projector_[slot * size() + slot] = 1;
  for (const double square : problem.largest_squares()) budgets_[0] += square;
  for (const Equation& line : problem.lines) impose(line);
  if (mask_words_ == 0) return;
  with_mask_words(mask_words_, [&](auto words) {
    MirroredSet<words> unused;
    for (const Number number : problem.numbers) unused.toggle(static_cast<int>(number));
    add_unused(unused);
  });
}

void Forecast::impose(const Equation& line) {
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

// Children for each unit of an interval's length.
double Forecast::smooth_density(const Option& option) const {
  double density = 1;
  for (int filled = 0; filled < option.size; ++filled)
    density *= (size() + left_over_ - filled) / spread_;
  return density;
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
          weights_[sample] *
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
  const double unseen = kUnseenShare * *std::min_element(weights_.begin(), weights_.end());
  for (Option& option : options_) {
    if (mask_words_ > 0) {
      option.nodes += unseen / option.size;
      continue;
    }
    double length = unseen;
    for (int sample = 0; sample < sample_count(); ++sample) {
      length += weights_[sample] * smooth_room(option, sample).length;
    }
    option.nodes = length * smooth_density(option);
  }
}

// A few points spread over each sample's interval.
std::vector<Forecast::Move> Forecast::smooth_moves(const Option& option,
                                                   search::Random& random) const {
  constexpr int kPoints = 4;
  std::vector<Move> moves;
  for (int sample = 0; sample < sample_count(); ++sample) {
    const Interval room = smooth_room(option, sample);
    const double stretch = room.length / kPoints;
    for (int point = 0; point < kPoints && stretch > 0; ++point) {
      moves.push_back({sample, room.low + (point + random.unit()) * stretch,
                       weights_[sample] * stretch * smooth_density(option)});
    }
  }
  if (moves.empty()) moves.push_back({.weight = option.nodes});
  return moves;
}

template <int kWords>
std::vector<Forecast::Move> Forecast::real_moves(const Option& option) const {
  std::vector<Move> moves;
  moves.reserve(8 * budgets_.size());
  for (int sample = 0; sample < sample_count(); ++sample) {
    if (!alive_[sample]) continue;
    const double middle = centre(sample)[members_[option.first].index];
    Mask<kWords> choices =
        tied_leads<kWords>(option, sample) & within_budget<kWords>(option, sample);
    while (choices.any())
      moves.push_back({sample, choices.take_least() - middle, weights_[sample]});
  }
  return moves;
}

double Forecast::budget_after(const Option& option, const Move& move) const {
  const int lead = members_[option.first].index;
  return budgets_[move.sample] - move.distance * move.distance / projection(lead, lead);
}

// Keeps up to `count` moves, with weights that stand for all. Most of a tree lies below the few
// nodes that have much of their budget left, so those are kept more often, and weigh less.
void Forecast::thin_out(const Option& option, std::vector<Move>& moves, int count,
                        search::Random& random) const {
  if (moves.size() <= count) return;
  const double richest = std::max(*std::max_element(budgets_.begin(), budgets_.end()), 1.0);
  const int exponent = std::min(free_ / kLevelsPerPower, kHighestPower);
  std::vector<double> promises(moves.size());
  double total = 0;
  for (int index = 0; index < moves.size(); ++index) {
    const double share = std::max(budget_after(option, moves[index]) / richest, kNegligible);
    promises[index] = 1;
    for (int times = 0; times < exponent; ++times) promises[index] *= share;
    total += promises[index] * moves[index].weight;
  }
  const double stride = total / count;
  double ahead = random.unit() * stride;
  int kept = 0;
  for (int index = 0; index < moves.size() && kept < count; ++index) {
    int draws = 0;
    for (ahead -= promises[index] * moves[index].weight; ahead < 0 && draws < count;
         ahead += stride)
      ++draws;
    if (draws == 0) continue;
    moves[kept] = moves[index];
    moves[kept++].weight = draws * stride / promises[index];
  }
  moves.resize(std::max(kept, 1));
}

template <int kWords>
bool Forecast::fill(const Option& option, const Move& move, MirroredSet<kWords>& unused) const {
  constexpr double kTolerance = 1e-3;
  for (const auto [index, ratio] : members(option)) {
    const double exact = centre(move.sample)[index] + ratio * move.distance;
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
  next.free_ = free_ - 1;
  next.left_over_ = left_over_;
  std::vector<int> kept(size());
  std::iota(kept.begin(), kept.end(), 0);
  for (const Member& member : members(option)) kept[member.index] = kAbsent;
  std::erase(kept, kAbsent);
  std::vector<double> ratios(kept.size());  // how far each moves when the lead moves by 1
  next.open_.resize(kept.size());
  next.projector_.resize(kept.size() * kept.size());
  double* entry = next.projector_.data();
  const double* lead_row = &projector_[lead * size()];
  for (int row = 0; row < kept.size(); ++row) {
    next.open_[row] = open_[kept[row]];
    const double share = ratios[row] = lead_row[kept[row]] / lead_row[lead];
    const double* old_row = &projector_[kept[row] * size()];
    for (const int column : kept) *entry++ = old_row[column] - share * lead_row[column];
  }

  next.budgets_.reserve(samples);
  next.centres_.resize(samples * kept.size());
  next.weights_.reserve(samples);
  const auto add_sample = [&](const Move& move) {
    const double* from = centre(move.sample);
    double* to = next.centres_.data() + next.sample_count() * kept.size();
    for (int row = 0; row < kept.size(); ++row)
      to[row] = from[kept[row]] + move.distance * ratios[row];
    next.budgets_.push_back(budget_after(option, move));
    next.weights_.push_back(std::clamp(move.weight, 1 / kMostNodes, kMostNodes));
  };
  const auto add_real_samples = [&](auto words) {
    std::vector<Move> moves = real_moves<words>(option);
    thin_out(option, moves, samples, random);
    next.unused_.reserve(2 * words * moves.size());
    for (const Move& move : moves) {
      MirroredSet<words> unused = unused_in<words>(move.sample);
      if (!fill(option, move, unused)) continue;
      next.add_unused(unused);
      add_sample(move);
    }
  };
  if (mask_words_ > 0) with_mask_words(mask_words_, add_real_samples);
  if (next.sample_count() > 0) {
    next.mask_words_ = mask_words_;
    return next;
  }
  std::vector<Move> moves = smooth_moves(option, random);
  thin_out(option, moves, samples, random);
  for (const Move& move : moves) add_sample(move);
  return next;
}

}  // namespace sixfold::magic
