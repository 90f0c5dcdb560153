#include "magic/verifier.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "magic/model.hpp"
#include "text/words.hpp"

namespace sixfold::magic {
namespace {

using Entries = std::vector<std::optional<Value>>;

// A wrong grid of millions of cells would otherwise get a sentence for each.
constexpr std::size_t kMostCellFaults = 100;
constexpr std::size_t kMostSpeltOut = 11;

// None for a line that is not full.
std::optional<Value> total_on(const board::Line& line, const Entries& entries) {
  Value total = 0;
  for (const int cell : line) {
    if (!entries[cell]) return std::nullopt;
    total += *entries[cell];
  }
  return total;
}

// Where the values imply no sum, the lines are held against the total that most of them have.
std::optional<Value> commonest_total(const board::Figure& figure, const Entries& totals) {
  std::map<Value, int> times;
  std::optional<Value> commonest;
  int most = 0;
  for (int line = 0; line < totals.size(); ++line) {
    if (totals[line] && figure.is_common(line) && ++times[*totals[line]] > most) {
      commonest = totals[line];
      most = times[*commonest];
    }
  }
  return commonest;
}

Fault line_fault(const board::Figure& figure, int index, const Entries& entries, Value total,
                 Value sum) {
  const board::Line& line = figure.lines()[index];
  std::string terms = figure.cell_name(line.front()) + " to " + figure.cell_name(line.back());
  if (line.size() <= kMostSpeltOut) {
    std::vector<std::string> names;
    std::vector<std::string> numbers;
    for (const int cell : line) {
      names.push_back(figure.cell_name(cell));
      numbers.push_back(std::to_string(*entries[cell]));
    }
    terms = text::joined(names, " ") + ": " + text::joined(numbers, " ");
  }
  const Value difference = total - sum;
  return {.kind = "line",
          .text = fmt::format("{} ({}) adds up to {}, not {}: {} too {}.", figure.line_name(index),
                              terms, total, sum, std::abs(difference),
                              difference > 0 ? "much" : "little"),
          .cells = line,
          .difference = difference};
}

// Puts the givens among the entries.
void add_givens(const board::Figure& figure, const MagicPuzzle& puzzle, Entries& entries,
                std::vector<Fault>& faults) {
  for (int cell = 0; cell < entries.size(); ++cell) {
    const std::optional<Value> entry = entries[cell];
    if (entry && (*entry > kLargestValue || *entry < -kLargestValue)) {
      throw InputError(fmt::format("{} is too large: the limit is {}", *entry, kLargestValue));
    }
    if (!puzzle.givens[cell]) continue;
    entries[cell] = puzzle.givens[cell];
    if (entry && entry != entries[cell] && faults.size() < kMostCellFaults) {
      faults.push_back({"given",
                        fmt::format("Cell {} is given as {}, but the answer has {}.",
                                    figure.cell_name(cell), *entries[cell], *entry),
                        {cell}});
    }
  }
}

void find_value_faults(const board::Figure& figure, const MagicPuzzle& puzzle,
                       const Entries& entries, std::vector<Fault>& faults) {
  const std::vector<Value>& values = puzzle.values;
  if (values.empty()) {
    faults.push_back({"value", fmt::format("No consecutive values give the sum {}.", *puzzle.sum)});
    return;
  }
  std::vector<int> holder(values.size(), -1);
  for (int cell = 0; cell < entries.size() && faults.size() < kMostCellFaults; ++cell) {
    if (!entries[cell]) continue;
    const Value value = *entries[cell];
    Value rank = value - values.front();  // right at once for consecutive values
    if (rank < 0 || rank >= std::ssize(values) || values[rank] != value) {
      rank = std::lower_bound(values.begin(), values.end(), value) - values.begin();
    }
    if (rank == std::ssize(values) || values[rank] != value) {
      faults.push_back({"value",
                        fmt::format("Cell {} holds {}, which is not one of the values.",
                                    figure.cell_name(cell), value),
                        {cell}});
    } else if (holder[rank] >= 0) {
      faults.push_back({"reused",
                        fmt::format("{} is used twice: in cells {} and {}.", value,
                                    figure.cell_name(holder[rank]), figure.cell_name(cell)),
                        {holder[rank], cell}});
    } else {
      holder[rank] = cell;
    }
  }
}

std::vector<Fault> faults_of(const board::Figure& figure, const MagicPuzzle& puzzle,
                             Entries entries) {
  std::vector<Fault> faults;
  add_givens(figure, puzzle, entries, faults);
  find_value_faults(figure, puzzle, entries, faults);

  Entries totals;
  for (const board::Line& line : figure.lines()) totals.push_back(total_on(line, entries));
  const std::optional<Value> sum = puzzle.sum ? puzzle.sum : commonest_total(figure, totals);
  for (int line = 0; line < totals.size(); ++line) {
    if (!sum && figure.target(line).parts != 0) continue;
    const Value wanted = figure.line_total(line, sum.value_or(0));
    if (totals[line].value_or(wanted) == wanted) continue;
    faults.push_back(line_fault(figure, line, entries, *totals[line], wanted));
  }

  Fault unfinished{.kind = "unfinished"};
  for (int cell = 0; cell < entries.size(); ++cell) {
    if (!entries[cell]) unfinished.cells.push_back(cell);
  }
  if (!unfinished.cells.empty()) {
    unfinished.text = fmt::format("Unfinished: {} empty.",
                                  text::counted(unfinished.cells.size(), "cell is", "cells are"));
    faults.push_back(std::move(unfinished));
  }
  return faults;
}

}  // namespace

std::vector<Fault> find_faults(const MagicPuzzle& puzzle,
                               std::span<const std::optional<Value>> entries) {
  if (entries.empty()) return faults_of(figure_of(puzzle), puzzle, puzzle.givens);
  if (entries.size() == puzzle.givens.size())
    return faults_of(figure_of(puzzle), puzzle, {entries.begin(), entries.end()});
  return {{"size", fmt::format("The answer has {}, but the puzzle has {}.",
                               text::counted(entries.size(), "cell"), puzzle.givens.size())}};
}

bool accepts(const board::Figure& figure, const MagicPuzzle& puzzle,
             std::span<const Value> solution) {
  return solution.size() == puzzle.givens.size() &&
         faults_of(figure, puzzle, {solution.begin(), solution.end()}).empty();
}

}  // namespace sixfold::magic
