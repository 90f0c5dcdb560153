#include "magic/search/problem.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <numeric>

#include "magic/search/masks.hpp"
#include "magic/sums.hpp"

namespace sixfold::magic {
namespace {

constexpr Number kWidestRankTable = 1 << 14;

// Fills cells, and restates the lines over those that are still empty. Each step returns false on
// a contradiction.
class ProblemMaker {
 public:
  ProblemMaker(const MagicPuzzle& puzzle, Problem& problem)
      : values_(puzzle.values), problem_(problem), used_(values_.size()) {}

  bool make(const board::Figure& figure, const MagicPuzzle& puzzle) {
    const Value sum = puzzle.sum.value_or(0);
    for (int cell = 0; cell < figure.cell_count; ++cell) {
      if (puzzle.givens[cell] && !fill(cell, *puzzle.givens[cell])) return false;
    }
    if (!restate(equations_of(figure, puzzle.givens, sum))) return false;
    std::vector<std::optional<Value>> entries = puzzle.givens;
    if (!fill_forced(entries)) return false;
    if (entries != puzzle.givens && !restate(equations_of(figure, entries, sum))) return false;
    index_numbers();
    return keeps_forced_cells();
  }

 private:
  bool fill(int cell, Value value) {
    const int choice = rank_among(values_, value);
    if (choice == kAbsent || used_[choice]) return false;
    used_[choice] = true;
    problem_.choices[cell] = choice;
    return true;
  }

  void list_unused() {
    problem_.numbers.clear();
    problem_.number_choices.clear();
    for (int choice = 0; choice < values_.size(); ++choice) {
      if (!used_[choice]) problem_.number_choices.push_back(choice);
    }
    least_ = problem_.number_choices.empty() ? 0 : values_[problem_.number_choices.front()];
    step_ = 0;
    for (const int choice : problem_.number_choices) {
      step_ = std::gcd(step_, values_[choice] - least_);
    }
    step_ = std::max<Value>(step_, 1);
    for (const int choice : problem_.number_choices) {
      problem_.numbers.push_back((values_[choice] - least_) / step_);
    }
  }

  bool restate(Equations equations) {
    list_unused();
    problem_.cells = std::move(equations.cells);
    problem_.lines.clear();
    for (Equation& line : equations.lines) {
      line.total -= least_ * std::ssize(line.slots);
      if (line.slots.empty() ? line.total != 0 : line.total % step_ != 0) return false;
      line.total /= step_;
      if (!line.slots.empty()) problem_.lines.push_back(std::move(line));
    }
    problem_.equations = reduced(problem_.lines, problem_.size(), Carried::totals);
    problem_.free_count = problem_.equations.free_count();
    return !is_inconsistent(problem_.equations);
  }

  bool fill_forced(std::vector<std::optional<Value>>& entries) {
    const Tableau& equations = problem_.equations;
    for (int row = 0; row < equations.row_count(); ++row) {
      if (!equations.has_one_unknown(row)) continue;
      const int slot = equations.solved_for(row);
      const Number total = equations.row(row).back();
      const Number number = total / equations.at(row, slot);
      if (total % equations.at(row, slot) != 0 || number < 0 || number > problem_.range())
        return false;
      const int cell = problem_.cells[slot];
      entries[cell] = least_ + number * step_;
      if (!fill(cell, *entries[cell])) return false;
    }
    return true;
  }

  void index_numbers() {
    if (problem_.range() >= kWidestRankTable) return;
    problem_.ranks.assign(problem_.range() + 1, kAbsent);
    for (int rank = 0; rank < problem_.number_count(); ++rank) {
      problem_.ranks[problem_.numbers[rank]] = static_cast<std::int16_t>(rank);
    }
  }

  // A symmetry that moved a forced cell would force the same value twice.
  bool keeps_forced_cells() const {
    for (const board::Permutation& move : problem_.symmetries->moves()) {
      for (int cell = 0; cell < move.size(); ++cell) {
        if (move[cell] != cell && problem_.choices[cell] != kAbsent) return false;
      }
    }
    return true;
  }

  const std::vector<Value>& values_;
  Problem& problem_;
  std::vector<bool> used_;
  Value least_ = 0;  // a value is least_ + number * step_
  Value step_ = 1;
};

}  // namespace

int node_cost(Number range, int number_count) {
  const int words = mask_words(range);
  return words == 0 ? 2 * number_count + 1 : words * (words + 1) / 2;
}

double Problem::mean() const {
  return std::accumulate(numbers.begin(), numbers.end(), 0.0) / std::max(number_count(), 1);
}

// The numbers rise, so the nearest to the mean lie side by side.
std::vector<double> Problem::largest_squares() const {
  const double middle = mean();
  std::vector<double> squares;
  for (const Number number : numbers) squares.push_back((number - middle) * (number - middle));
  auto low = squares.begin();
  auto high = squares.end();
  for (int taken = 0; taken < size(); ++taken) {
    if (*low >= *(high - 1)) {
      ++low;
    } else {
      --high;
    }
  }
  squares.erase(low, high);
  return squares;
}

std::vector<board::Orbit> Problem::chain(std::span<const int> first) const {
  if (hidden) return hidden->along(first).chain;
  std::vector<int> first_cells;
  for (const int slot : first) first_cells.push_back(cells[slot]);
  std::vector<board::Orbit> orbits = symmetries->along(first_cells).chain;
  for (board::Orbit& orbit : orbits) {
    for (int& member : orbit) member = slot_of_cell(member);
  }
  return orbits;
}

int Problem::search_rank(Number number) const { return rank_among(numbers, number); }

void require_searchable(const MagicPuzzle& puzzle) {
  const auto empty = std::count(puzzle.givens.begin(), puzzle.givens.end(), std::nullopt);
  if (empty > kMostEmptyCells) {
    throw InputError(fmt::format(
        "an exact search takes at most {} empty cells (a whole hexagon of order 13, or a square of "
        "order 22), but this grid has {}",
        kMostEmptyCells, empty));
  }
  const auto unused = std::ssize(puzzle.values) - std::ssize(puzzle.givens) + empty;
  if (unused > kMostUnusedValues) {
    throw InputError(fmt::format("an exact search takes at most {} unused values, not {}",
                                 kMostUnusedValues, unused));
  }
}

SharedSymmetries symmetries_of(const board::Figure& figure, const MagicPuzzle& puzzle) {
  return std::make_shared<const board::FigureSymmetries>(figure, given_cells(puzzle));
}

Problem make_problem(const board::Figure& figure, const MagicPuzzle& puzzle,
                     SharedSymmetries symmetries) {
  Problem problem{.symmetries = symmetries ? std::move(symmetries) : symmetries_of(figure, puzzle),
                  .choices = std::vector(figure.cell_count, kAbsent)};
  problem.contradictory = puzzle.values.size() < figure.cell_count ||
                          has_open_sum(figure, puzzle) ||
                          !ProblemMaker(puzzle, problem).make(figure, puzzle);
  return problem;
}

}  // namespace sixfold::magic
