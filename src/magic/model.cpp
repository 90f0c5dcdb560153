#include "magic/model.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <numeric>

#include "board/hexagonal.hpp"

namespace sixfold::magic {
namespace {

void require_within_limit(Value value, Value limit) {
  if (value > limit || value < -limit) {
    throw InputError(fmt::format("{} is too large: the limit is {}", value, limit));
  }
}

void sort_values(MagicPuzzle& puzzle, std::int64_t cells) {
  std::vector<Value>& values = puzzle.values;
  if (values.size() != cells) {
    throw InputError(fmt::format("a hexagon of order {} needs {} values, not {}", puzzle.order,
                                 cells, values.size()));
  }
  if (!std::is_sorted(values.begin(), values.end())) std::sort(values.begin(), values.end());
  const auto repeated = std::adjacent_find(values.begin(), values.end());
  if (repeated != values.end()) {
    throw InputError(fmt::format("the values must all differ, but {} is repeated", *repeated));
  }
}

}  // namespace

MagicPuzzle completed(MagicPuzzle puzzle) {
  if (puzzle.order < 1 || puzzle.order > kMaxOrder) {
    throw InputError(fmt::format("the order must be at least 1 and at most {}", kMaxOrder));
  }
  const board::Figure figure = figure_of(puzzle);
  const int cells = figure.cell_count;
  if (puzzle.givens.empty()) puzzle.givens.resize(cells);
  if (puzzle.givens.size() != cells) {
    throw InputError(fmt::format("a hexagon of order {} has {} cells, not {}", puzzle.order, cells,
                                 puzzle.givens.size()));
  }
  for (const auto& given : puzzle.givens) require_within_limit(given.value_or(0), kMaxValue);
  if (puzzle.sum) require_within_limit(*puzzle.sum, kMaxValue * 2 * puzzle.order);

  if (puzzle.values.empty()) {
    const auto first = puzzle.sum ? first_value(puzzle.order, *puzzle.sum) : 1;
    if (!first) return puzzle;
    puzzle.values.resize(cells);
    std::iota(puzzle.values.begin(), puzzle.values.end(), *first);
  }
  sort_values(puzzle, cells);
  require_within_limit(puzzle.values.front(), kMaxValue);
  require_within_limit(puzzle.values.back(), kMaxValue);
  if (!puzzle.sum) puzzle.sum = implied_sum(figure, puzzle.values);
  return puzzle;
}

board::Figure figure_of(const MagicPuzzle& puzzle) { return board::hexagon_figure(puzzle.order); }

// The rows total sum * rows, which is also cells * middle value; cells and rows share no factor.
std::optional<Value> first_value(int order, Value sum) {
  const Value cells = board::hexagon_size(order);
  if (sum % cells != 0) return std::nullopt;
  return sum / cells * (2 * order - 1) - (cells - 1) / 2;
}

std::optional<int> partition_size(const board::Figure& figure) {
  for (const board::LineGroup& group : figure.line_groups) {
    if (group.is_partition) return group.count;
  }
  return std::nullopt;
}

std::optional<Value> implied_sum(const board::Figure& figure, const std::vector<Value>& values) {
  const Value total = std::accumulate(values.begin(), values.end(), Value{0});
  const std::optional<int> rows = partition_size(figure);
  return rows && total % *rows == 0 ? std::optional(total / *rows) : std::nullopt;
}

bool is_consecutive(const std::vector<Value>& sorted_values) {
  return !sorted_values.empty() &&
         sorted_values.back() - sorted_values.front() + 1 == std::ssize(sorted_values);
}

bool has_givens(const MagicPuzzle& puzzle) {
  return std::any_of(puzzle.givens.begin(), puzzle.givens.end(),
                     [](const auto& given) { return given.has_value(); });
}

std::vector<int> symmetries_of(const board::Figure& figure, const MagicPuzzle& puzzle) {
  std::vector<int> given;
  for (int cell = 0; cell < puzzle.givens.size(); ++cell) {
    if (puzzle.givens[cell]) given.push_back(cell);
  }
  return figure.symmetries_fixing(given);
}

}  // namespace sixfold::magic
