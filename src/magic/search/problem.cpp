#include "magic/search/problem.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <numeric>

#include "magic/search/masks.hpp"

namespace sixfold::magic {
namespace {

constexpr Number kWidestRankTable = 1 << 14;

template <typename Items, typename Item>
int position_in_sorted(const Items& items, Item item) {
  const auto found = std::lower_bound(items.begin(), items.end(), item);
  return found != items.end() && *found == item ? static_cast<int>(found - items.begin()) : kAbsent;
}

// Fills cells, and restates the lines over those that are still empty. Each step returns false on
// a contradiction.
class ProblemMaker {
 public:
  ProblemMaker(const board::LineSystem& system, std::span<const Value> values, Value sum,
               Problem& problem)
      : system_(system), values_(values), sum_(sum), problem_(problem), used_(values.size()) {}

  bool make(std::span<const std::optional<Value>> givens) {
    for (int cell = 0; cell < givens.size(); ++cell) {
      if (givens[cell] && !fill(cell, *givens[cell])) return false;
    }
    if (!restate()) return false;
    const int filled_before = filled_;
    if (!fill_forced() || (filled_ != filled_before && !restate())) return false;
    index_numbers();
    return restate_symmetries();
  }

 private:
  bool fill(int cell, Value value) {
    const int choice = position_in_sorted(values_, value);
    if (choice == kAbsent || used_[choice]) return false;
    used_[choice] = true;
    problem_.choices[cell] = choice;
    ++filled_;
    return true;
  }

  void list_what_is_left() {
    problem_.cells.clear();
    problem_.numbers.clear();
    problem_.number_choices.clear();
    for (int index = 0; index < values_.size(); ++index) {
      if (problem_.choices[index] == kAbsent) problem_.cells.push_back(index);
      if (!used_[index]) problem_.number_choices.push_back(index);
    }
    least_ = problem_.cells.empty() ? 0 : values_[problem_.number_choices.front()];
    step_ = 0;
    for (const int choice : problem_.number_choices) {
      step_ = std::gcd(step_, values_[choice] - least_);
    }
    step_ = std::max<Value>(step_, 1);
    for (const int choice : problem_.number_choices) {
      problem_.numbers.push_back((values_[choice] - least_) / step_);
    }
  }

  bool restate() {
    list_what_is_left();
    problem_.lines.clear();
    for (const board::Line& line : system_.lines) {
      OpenLine open{.total = sum_};
      for (const int cell : line) {
        const int choice = problem_.choices[cell];
        open.total -= choice == kAbsent ? least_ : values_[choice];
        if (choice == kAbsent) open.slots.push_back(problem_.slot_of_cell(cell));
      }
      if (open.slots.empty() ? open.total != 0 : open.total % step_ != 0) return false;
      open.total /= step_;
      if (!open.slots.empty()) problem_.lines.push_back(std::move(open));
    }
    return eliminate();
  }

  bool eliminate() {
    const int slots = problem_.size();
    Tableau equations(static_cast<int>(problem_.lines.size()), slots, 1);
    for (int row = 0; row < equations.row_count(); ++row) {
      for (const int slot : problem_.lines[row].slots) equations.at(row, slot) = 1;
      equations.at(row, slots) = problem_.lines[row].total;
    }
    problem_.free_count = slots - equations.reduce();
    for (int row = 0; row < equations.row_count(); ++row) {
      if (equations.solved_for(row) == Tableau::kNone && equations.at(row, slots) != 0)
        return false;
    }
    problem_.equations = std::move(equations);
    return true;
  }

  bool fill_forced() {
    const Tableau& equations = problem_.equations;
    const int slots = problem_.size();
    for (int row = 0; row < equations.row_count(); ++row) {
      const auto coefficients = equations.row(row).first(slots);
      if (std::count(coefficients.begin(), coefficients.end(), 0) != slots - 1) continue;
      const int slot = equations.solved_for(row);
      const Number total = equations.at(row, slots);
      const Number number = total / coefficients[slot];
      if (total % coefficients[slot] != 0 || number < 0 || number > problem_.range()) return false;
      if (!fill(problem_.cells[slot], least_ + number * step_)) return false;
    }
    return true;
  }

  void index_numbers() {
    if (problem_.range() >= kWidestRankTable) return;
    problem_.ranks.assign(problem_.range() + 1, kAbsent);
    for (int rank = 0; rank < problem_.size(); ++rank) {
      problem_.ranks[problem_.numbers[rank]] = static_cast<std::int16_t>(rank);
    }
  }

  // A symmetry that moved a forced cell would force the same value twice.
  bool restate_symmetries() {
    for (std::size_t index = 1; index < system_.symmetries.size(); ++index) {
      board::Permutation& image = problem_.symmetries.emplace_back();
      for (const int cell : problem_.cells) {
        image.push_back(problem_.slot_of_cell(system_.symmetries[index][cell]));
        if (image.back() == kAbsent) return false;
      }
    }
    return true;
  }

  const board::LineSystem& system_;
  std::span<const Value> values_;
  Value sum_;
  Problem& problem_;
  std::vector<bool> used_;
  int filled_ = 0;
  Value least_ = 0;  // a value is least_ + number * step_
  Value step_ = 1;
};

}  // namespace

int Problem::node_cost() const {
  const int words = mask_words(range());
  return words == 0 ? 2 * size() + 1 : words * (words + 1) / 2;
}

int Problem::slot_of_cell(int cell) const { return position_in_sorted(cells, cell); }
int Problem::rank_of_choice(int choice) const { return position_in_sorted(number_choices, choice); }
int Problem::search_rank(Number number) const { return position_in_sorted(numbers, number); }

void require_searchable(std::span<const std::optional<Value>> givens) {
  const auto empty = std::count(givens.begin(), givens.end(), std::nullopt);
  if (empty > kMostEmptyCells) {
    throw InputError(fmt::format(
        "an exact search takes at most {} empty cells (a whole hexagon of order 13), but this "
        "grid has {}",
        kMostEmptyCells, empty));
  }
}

Problem make_problem(const board::LineSystem& system, std::span<const Value> values, Value sum,
                     std::span<const std::optional<Value>> givens) {
  Problem problem{.symmetry_count = static_cast<int>(system.symmetries.size()),
                  .choices = std::vector(system.cell_count, kAbsent)};
  problem.contradictory = values.size() != system.cell_count ||
                          !ProblemMaker(system, values, sum, problem).make(givens);
  return problem;
}

}  // namespace sixfold::magic
