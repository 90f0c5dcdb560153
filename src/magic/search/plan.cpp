#include "magic/search/plan.hpp"

#include <algorithm>
#include <cstdlib>
#include <numeric>

namespace sixfold::magic {
namespace {

// Beyond this many, further tests at one level cost more than they save.
constexpr std::size_t kMostTests = 8;
// A larger one needs `room_above`, which kernels lack.
constexpr std::size_t kLargestOrbitWithGaps = 6;

// divisor * (a slot's number) = constant + factors . x
struct Formula {
  Number divisor = 1;
  Number constant = 0;
  std::vector<Number> factors;  // ends with the last that is not 0

  int level() const { return static_cast<int>(factors.size()) - 1; }
};

// Pivots until the slots that no row is solved for are the first open ones of `order`.
std::vector<int> free_slots(Tableau& equations, int slots, std::span<const int> order) {
  std::vector<int> chosen;
  std::vector<bool> is_chosen(slots);
  for (const int slot : order) {
    if (is_chosen[slot]) continue;
    if (const int row = equations.row_of(slot); row != Tableau::kNone) {
      int other = kAbsent;
      for (int column = 0; column < slots; ++column) {
        const Number size = std::abs(equations.at(row, column));
        if (size == 0 || column == slot || is_chosen[column]) continue;
        if (other == kAbsent || size < std::abs(equations.at(row, other))) other = column;
      }
      if (other == kAbsent) continue;
      equations.pivot(row, other);
    }
    chosen.push_back(slot);
    is_chosen[slot] = true;
  }
  return chosen;
}

std::vector<Formula> formulas_of(const Tableau& equations, int slots,
                                 const std::vector<int>& chosen) {
  std::vector<Formula> formulas(slots);
  for (int slot = 0; slot < slots; ++slot) {
    Formula& formula = formulas[slot];
    const int row = equations.row_of(slot);
    if (row != Tableau::kNone) {
      formula.divisor = equations.at(row, slot);
      formula.constant = equations.at(row, slots);
    }
    formula.factors.reserve(chosen.size());
    for (const int free : chosen) {
      formula.factors.push_back(row == Tableau::kNone ? Number{free == slot}
                                                      : -equations.at(row, free));
    }
    while (formula.factors.back() == 0) formula.factors.pop_back();
  }
  return formulas;
}

// Whether two slots that are filled at one level depend alike on the choices from `level` on.
bool move_together(const Formula& one, const Formula& other, int level) {
  for (int below = one.level() - 1; below >= level; --below) {
    if (Wide{one.factors[below]} * other.factors.back() !=
        Wide{other.factors[below]} * one.factors.back()) {
      return false;
    }
  }
  return true;
}

// Cancels the choices from `level` on between the slot's formula and the lead's. Fails unless the
// tie can be evaluated in 64 bits.
Tie tie_of(int slot, const Formula& own, const Formula& lead, int level, Number range) {
  const Number common = std::gcd(own.factors.back(), lead.factors.back());
  const int sign = lead.factors.back() < 0 ? -1 : 1;
  const Wide own_times = sign * lead.factors.back() / common;
  const Wide lead_times = sign * own.factors.back() / common;
  Tie tie{.slot = slot,
          .divisor = narrowed(own_times * own.divisor),
          .slope = narrowed(lead_times * lead.divisor),
          .constant = narrowed(own_times * own.constant - lead_times * lead.constant),
          .factors = std::vector<Number>(level)};
  Number shared = std::gcd(tie.divisor, tie.slope);
  if (shared != 1) shared = std::gcd(shared, tie.constant);
  Wide reach = tie.divisor + Wide{std::abs(tie.slope)};
  for (int above = 0; above < level; ++above) {
    tie.factors[above] =
        narrowed(own_times * own.factors[above] - lead_times * lead.factors[above]);
    if (shared != 1) shared = std::gcd(shared, tie.factors[above]);
    reach += std::abs(tie.factors[above]);
  }
  narrowed(reach * range + std::abs(tie.constant));
  if (shared != 1) {
    for (Number* part : {&tie.divisor, &tie.slope, &tie.constant}) *part /= shared;
    for (Number& factor : tie.factors) factor /= shared;
  }
  return tie;
}

// Slots can only move together if they are filled at the same level. `filled` lists those of each
// level, the chosen one first.
void add_groups(Plan& plan, int level, const std::vector<std::vector<int>>& filled,
                const std::vector<Formula>& formulas, Number range) {
  std::vector<Group> groups;
  for (int later = level; later < plan.depth() && groups.size() <= kMostTests; ++later) {
    const std::size_t first = groups.size();
    for (const int slot : filled[later]) {
      const auto group = std::find_if(groups.begin() + first, groups.end(), [&](const Group& each) {
        return move_together(formulas[each.lead], formulas[slot], level);
      });
      if (group == groups.end()) {
        groups.push_back({.lead = slot});
      } else {
        group->ties.push_back(tie_of(slot, formulas[slot], formulas[group->lead], level, range));
      }
    }
    if (later == level) continue;
    const auto alone = [](const Group& group) { return group.ties.empty(); };
    groups.erase(std::remove_if(groups.begin() + first, groups.end(), alone), groups.end());
  }
  plan.levels[level].choice = std::move(groups.front());
  plan.levels[level].tests.assign(std::make_move_iterator(groups.begin() + 1),
                                  std::make_move_iterator(groups.end()));
}

// Completes the squares of the sum of (number - mean)^2 over all slots, from the last level up.
// Row and column 0 of the matrix are the constant's; only its lower half is kept.
void add_squares(Plan& plan, const Problem& problem, const std::vector<Formula>& formulas) {
  const int size = plan.depth() + 1;
  const double mean = problem.mean();
  std::vector<double> matrix(size * size);
  std::vector<double> terms;
  for (const Formula& formula : formulas) {
    const auto divisor = static_cast<double>(formula.divisor);
    terms.assign(1, static_cast<double>(formula.constant) / divisor - mean);
    for (const Number factor : formula.factors) terms.push_back(factor / divisor);
    for (int row = 0; row < terms.size(); ++row) {
      if (terms[row] == 0) continue;
      for (int column = 0; column <= row; ++column) {
        matrix[row * size + column] += terms[row] * terms[column];
      }
    }
  }

  // Cholesky's method is backward stable: it errs by at most about size^2 * 2^-53 * magnitude.
  constexpr double kMargin = 1e-9;
  const auto range = static_cast<double>(problem.range());
  double magnitude = 1 + matrix[0];
  for (int row = 1; row < size; ++row) magnitude += matrix[row * size + row] * range * range;

  for (int last = size - 1; last > 0; --last) {
    const double* line = &matrix[last * size];
    SquareTerm& square = plan.levels[last - 1].square;
    // In exact arithmetic the level's own slot makes it at least 1.
    square.coefficient = std::max(line[last], 1.0);
    square.constant = -line[0] / square.coefficient;
    for (int row = 1; row < last; ++row) square.factors.push_back(-line[row] / square.coefficient);
    for (int row = 0; row < last; ++row) {
      const double share = line[row] / square.coefficient;
      for (int column = 0; column <= row; ++column) {
        matrix[row * size + column] -= share * line[column];
      }
    }
  }
  plan.budget = kMargin * magnitude - matrix[0];
  for (const double square : problem.largest_squares()) plan.budget += square;
}

// Nothing if it is too large for a kernel anyway.
std::optional<Tie> gap_between(const Formula& lesser, const Formula& greater) {
  std::vector<Wide> terms(std::max(lesser.factors.size(), greater.factors.size()) + 1);
  const auto add = [&](const Formula& formula, Wide times) {
    terms.back() += times * formula.constant;
    for (int level = 0; level <= formula.level(); ++level) {
      terms[level] += times * formula.factors[level];
    }
  };
  add(greater, lesser.divisor);
  add(lesser, -greater.divisor);
  const auto is_large = [](Wide term) { return term > INT16_MAX || term < -INT16_MAX; };
  if (std::any_of(terms.begin(), terms.end(), is_large)) return std::nullopt;
  return Tie{.slope = static_cast<Number>(terms.end()[-2]),
             .constant = static_cast<Number>(terms.back()),
             .factors = {terms.begin(), terms.end() - 2}};
}

// The numbers all differ, so a solution and its image are told apart at the first slot that moves.
void add_precedences(Plan& plan, const Problem& problem, const std::vector<Formula>& formulas) {
  for (const board::Orbit& orbit : problem.chain(plan.leaders)) {
    const int lesser = orbit.front();
    Level& own = plan.levels[plan.level_of[lesser]];
    for (const int greater : std::span(orbit).subspan(1)) {
      const int level = std::max(plan.level_of[lesser], plan.level_of[greater]);
      plan.levels[level].precedences.push_back({lesser, greater});
      if (orbit.size() <= kLargestOrbitWithGaps) {
        plan.levels[level].precedences.back().gap =
            gap_between(formulas[lesser], formulas[greater]);
      }
      if (!problem.moves().is_listed() && own.choice.lead == lesser &&
          plan.level_of[greater] >= plan.level_of[lesser]) {
        ++own.room_above;
      }
    }
  }
}

void add_caps(Plan& plan, const Problem& problem) {
  const int leader = plan.first_leader();
  for (int slot = 0; slot < problem.size(); ++slot) {
    if (problem.orbit_of((*problem.complement)[slot]) != problem.orbit_of(leader)) continue;
    plan.capped.push_back(slot);
    plan.levels[std::max(plan.level_of[slot], plan.level_of[leader])].capped.push_back(slot);
  }
}

}  // namespace

Plan make_plan(const Problem& problem, std::span<const int> order, std::span<const int> leaders) {
  Tableau equations = problem.equations;
  const std::vector<int> chosen = free_slots(equations, problem.size(), order);
  const std::vector<Formula> formulas = formulas_of(equations, problem.size(), chosen);

  Plan plan{.levels = std::vector<Level>(chosen.size()),
            .leaders = {leaders.begin(), leaders.end()}};
  std::vector<std::vector<int>> filled;
  filled.reserve(chosen.size());
  for (const int slot : chosen) filled.push_back({slot});
  for (int slot = 0; slot < problem.size(); ++slot) {
    const int level = formulas[slot].level();
    plan.level_of.push_back(level);
    if (slot != chosen[level]) filled[level].push_back(slot);
  }
  for (int level = 0; level < plan.depth(); ++level) {
    add_groups(plan, level, filled, formulas, problem.range());
  }
  add_squares(plan, problem, formulas);
  add_precedences(plan, problem, formulas);
  if (problem.complement) add_caps(plan, problem);
  return plan;
}

}  // namespace sixfold::magic
