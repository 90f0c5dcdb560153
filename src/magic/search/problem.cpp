#include "magic/search/problem.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <numeric>

#include "magic/search/masks.hpp"
#include "magic/sums.hpp"

namespace sixfold::magic {
namespace {

constexpr Number kWidestRankTable = 1 << 14;

using Givens = std::vector<std::optional<Value>>;

// Sets the choices, and returns the unused values. Nothing if a given is no value, or is repeated.
std::optional<std::vector<Value>> choose_givens(const std::vector<Value>& values,
                                                const Givens& givens, Problem& problem) {
  std::vector<bool> used(values.size());
  for (int cell = 0; cell < givens.size(); ++cell) {
    if (!givens[cell]) continue;
    const int choice = problem.choices[cell] = rank_among(values, *givens[cell]);
    if (choice == kAbsent || used[choice]) return std::nullopt;
    used[choice] = true;
  }
  std::vector<Value> unused;
  for (int choice = 0; choice < values.size(); ++choice) {
    if (used[choice]) continue;
    problem.number_choices.push_back(choice);
    unused.push_back(values[choice]);
  }
  return unused;
}

// States the lines in numbers, over the cells that are neither given nor forced. False on a
// contradiction.
bool state_lines(const board::Figure& figure, const MagicPuzzle& puzzle, const Givens& givens,
                 Problem& problem) {
  const auto unused = choose_givens(puzzle.values, givens, problem);
  if (!unused) return false;
  const Value least = unused->empty() ? 0 : unused->front();
  const Value step = common_step(*unused);
  for (const Value value : *unused) problem.numbers.push_back((value - least) / step);

  Equations equations = equations_of(figure, givens, puzzle.sum.value_or(0));
  problem.cells = std::move(equations.cells);
  for (Equation& line : equations.lines) {
    line.total -= least * std::ssize(line.slots);
    if (line.slots.empty() ? line.total != 0 : line.total % step != 0) return false;
    line.total /= step;
    if (!line.slots.empty()) problem.lines.push_back(std::move(line));
  }
  const Tableau& rows = problem.equations = reduced(problem.lines, problem.size(), Carried::totals);
  problem.free_count = rows.free_count();
  if (is_inconsistent(rows)) return false;

  Givens forced = givens;
  for (int row = 0; row < rows.row_count(); ++row) {
    if (!rows.has_one_unknown(row)) continue;
    const int slot = rows.solved_for(row);
    const Number total = rows.row(row).back();
    const Number number = total / rows.at(row, slot);
    if (total % rows.at(row, slot) != 0 || number < 0 || number > problem.range()) return false;
    forced[problem.cells[slot]] = least + number * step;
  }
  if (forced == givens) return true;
  problem = {.symmetries = problem.symmetries, .choices = problem.choices};
  return state_lines(figure, puzzle, forced, problem);
}

// A symmetry that moved a forced cell would force the same value twice.
bool keeps_forced_cells(const Problem& problem) {
  for (const board::Permutation& move : problem.symmetries->moves()) {
    for (int cell = 0; cell < move.size(); ++cell) {
      if (move[cell] != cell && problem.choices[cell] != kAbsent) return false;
    }
  }
  return true;
}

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
  problem.contradictory =
      puzzle.values.size() < figure.cell_count || has_open_sum(figure, puzzle) ||
      !state_lines(figure, puzzle, puzzle.givens, problem) || !keeps_forced_cells(problem);
  if (problem.contradictory || problem.range() >= kWidestRankTable) return problem;
  problem.ranks.assign(problem.range() + 1, kAbsent);
  for (int rank = 0; rank < problem.number_count(); ++rank) {
    problem.ranks[problem.numbers[rank]] = static_cast<std::int16_t>(rank);
  }
  return problem;
}

}  // namespace sixfold::magic
