#include "magic/search/problem.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <numeric>

#include "magic/search/masks.hpp"

namespace sixfold::magic {
namespace {

constexpr Number kWidestRankTable = 1 << 14;

// Fills cells, and restates the lines over those that are still empty. Each step returns false on
// a contradiction.
class ProblemMaker {
 public:
  ProblemMaker(const MagicPuzzle& puzzle, Problem& problem)
      : values_(puzzle.values), problem_(problem), used_(values_.size()) {}

  bool make(const board::Figure& figure, const MagicPuzzle& puzzle,
            std::span<const int> symmetries) {
    for (int cell = 0; cell < figure.cell_count; ++cell) {
      if (puzzle.givens[cell] && !fill(cell, *puzzle.givens[cell])) return false;
    }
    if (!restate(equations_of(figure, puzzle.givens, *puzzle.sum))) return false;
    std::vector<std::optional<Value>> entries = puzzle.givens;
    if (!fill_forced(entries)) return false;
    if (entries != puzzle.givens && !restate(equations_of(figure, entries, *puzzle.sum)))
      return false;
    index_numbers();
    return restate_symmetries(figure, symmetries);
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
    for (int rank = 0; rank < problem_.size(); ++rank) {
      problem_.ranks[problem_.numbers[rank]] = static_cast<std::int16_t>(rank);
    }
  }

  // A symmetry that moved a forced cell would force the same value twice.
  bool restate_symmetries(const board::Figure& figure, std::span<const int> symmetries) {
    for (const int symmetry : symmetries.subspan(1)) {
      board::Permutation& image = problem_.symmetries.emplace_back();
      for (const int cell : problem_.cells) {
        image.push_back(problem_.slot_of_cell(figure.image(symmetry, cell)));
        if (image.back() == kAbsent) return false;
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

int Problem::node_cost() const {
  const int words = mask_words(range());
  return words == 0 ? 2 * size() + 1 : words * (words + 1) / 2;
}

int Problem::search_rank(Number number) const { return rank_among(numbers, number); }

void require_searchable(std::span<const std::optional<Value>> givens) {
  const auto empty = std::count(givens.begin(), givens.end(), std::nullopt);
  if (empty > kMostEmptyCells) {
    throw InputError(fmt::format(
        "an exact search takes at most {} empty cells (a whole hexagon of order 13), but this "
        "grid has {}",
        kMostEmptyCells, empty));
  }
}

Problem make_problem(const board::Figure& figure, const MagicPuzzle& puzzle) {
  const std::vector<int> symmetries = symmetries_of(figure, puzzle);
  Problem problem{.symmetry_count = static_cast<int>(symmetries.size()),
                  .choices = std::vector(figure.cell_count, kAbsent)};
  problem.contradictory = puzzle.values.size() != figure.cell_count || !puzzle.sum ||
                          !ProblemMaker(puzzle, problem).make(figure, puzzle, symmetries);
  return problem;
}

}  // namespace sixfold::magic
