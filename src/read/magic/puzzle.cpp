// Makes a magic puzzle of its grid and settings, and works out the values where none are given.
#include <fmt/core.h>

#include <algorithm>

#include "magic/sums.hpp"
#include "read/draft.hpp"
#include "read/magic/figure.hpp"
#include "read/magic/grid.hpp"
#include "text/unicode.hpp"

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
  const bool may_start_at_1 = values[0] > 1 && values.back() <= std::ssize(cells);
  for (Value value = may_start_at_1 ? 1 : values[0]; values.size() < cells.size(); ++value) {
    if (next < different && values[next] == value) {
      ++next;
    } else {
      values.push_back(value);
    }
  }
  return values;
}

// Where a hexagon's values and sum contradict each other, a flag wins over the file: either implies
// the other. Another figure's values do not follow from its sum, so they stay.
void let_flag_win(MagicPuzzle& puzzle, const Stated& values, const Stated& sum) {
  if (values.is_flag() == sum.is_flag() || puzzle.pool) return;
  const board::Figure figure = magic::figure_of(puzzle);
  const bool is_hexagon = puzzle.figure == FigureKind::hexagon;
  if (magic::implied_sum(figure, puzzle.values) == puzzle.sum) return;
  if (values.is_flag()) {
    if (is_hexagon || magic::sum_equation(figure, puzzle.values)) puzzle.sum.reset();
  } else if (is_hexagon) {
    puzzle.values.clear();
  }
}

void add_givens(MagicPuzzle& puzzle, const Settings& settings) {
  if (settings.find("given") == nullptr) return;
  puzzle.givens.resize(magic::figure_of(puzzle).cell_count);
  const CellNames names(static_cast<int>(puzzle.givens.size()), puzzle.cells);
  settings.read_each("given", [&](const Stated& each) {
    const auto [name, value] = read_given(each.value);
    std::optional<Value>& given = puzzle.givens[names.at(name)];
    if (given && given != value && !each.is_flag()) {
      throw InputError(fmt::format("the cell {} already holds {}", name, *given));
    }
    given = value;
  });
}

// The puzzle's figure and givens. Returns the zeros among its rows.
std::vector<Item> read_figure_and_givens(Draft& draft, MagicPuzzle& puzzle) {
  const std::optional<MagicPuzzle> stated = stated_figure(draft.settings);
  if (stated) puzzle = *stated;
  const bool has_rows = !draft.table.rows.empty();
  if (!has_rows && !stated) {
    refuse(draft.last,
           "expected the rows of a grid, or `magic: ORDER` or a `figure` for an empty one");
  }
  Grid grid;
  if (has_rows) grid = stated ? read_grid(draft.table, puzzle) : read_hexagon(draft.table);
  if (!stated) puzzle.order = grid.order;
  for (const Row& row : grid.prose) {
    const std::string first = text::lower_case(row.all[0].text());
    if (states_figure(draft.settings) && is_figure_setting(first)) {
      draft.fail(row.all, fmt::format("expected a colon after the setting `{}`", first));
    }
    draft.pass_over(row, "a title or remark");
  }
  // Tiles that were taken for words or comments may leave a few numbers over.
  constexpr std::size_t kFewestTiles = 6;
  if (grid.order <= 2 && draft.remarks.possible_tiles() >= kFewestTiles &&
      draft.settings.only_for(Kind::magic) == nullptr && draft.settings.find("kind") == nullptr)
    refuse(draft.first,
           "most of this is words or comments: add `kind: magic` if the rest is a grid, or `kind: "
           "tiles`");
  puzzle.givens = std::move(grid.cells);
  add_givens(puzzle, draft.settings);
  return std::move(grid.zeros);
}

// Where the givens or the sum do not suit the values, which were never typed.
void note_default_values(const MagicPuzzle& puzzle, Draft& draft) {
  const Value last = puzzle.values.back();
  const auto is_foreign = [&](std::optional<Value> given) {
    return given && (*given < 1 || *given > last);
  };
  const std::optional<Value> implied = magic::implied_sum(magic::figure_of(puzzle), puzzle.values);
  if (std::none_of(puzzle.givens.begin(), puzzle.givens.end(), is_foreign) &&
      (!implied || implied == puzzle.sum))
    return;
  draft.remarks.note(
      draft.first.number,
      fmt::format("the values are 1..{}, unless `values:` or `pool:` says otherwise", last));
}

}  // namespace

MagicPuzzle assemble_magic(Draft& draft) {
  const Settings& settings = draft.settings;
  MagicPuzzle puzzle;
  const std::vector<Item> zeros = read_figure_and_givens(draft, puzzle);
  puzzle.title = settings.read("title", read_title).value_or("");
  puzzle.sum = settings.read("sum", read_sum);
  const Stated* const values = one_of(settings, "values", "pool");
  const Stated* const sum = settings.find("sum");
  if (values != nullptr) {
    puzzle.values = values->read(read_values);
    puzzle.pool = values->name == "pool";
    if (sum != nullptr) let_flag_win(puzzle, *values, *sum);
  }

  const auto& cells = puzzle.givens;
  const bool is_stated =
      values != nullptr || (sum != nullptr && puzzle.figure == FigureKind::hexagon);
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
  if (sum != nullptr && !magic::figure_of(puzzle).has_common_sum)
    sum->refuse("every line has a sum of its own, so this one would not count");
  const bool is_hexagon = magic::is_plain_hexagon(puzzle);
  if (!is_hexagon && !is_stated && !is_full) note_default_values(puzzle, draft);
  if (!is_hexagon || (!is_stated && !is_full)) draft.remarks.check_figure(puzzle, settings);
  if (std::count(cells.begin(), cells.end(), Value{-1}) > 1)
    draft.remarks.note(draft.first.number, "-1 is read as a number: write `.` for an empty cell");
  // The values from 0 up to the number of cells are those from 1, with a 0 for the one that is
  // missing.
  const bool fills_gap = !is_stated && is_full && puzzle.values.front() == 0 &&
                         puzzle.values.back() == std::ssize(cells);
  if (!zeros.empty() && (fills_gap || zeros_are_doubtful(puzzle))) {
    draft.fail(
        zeros,
        "0 cannot be a number here: write `.` for an empty cell, or `+0` if the number is meant");
  }
  return puzzle;
}

}  // namespace sixfold::reading
