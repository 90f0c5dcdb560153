#include "magic/sums.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <numeric>
#include <utility>

#include "magic/algebra/relations.hpp"
#include "text/words.hpp"

namespace sixfold::magic {
namespace {

std::optional<SumEquation> equation_of_a_group(const board::Figure& figure, Value total) {
  int first = 0;
  for (const board::LineGroup& group : figure.line_groups) {
    if (group.cover != 0) {
      SumEquation equation{LineWeights(figure.line_count()), group.cover, group.count,
                           group.cover * total};
      std::fill_n(equation.weights.begin() + first, group.count, 1);
      return equation;
    }
    first += group.count;
  }
  return std::nullopt;
}

// From weights that cancel in every cell, when one more line holds them all.
std::optional<SumEquation> eliminated_equation(const board::Figure& figure, Value total) try {
  std::vector<Equation> lines = equations_of(figure).lines;
  lines.push_back({std::vector<int>(figure.cell_count)});
  std::iota(lines.back().slots.begin(), lines.back().slots.end(), 0);
  if (!is_quick_to_reduce(lines, figure.cell_count)) return std::nullopt;
  for (LineWeights& weights :
       redundancies_of(lines, reduced(lines, figure.cell_count, Carried::record))) {
    Wide times = 0;
    Wide rest = -Wide{weights.back()} * total;
    for (int line = 0; line + 1 < lines.size(); ++line) {
      times += Wide{weights[line]} * figure.target(line).parts;
      rest -= Wide{weights[line]} * figure.target(line).fixed;
    }
    if (times == 0) continue;
    const int sign = times < 0 ? -1 : 1;
    for (std::int64_t& weight : weights) weight *= sign;
    const Value cover = -weights.back();
    weights.pop_back();
    return SumEquation{weights, cover, narrowed(sign * times), narrowed(sign * rest)};
  }
  return std::nullopt;
} catch (const InputError&) {
  return std::nullopt;  // the numbers outgrew 62 bits, and trying every sum is still right
}

// Whole numbers from `first` to `last`. Dense values give few runs, however many totals.
struct Run {
  Value first = 0;
  Value last = 0;
  bool operator<(const Run& other) const { return first < other.first; }
};
using Runs = std::vector<Run>;

void add_shifted(Runs& runs, Runs more, Value shift) {
  for (Run& run : more) run = {run.first + shift, run.last + shift};
  const Runs known = std::exchange(runs, {});
  std::merge(known.begin(), known.end(), more.begin(), more.end(), std::back_inserter(runs));
  std::size_t kept = 0;
  std::int64_t size = 0;
  for (const Run run : runs) {
    if (kept == 0 || run.first > runs[kept - 1].last + 1) runs[kept++] = run;
    runs[kept - 1].last = std::max(runs[kept - 1].last, run.last);
  }
  runs.resize(kept);
  for (const Run run : runs) size += run.last - run.first + 1;
  if (size > kMostSums) {
    throw InputError(
        fmt::format("these values allow more than {} different sums: state the `sum`", kMostSums));
  }
}

// Of `count` different ones of the rising values.
std::vector<Value> totals_of_some(const std::vector<Value>& values, int count) {
  if (count == 0) return {0};
  if (count > values.size()) return {};
  const Value step = common_step(values);
  std::vector<Runs> totals(count + 1);
  totals[0] = {Run{}};
  int left = static_cast<int>(values.size());
  for (const Value value : values) {
    // Choices that could no longer be made up to `count` are not followed.
    for (int size = count; size > std::max(count - left, 0); --size) {
      add_shifted(totals[size], totals[size - 1], (value - values.front()) / step);
    }
    --left;
  }
  std::vector<Value> all;
  for (const Run run : totals[count]) {
    for (Value each = run.first; each <= run.last; ++each) {
      all.push_back(count * values.front() + each * step);
    }
  }
  return all;
}

}  // namespace

std::optional<SumEquation> sum_equation(const board::Figure& figure,
                                        const std::vector<Value>& values) {
  if (values.size() != figure.cell_count || !figure.has_common_sum) return std::nullopt;
  if (auto equation = equation_of_a_group(figure, total_of(values))) return equation;
  return eliminated_equation(figure, total_of(values));
}

std::string sharing_text(const board::Figure& figure, const SumEquation& equation) {
  const LineWeights& weights = equation.weights;
  std::vector<std::string> lines;
  for (int line = 0; line < weights.size(); ++line) {
    if (weights[line] == 0) continue;
    lines.push_back(line_text(figure, line));
    if (const board::Target target = figure.target(line); target.parts == 0)
      lines.back() += fmt::format(" = {}", target.fixed);
    if (weights[line] != 1) lines.back() += fmt::format(" (times {})", weights[line]);
  }
  if (equation.cover == 0) return "Adding up " + text::listed(lines) + " cancels every cell";
  const bool takes_all = std::count(weights.begin(), weights.end(), 1) == std::ssize(weights);
  return fmt::format("Adding up {} counts every cell {}",
                     takes_all ? "all the lines" : text::listed(lines),
                     equation.cover == 1 ? "once" : fmt::format("{} times", equation.cover));
}

std::optional<Value> implied_sum(const board::Figure& figure, const std::vector<Value>& values) {
  const std::optional<SumEquation> equation = sum_equation(figure, values);
  if (!equation || equation->total % equation->times != 0) return std::nullopt;
  const Value sum = equation->total / equation->times;
  return std::abs(sum) <= kLargestSum ? std::optional(sum) : std::nullopt;
}

board::Figure with_total(board::Figure figure, const std::vector<Value>& values) {
  if (values.size() != figure.cell_count || equation_of_a_group(figure, 0)) return figure;
  MagicLine all{std::vector<int>(figure.cell_count), total_of(values)};
  std::iota(all.cells.begin(), all.cells.end(), 0);
  return board::with_lines(std::move(figure), {all});
}

Value common_sum_of(const board::Figure& figure, std::span<const Value> cells) {
  int line = 0;
  while (!figure.is_common(line)) ++line;
  Value sum = 0;
  for (const int cell : figure.lines()[line]) sum += cells[cell];
  return sum;
}

std::vector<Value> listed_sums(const board::Figure& figure, const MagicPuzzle& puzzle) {
  const std::vector<Equation> lines = equations_of(figure, puzzle.givens).lines;
  const Equation* fullest = nullptr;
  for (int line = 0; line < lines.size(); ++line) {
    if (!figure.is_common(line)) continue;
    if (!fullest || lines[line].slots.size() < fullest->slots.size()) fullest = &lines[line];
  }
  if (!fullest) return {};
  std::vector<Value> sums =
      totals_of_some(unused_values(puzzle), static_cast<int>(fullest->slots.size()));
  for (Value& sum : sums) sum -= fullest->total;
  return sums;
}

}  // namespace sixfold::magic
