#include "magic/algebra/equations.hpp"

#include <algorithm>
#include <cstdlib>

namespace sixfold::magic {

Equations equations_of(const board::Figure& figure, std::span<const std::optional<Value>> entries,
                       Value sum) {
  constexpr int kFilled = -1;
  Equations equations;
  equations.cells.reserve(figure.cell_count);
  std::vector<int> slots(figure.cell_count, kFilled);
  for (int cell = 0; cell < figure.cell_count; ++cell) {
    if (!entries.empty() && entries[cell]) continue;
    slots[cell] = equations.slot_count();
    equations.cells.push_back(cell);
  }
  for (const board::Line& line : figure.lines()) {
    const Value total = figure.line_total(static_cast<int>(equations.lines.size()), sum);
    Equation& equation = equations.lines.emplace_back(Equation{.total = total});
    equation.slots.reserve(std::min(line.size(), equations.cells.size()));
    for (const int cell : line) {
      if (slots[cell] == kFilled) {
        equation.total -= *entries[cell];
      } else {
        equation.slots.push_back(slots[cell]);
      }
    }
  }
  return equations;
}

int open_count(std::span<const Equation> lines) {
  const auto is_open = [](const Equation& line) { return !line.slots.empty(); };
  return static_cast<int>(std::count_if(lines.begin(), lines.end(), is_open));
}

bool is_quick_to_reduce(std::span<const Equation> lines, int slots) {
  constexpr std::int64_t kMostEliminationWork = 3'000'000;
  const std::int64_t rows = open_count(lines);
  return rows * rows <= kMostEliminationWork / std::max(slots, 1);
}

Tableau reduced(std::span<const Equation> lines, int slots, Carried carried) {
  const int rows = open_count(lines);
  Tableau tableau(rows, slots, carried == Carried::record ? rows : 1);
  int row = 0;
  for (const Equation& line : lines) {
    if (line.slots.empty()) continue;
    for (const int slot : line.slots) tableau.at(row, slot) = 1;
    if (carried == Carried::record) {
      tableau.at(row, slots + row) = 1;
    } else {
      tableau.at(row, slots) = line.total;
    }
    ++row;
  }
  tableau.reduce();
  return tableau;
}

bool is_inconsistent(const Tableau& tableau) {
  for (int row = 0; row < tableau.row_count(); ++row) {
    if (tableau.solved_for(row) == Tableau::kNone && tableau.row(row).back() != 0) return true;
  }
  return false;
}

std::int64_t lines_used(const LineWeights& weights) {
  std::int64_t used = 0;
  for (const std::int64_t weight : weights) used += std::abs(weight);
  return used;
}

LineWeights weights_of(std::span<const Equation> lines, const Tableau& tableau, int row) {
  auto record = tableau.row(row).end() - tableau.row_count();
  LineWeights weights;
  for (const Equation& line : lines) weights.push_back(line.slots.empty() ? 0 : *record++);
  return weights;
}

std::vector<LineWeights> redundancies_of(std::span<const Equation> lines, const Tableau& tableau) {
  std::vector<LineWeights> all;
  for (int row = 0; row < tableau.row_count(); ++row) {
    if (tableau.solved_for(row) == Tableau::kNone) all.push_back(weights_of(lines, tableau, row));
  }
  return all;
}

void shorten(LineWeights& weights, const std::vector<LineWeights>& redundancies,
             std::initializer_list<int> signs) {
  for (bool improved = true; improved;) {
    improved = false;
    for (const LineWeights& other : redundancies) {
      if (&other == &weights) continue;
      for (const int sign : signs) {
        std::int64_t saving = 0;
        for (int line = 0; line < weights.size(); ++line) {
          saving += std::abs(weights[line]) - std::abs(weights[line] + sign * other[line]);
        }
        if (saving <= 0) continue;
        for (int line = 0; line < weights.size(); ++line) weights[line] += sign * other[line];
        improved = true;
      }
    }
  }
}

}  // namespace sixfold::magic
