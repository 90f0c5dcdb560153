// Makes a magic hexagon of its grid and settings, and works out the values where none are given.
#include <algorithm>

#include "magic/model.hpp"
#include "read/assembly.hpp"
#include "read/grid.hpp"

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
  if ((values.line == 0) == (sum.line == 0)) return;
  if (magic::implied_sum(puzzle.order, puzzle.values) == puzzle.sum) return;
  if (values.line == 0) {
    puzzle.sum.reset();
  } else {
    puzzle.values.clear();
  }
}

}  // namespace

MagicPuzzle assemble_magic(const Draft& draft, std::vector<Note>& notes) {
  const Settings& settings = draft.settings;
  MagicPuzzle puzzle;
  const auto order = settings.read("magic", read_order);
  if (!draft.body.empty()) {
    Grid grid = read_grid(draft.body, {order}, notes);
    puzzle.order = grid.order;
    puzzle.givens = std::move(grid.cells);
  } else if (order) {
    puzzle.order = *order;
  } else {
    refuse(draft.last, "expected the rows of a grid, or `magic: ORDER` for an empty one");
  }
  puzzle.title = settings.read("title", read_title).value_or("");
  puzzle.sum = settings.read("sum", read_sum);
  const Stated* const values = settings.find("values");
  const Stated* const sum = settings.find("sum");
  if (values != nullptr) puzzle.values = values->read(read_values);
  if (values != nullptr && sum != nullptr) let_flag_win(puzzle, *values, *sum);

  const auto& cells = puzzle.givens;
  if (std::count(cells.begin(), cells.end(), Value{0}) > 1) {
    notes.push_back({draft.first.number, "0 is read as a number: write `.` for an empty cell"});
  }
  if (values == nullptr && sum == nullptr && !cells.empty() &&
      std::find(cells.begin(), cells.end(), std::nullopt) == cells.end()) {
    puzzle.values = own_values(cells);
  }
  const Stated* const at_fault = puzzle.values.empty() ? sum : values;
  try {
    return magic::completed(std::move(puzzle));
  } catch (const InputError& error) {
    if (at_fault != nullptr) at_fault->refuse(error.what());
    refuse(draft.first, error.what());
  }
}

}  // namespace sixfold::reading
