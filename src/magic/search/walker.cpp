#include "magic/search/walker.hpp"

#include <algorithm>

namespace sixfold::magic {
namespace {

double whole_power(double base, int exponent) {
  double power = 1;
  for (; exponent > 0; exponent /= 2, base *= base) {
    if (exponent % 2 != 0) power *= base;
  }
  return power;
}

}  // namespace

Walker::Walker(const Problem& problem, const Plan& plan)
    : problem_(problem),
      plan_(plan),
      chosen_(plan.depth()),
      budgets_(plan.depth() + 1, plan.budget),
      ranks_(problem.size(), kAbsent),
      used_(problem.number_count()),
      offsets_(problem.size()),
      running_totals_(problem.number_count() + 1) {}

int Walker::tied_rank(const Tie& tie, Number offset, Number lead) const {
  const Number multiple = offset + tie.slope * lead;
  if (tie.divisor == 1) return problem_.rank_of(multiple);
  return multiple % tie.divisor == 0 ? problem_.rank_of(multiple / tie.divisor) : kAbsent;
}

bool Walker::fill(int slot, int rank) {
  if (rank == kAbsent || used_[rank]) return false;
  used_[rank] = 1;
  ranks_[slot] = rank;
  return true;
}

void Walker::empty(const Group& group) {
  const auto empty_slot = [this](int slot) {
    if (ranks_[slot] != kAbsent) used_[ranks_[slot]] = 0;
    ranks_[slot] = kAbsent;
  };
  empty_slot(group.lead);
  for (const Tie& tie : group.ties) empty_slot(tie.slot);
}

bool Walker::fill_group(const Group& group, int rank) {
  bool fits = fill(group.lead, rank);
  for (const Tie& tie : group.ties) {
    fits = fits && fill(tie.slot, tied_rank(tie, known_part(tie), problem_.numbers[rank]));
  }
  return fits;
}

bool Walker::ties_fit(int rank) {
  const Group& group = plan_.levels[depth_].choice;
  const bool fits = fill_group(group, rank);
  empty(group);
  return fits;
}

bool Walker::push(int rank) {
  const Level& level = plan_.levels[depth_];
  const Number number = problem_.numbers[rank];
  bool fits = fill_group(level.choice, rank);
  for (const Precedence& rule : level.precedences) {
    fits = fits && ranks_[rule.lesser] < ranks_[rule.greater];
  }
  for (const int slot : level.capped) fits = fits && ranks_[slot] <= cap();
  if (!fits) {
    empty(level.choice);
    return false;
  }
  const double away = number - known_part(level.square);
  budgets_[depth_ + 1] = budgets_[depth_] - level.square.coefficient * away * away;
  chosen_[depth_++] = number;
  return true;
}

bool Walker::reaches_cap() const {
  return std::any_of(plan_.capped.begin(), plan_.capped.end(),
                     [&](int slot) { return ranks_[slot] == cap(); });
}

void Walker::pop() { empty(plan_.levels[--depth_].choice); }

void Walker::reset() {
  while (depth_ > 0) pop();
}

// A line's empty slots can take no less than the smallest unused numbers, nor more than the
// largest.
bool Walker::lines_within_reach() {
  int unused = 0;
  for (int rank = 0; rank < problem_.number_count(); ++rank) {
    running_totals_[unused + 1] = running_totals_[unused] + problem_.numbers[rank];
    unused += used_[rank] ? 0 : 1;
  }
  for (const Equation& line : problem_.lines) {
    Number missing = line.total;
    int empty_slots = 0;
    for (const int slot : line.slots) {
      if (ranks_[slot] == kAbsent) {
        ++empty_slots;
      } else {
        missing -= problem_.numbers[ranks_[slot]];
      }
    }
    if (missing < running_totals_[empty_slots] ||
        missing > running_totals_[unused] - running_totals_[unused - empty_slots]) {
      return false;
    }
  }
  return true;
}

void Walker::read_offsets(const Group& group) {
  for (int tie = 0; tie < group.ties.size(); ++tie) offsets_[tie] = known_part(group.ties[tie]);
}

// The first unused rank for the lead that gives each tied slot another unused one, or `end_rank`.
int Walker::next_fitting(const Group& group, int from_rank, int end_rank) const {
  for (int rank = from_rank; rank < end_rank; ++rank) {
    bool fits = !used_[rank];
    for (int tie = 0; fits && tie < group.ties.size(); ++tie) {
      const int tied = tied_rank(group.ties[tie], offsets_[tie], problem_.numbers[rank]);
      fits = tied != kAbsent && tied != rank && !used_[tied];
    }
    if (fits) return rank;
  }
  return end_rank;
}

void Walker::list_choices(std::vector<int>& ranks) {
  ranks.clear();
  const Level& level = plan_.levels[depth_];
  const double centre = known_part(level.square);
  const auto too_far = [&](int rank) {
    const double away = problem_.numbers[rank] - centre;
    return level.square.coefficient * away * away > budget();
  };
  int first = 0;
  int end = problem_.number_count();
  for (int room = level.room_above; room > 0 && end > 0;) room -= used_[--end] ? 0 : 1;
  while (first < end && too_far(first)) ++first;
  while (first < end && too_far(end - 1)) --end;

  read_offsets(level.choice);
  for (int rank = first; (rank = next_fitting(level.choice, rank, end)) < end; ++rank) {
    ranks.push_back(rank);
  }
  if (ranks.empty()) return;
  const auto impossible = [this](const Group& test) {
    read_offsets(test);
    return next_fitting(test, 0, problem_.number_count()) == problem_.number_count();
  };
  if (std::any_of(level.tests.begin(), level.tests.end(), impossible) || !lines_within_reach()) {
    ranks.clear();
  }
}

// The sum of the squared distances of the unused numbers from their mean.
double Walker::spread_of_unused() const {
  double count = 0;
  double total = 0;
  double squares = 0;
  for (int rank = 0; rank < problem_.number_count(); ++rank) {
    if (used_[rank]) continue;
    const auto number = static_cast<double>(problem_.numbers[rank]);
    count += 1;
    total += number;
    squares += number * number;
  }
  return count < 2 ? 1 : std::max(squares - total * total / count, 1.0);
}

// The arrangements of the unused numbers lie on a sphere whose squared radius is their spread, and
// the lines cut it in a smaller one whose squared radius is the budget. The ratio of their areas
// estimates the share of arrangements that are solutions.
double Walker::promise(double usual_spread) const {
  const int free = plan_.depth() - depth_;
  const int open = static_cast<int>(std::count(ranks_.begin(), ranks_.end(), kAbsent));
  const double spread = spread_of_unused();
  return whole_power(std::clamp(budget() / spread, 0.0, 1.0), free - 2) *
         std::min(whole_power(usual_spread / spread, open - free - 1), 1e100);
}

void Walker::sort_by_promise(std::vector<int>& ranks) {
  const double spread_before = spread_of_unused();
  std::vector<std::pair<double, int>> ranking;
  for (const int rank : ranks) {
    if (!push(rank)) continue;
    double promise = this->promise(spread_before);
    for (int later = depth_; later < plan_.depth(); ++later) {
      for (const Precedence& rule : plan_.levels[later].precedences) {
        if (plan_.level_of[rule.lesser] != depth_ - 1) continue;
        promise *=
            whole_power(1 - static_cast<double>(ranks_[rule.lesser]) / problem_.number_count(), 2);
      }
    }
    pop();
    ranking.emplace_back(-promise, rank);
  }
  std::sort(ranking.begin(), ranking.end());
  ranks.clear();
  for (const auto& [promise, rank] : ranking) ranks.push_back(rank);
}

}  // namespace sixfold::magic
