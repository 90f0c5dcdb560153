#include "magic/verifier.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <map>

#include "magic/model.hpp"
#include "text/words.hpp"

namespace sixfold::magic {
namespace {

using Entries = std::vector<std::optional<Value>>;

// A wrong grid of millions of cells would otherwise get a sentence for each.
constexpr std::size_t kMostCellFaults = 100;
constexpr std::size_t kMostSpeltOut = 11;

struct CheckedLine {
  std::vector<int> cells;
  Value total = 0;
  bool full = true;
};

std::vector<CheckedLine> add_up_lines(int order, const Entries& entries) {
  const int rows = 2 * order - 1;
  std::vector<CheckedLine> lines(3 * rows);
  int cell = 0;
  for (int row = 0; row < rows; ++row) {
    // In a rhombus of rows x rows places, the hexagon is where the third coordinate is in range.
    for (int column = 0; column < rows; ++column) {
      const int third = row + column - (order - 1);
      if (third < 0 || third >= rows) continue;
      for (const int index : {row, rows + column, 2 * rows + third}) {
        lines[index].cells.push_back(cell);
        lines[index].total += entries[cell].value_or(0);
        lines[index].full = lines[index].full && entries[cell].has_value();
      }
      ++cell;
    }
  }
  return lines;
}

// Where the values imply no sum, the lines are held against the total that most of them have.
Value commonest_total(const std::vector<CheckedLine>& lines) {
  std::map<Value, int> times;
  Value commonest = 0;
  int most = 0;
  for (const CheckedLine& line : lines) {
    if (line.full && ++times[line.total] > most) {
      commonest = line.total;
      most = times[commonest];
    }
  }
  return commonest;
}

Fault line_fault(const CheckedLine& line, int index, int rows, const Entries& entries, Value sum) {
  constexpr std::array<std::string_view, 3> kDirections{"Row", "Down-right diagonal",
                                                        "Down-left diagonal"};
  std::string terms = text::letters(line.cells.front()) + " to " + text::letters(line.cells.back());
  if (line.cells.size() <= kMostSpeltOut) {
    std::vector<std::string> names;
    std::vector<std::string> numbers;
    for (const int cell : line.cells) {
      names.push_back(text::letters(cell));
      numbers.push_back(std::to_string(*entries[cell]));
    }
    terms = text::joined(names, " ") + ": " + text::joined(numbers, " ");
  }
  const Value difference = line.total - sum;
  return {.kind = "line",
          .text = fmt::format("{} {} ({}) adds up to {}, not {}: {} too {}.",
                              kDirections[index / rows], index % rows + 1, terms, line.total, sum,
                              std::abs(difference), difference > 0 ? "much" : "little"),
          .cells = line.cells,
          .difference = difference};
}

Entries with_givens(const MagicPuzzle& puzzle, std::span<const std::optional<Value>> entries,
                    std::vector<Fault>& faults) {
  Entries merged = puzzle.givens;
  for (int cell = 0; cell < entries.size(); ++cell) {
    const auto& entry = entries[cell];
    if (entry && (*entry > kMaxValue || *entry < -kMaxValue)) {
      throw InputError(fmt::format("{} is too large: the limit is {}", *entry, kMaxValue));
    }
    if (!merged[cell]) merged[cell] = entry;
    if (entry && entry != merged[cell] && faults.size() < kMostCellFaults) {
      faults.push_back({"given",
                        fmt::format("Cell {} is given as {}, but the answer has {}.",
                                    text::letters(cell), *merged[cell], *entry),
                        {cell}});
    }
  }
  return merged;
}

void find_value_faults(const MagicPuzzle& puzzle, const Entries& entries,
                       std::vector<Fault>& faults) {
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
                                    text::letters(cell), value),
                        {cell}});
    } else if (holder[rank] >= 0) {
      faults.push_back({"reused",
                        fmt::format("{} is used twice: in cells {} and {}.", value,
                                    text::letters(holder[rank]), text::letters(cell)),
                        {holder[rank], cell}});
    } else {
      holder[rank] = cell;
    }
  }
}

}  // namespace

std::vector<Fault> find_faults(const MagicPuzzle& puzzle,
                               std::span<const std::optional<Value>> entries) {
  if (!entries.empty() && entries.size() != puzzle.givens.size()) {
    return {{"size", fmt::format("The answer has {}, but the puzzle has {}.",
                                 text::counted(entries.size(), "cell"), puzzle.givens.size())}};
  }
  std::vector<Fault> faults;
  const Entries merged = with_givens(puzzle, entries, faults);
  find_value_faults(puzzle, merged, faults);

  const std::vector<CheckedLine> lines = add_up_lines(puzzle.order, merged);
  const Value sum = puzzle.sum ? *puzzle.sum : commonest_total(lines);
  for (int index = 0; index < lines.size(); ++index) {
    if (!lines[index].full || lines[index].total == sum) continue;
    faults.push_back(line_fault(lines[index], index, 2 * puzzle.order - 1, merged, sum));
  }

  Fault unfinished{.kind = "unfinished"};
  for (int cell = 0; cell < merged.size(); ++cell) {
    if (!merged[cell]) unfinished.cells.push_back(cell);
  }
  if (!unfinished.cells.empty()) {
    unfinished.text = fmt::format("Unfinished: {} empty.",
                                  text::counted(unfinished.cells.size(), "cell is", "cells are"));
    faults.push_back(std::move(unfinished));
  }
  return faults;
}

bool accepts(const MagicPuzzle& puzzle, std::span<const Value> solution) {
  return solution.size() == puzzle.givens.size() &&
         find_faults(puzzle, Entries(solution.begin(), solution.end())).empty();
}

}  // namespace sixfold::magic
