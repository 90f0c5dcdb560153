#include "magic/model.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <numeric>
#include <set>

#include "board/figures/layouts.hpp"
#include "board/hexagonal.hpp"
#include "magic/sums.hpp"
#include "text/numbers.hpp"

namespace sixfold::magic {
namespace {

constexpr std::size_t kLongestOwnName = 40;
// As a multiple of the least distance between two cells.
constexpr double kWidestOwnFigure = 1000;

void require_within_limit(Value value, Value limit) {
  if (value > limit || value < -limit) {
    throw InputError(fmt::format("{} is too large: the limit is {}", value, limit));
  }
}

void sort_values(MagicPuzzle& puzzle, std::int64_t cells) {
  std::vector<Value>& values = puzzle.values;
  if (puzzle.pool ? values.size() < cells : values.size() != cells) {
    throw InputError(fmt::format(
        "{} needs {}{} values, not {}{}", figure_phrase(puzzle), puzzle.pool ? "at least " : "",
        cells, values.size(), values.size() > cells ? "; to choose among them, use `pool`" : ""));
  }
  if (!std::is_sorted(values.begin(), values.end())) std::sort(values.begin(), values.end());
  const auto repeated = std::adjacent_find(values.begin(), values.end());
  if (repeated != values.end()) {
    throw InputError(fmt::format("the values must all differ, but {} is repeated", *repeated));
  }
}

void require_sound_lines(const std::vector<MagicLine>& lines, int cell_count) {
  if (lines.size() > kMostStatedLines) {
    throw InputError(fmt::format("too many lines: the limit is {}", kMostStatedLines));
  }
  for (const MagicLine& line : lines) {
    const std::set<int> cells(line.cells.begin(), line.cells.end());
    if (cells.empty() || cells.size() < line.cells.size() || *cells.begin() < 0 ||
        *cells.rbegin() >= cell_count) {
      throw InputError("a line must have cells of the figure, and each only once");
    }
    require_within_limit(line.sum.value_or(0), kLargestSum);
  }
}

void require_sound_places(const std::vector<MagicCell>& cells) {
  std::vector<board::Point> places;
  for (const MagicCell& cell : cells) {
    if (cell.place) places.push_back({cell.place->x, cell.place->y});
  }
  if (places.empty()) return;
  const double least = board::least_distance(places);
  for (const MagicCell& cell : cells) {
    if (!cell.place) {
      throw InputError(
          fmt::format("{} has no place: give one to every cell, or to none", cell.name));
    }
    const double away = board::distance_between(places.front(), {cell.place->x, cell.place->y});
    if (!std::isfinite(away) || away >= kWidestOwnFigure * least) {
      throw InputError("two cells have the same place, or nearly so");
    }
  }
}

void require_sound_cells(const MagicPuzzle& puzzle) {
  const std::vector<MagicCell>& cells = puzzle.cells;
  if (cells.empty() || cells.size() > kMostOwnCells) {
    throw InputError(fmt::format("a figure of your own has from 1 to {} cells", kMostOwnCells));
  }
  require_sound_lines(puzzle.lines, static_cast<int>(cells.size()));
  std::vector<bool> is_on_a_line(cells.size());
  for (const MagicLine& line : puzzle.lines) {
    for (const int cell : line.cells) is_on_a_line[cell] = true;
  }
  std::set<std::string_view> names;
  for (int cell = 0; cell < cells.size(); ++cell) {
    const std::string& name = cells[cell].name;
    if (!is_cell_name(name) || !names.insert(name).second) {
      throw InputError("each cell needs a name of its own, made of letters, digits and `_`");
    }
    if (!is_on_a_line[cell]) throw InputError(fmt::format("the cell {} is on no line", name));
  }
  require_sound_places(cells);
}

}  // namespace

MagicPuzzle completed(MagicPuzzle puzzle) {
  const board::Figure figure = figure_of(puzzle);
  const int cells = figure.cell_count;
  if (figure.is_own) puzzle.order = MagicPuzzle().order;
  if (puzzle.givens.empty()) puzzle.givens.resize(cells);
  if (puzzle.givens.size() != cells) {
    throw InputError(
        fmt::format("{} has {} cells, not {}", figure_phrase(puzzle), cells, puzzle.givens.size()));
  }
  for (const auto& given : puzzle.givens) require_within_limit(given.value_or(0), kLargestValue);
  if (!figure.has_common_sum) puzzle.sum.reset();
  const bool is_hexagon = puzzle.figure == FigureKind::hexagon;
  require_within_limit(puzzle.sum.value_or(0),
                       is_hexagon ? kLargestValue * 2 * puzzle.order : kLargestSum);

  if (puzzle.values.empty() && !puzzle.pool) {
    const auto first = puzzle.sum && is_hexagon ? first_value(puzzle.order, *puzzle.sum) : 1;
    if (!first) return puzzle;
    puzzle.values.resize(cells);
    std::iota(puzzle.values.begin(), puzzle.values.end(), *first);
  }
  sort_values(puzzle, cells);
  puzzle.pool = puzzle.values.size() > cells;
  require_within_limit(puzzle.values.front(), kLargestValue);
  require_within_limit(puzzle.values.back(), kLargestValue);
  if (!puzzle.sum) puzzle.sum = implied_sum(figure, puzzle.values);
  return puzzle;
}

board::Figure figure_of(const MagicPuzzle& puzzle) {
  if (puzzle.figure == FigureKind::own) {
    require_sound_cells(puzzle);
    return board::own_figure(puzzle.cells, puzzle.lines);
  }
  const board::FigureType& type = board::figure_type(puzzle.figure);
  if (puzzle.order < type.least_order || puzzle.order > type.most_order) {
    throw InputError(fmt::format("the order must be at least {} and at most {}", type.least_order,
                                 type.most_order));
  }
  if (!puzzle.cells.empty()) throw InputError("only a figure of your own has named cells");
  board::Figure figure = type.make(puzzle.order);
  require_sound_lines(puzzle.lines, figure.cell_count);
  return board::with_lines(std::move(figure), puzzle.lines);
}

std::string figure_phrase(const MagicPuzzle& puzzle) {
  if (puzzle.figure == FigureKind::own) return "this figure";
  if (puzzle.figure == FigureKind::star) return fmt::format("a star of {} points", puzzle.order);
  return fmt::format("{} {} of order {}", puzzle.figure == FigureKind::associative ? "an" : "a",
                     figure_of({.order = puzzle.order, .figure = puzzle.figure}).name,
                     puzzle.order);
}

bool is_cell_name(std::string_view name) {
  const auto is_allowed = [](char byte) {
    return byte == '_' || text::is_digit(byte) || ((byte | 0x20) >= 'a' && (byte | 0x20) <= 'z');
  };
  return !name.empty() && name.size() <= kLongestOwnName &&
         std::all_of(name.begin(), name.end(), is_allowed);
}

bool is_plain_hexagon(const MagicPuzzle& puzzle) {
  return puzzle.figure == FigureKind::hexagon && puzzle.lines.empty() && !puzzle.pool;
}

// The rows total sum * rows, which is also cells * middle value; cells and rows share no factor.
std::optional<Value> first_value(int order, Value sum) {
  const Value cells = board::hexagon_size(order);
  if (sum % cells != 0) return std::nullopt;
  return sum / cells * (2 * order - 1) - (cells - 1) / 2;
}

Value total_of(const std::vector<Value>& values) {
  return std::accumulate(values.begin(), values.end(), Value{0});
}

bool is_consecutive(const std::vector<Value>& sorted_values) {
  return !sorted_values.empty() &&
         sorted_values.back() - sorted_values.front() + 1 == std::ssize(sorted_values);
}

Value common_step(const std::vector<Value>& values) {
  Value step = 0;
  for (std::size_t index = 1; index < values.size() && step != 1; ++index)
    step = std::gcd(step, values[index] - values[0]);
  return std::max<Value>(step, 1);
}

bool is_progression(const std::vector<Value>& sorted_values) {
  return sorted_values.back() - sorted_values.front() ==
         common_step(sorted_values) * (std::ssize(sorted_values) - 1);
}

bool has_givens(const MagicPuzzle& puzzle) {
  return std::any_of(puzzle.givens.begin(), puzzle.givens.end(),
                     [](const auto& given) { return given.has_value(); });
}

std::vector<int> given_cells(const MagicPuzzle& puzzle) {
  std::vector<int> given;
  for (int cell = 0; cell < puzzle.givens.size(); ++cell) {
    if (puzzle.givens[cell]) given.push_back(cell);
  }
  return given;
}

std::vector<Value> unused_values(const MagicPuzzle& puzzle) {
  std::vector<bool> used(puzzle.values.size());
  for (const std::optional<Value>& given : puzzle.givens) {
    const int rank = given ? rank_among(puzzle.values, *given) : kAbsent;
    if (rank != kAbsent) used[rank] = true;
  }
  std::vector<Value> unused = puzzle.values;
  std::erase_if(unused, [&](Value value) { return used[rank_among(puzzle.values, value)]; });
  return unused;
}

}  // namespace sixfold::magic
