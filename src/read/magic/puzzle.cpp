// Makes a magic hexagon of its grid and settings, and works out the values where none are given.
#include <algorithm>

#include "magic/sums.hpp"
#include "read/draft.hpp"
#include "read/magic/grid.hpp"

namespace sixfold::reading {
namespace {

// The grid's different numbers. Where it repeats some, the least missing ones fill the list, so
// that checking the grid names the repeat.
std::vector<Value> own_values(const std::vector<std::optional<Value>>& cells) {
  std::vector<Value> values;
  values.reserve(cells.size());
  for (const auto& cell : cells) values.push_back(*cell);
  std::sort(values.begin(), values.end());
  values.erase(std::unique(values.begin(), values.end()), values.end());
  const std::size_t different = values.size();
  std::size_t next = 0;
  for (Value value = values[0]; values.size() < cells.size(); ++value) {
    if (next < different && values[next] == value) {
      ++next;
    } else {
      values.push_back(value);
    }
  }
  return values;
}

// Where the values and the sum contradict each other, a flag wins over the file.
void let_flag_win(MagicPuzzle& puzzle, const Stated& values, const Stated& sum) {
  if (values.is_flag() == sum.is_flag()) return;
  if (magic::implied_sum(magic::figure_of(puzzle), puzzle.values) == puzzle.sum) return;
  if (values.is_flag()) {
    puzzle.sum.reset();
  } else {
    puzzle.values.clear();
  }
}

}  // namespace

MagicPuzzle assemble_magic(Draft& draft) {
  const Settings& settings = draft.settings;
  const auto order = settings.read("magic", read_order);
  if (draft.table.rows.empty() && !order)
    refuse(draft.last, "expected the rows of a grid, or `magic: ORDER` for an empty one");
  Grid grid = draft.table.rows.empty() ? Grid{*order} : read_grid(draft.table, order);
  for (const Row& row : grid.prose) draft.pass_over(row, "a title or remark");

  MagicPuzzle puzzle{settings.read("title", read_title).value_or(""), grid.order};
  puzzle.givens = std::move(grid.cells);
  puzzle.sum = settings.read("sum", read_sum);
  const Stated* const values = settings.find("values");
  const Stated* const sum = settings.find("sum");
  if (values != nullptr) puzzle.values = values->read(read_values);
  if (values != nullptr && sum != nullptr) let_flag_win(puzzle, *values, *sum);

  const auto& cells = puzzle.givens;
  const bool is_stated = values != nullptr || sum != nullptr;
  const bool is_full =
      !cells.empty() && std::find(cells.begin(), cells.end(), std::nullopt) == cells.end();
  if (!is_stated && is_full) puzzle.values = own_values(cells);
  const Stated* const at_fault = puzzle.values.empty() ? sum : values;
  try {
    puzzle = magic::completed(std::move(puzzle));
  } catch (const InputError& error) {
    if (at_fault != nullptr) at_fault->refuse(error.what());
    refuse(draft.first, error.what());
  }
  if (!is_stated && !is_full) draft.remarks.check_magic(puzzle);
  // The values from 0 up to the number of cells are those from 1, with a 0 for the one that is
  // missing.
  const bool fills_gap = !is_stated && is_full && puzzle.values.front() == 0 &&
                         puzzle.values.back() == std::ssize(cells);
  if (!grid.zeros.empty() && (fills_gap || zeros_are_doubtful(puzzle))) {
    draft.fail(
        grid.zeros,
        "0 cannot be a number here: write `.` for an empty cell, or `+0` if the number is meant");
  }
  return puzzle;
}

bool zeros_are_doubtful(const MagicPuzzle& puzzle) {
  const bool is_value =
      puzzle.values.empty() || std::binary_search(puzzle.values.begin(), puzzle.values.end(), 0);
  return std::count(puzzle.givens.begin(), puzzle.givens.end(), Value{0}) > (is_value ? 1 : 0);
}

}  // namespace sixfold::reading
