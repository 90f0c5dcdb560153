#include "draw/magic/grid.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "board/hexagonal.hpp"
#include "draw/magic/lines.hpp"
#include "draw/scene/colours.hpp"
#include "draw/scene/geometry.hpp"
#include "draw/scene/lettering.hpp"
#include "magic/model.hpp"
#include "text/words.hpp"

namespace sixfold::draw {
namespace {

constexpr std::int64_t kMostGridCells = board::hexagon_size(10);
constexpr double kNumberRoom = kCellSize * 0.8;
constexpr Colour kGivenCell{0xd9e2ec};
constexpr Colour kPencil{0x1a5fb4};
constexpr Colour kFaultBand{0xf3aaa5};

// Of the puzzle's values, so that one wild entry does not shrink all the rest.
double widest_value(const MagicPuzzle& puzzle) {
  if (puzzle.values.empty()) return 1;
  return std::max(width_in_ems(number_text(puzzle.values.front()), true),
                  width_in_ems(number_text(puzzle.values.back()), true));
}

void write_numbers(Group& group, const MagicPuzzle& puzzle, const Cells& cells,
                   const board::Figure& figure, Lettered lettered) {
  const double size = number_size(puzzle);
  for (int cell = 0; cell < cells.size(); ++cell) {
    const Point centre = cell_centre(figure, cell);
    const bool given = puzzle.givens[cell].has_value();
    if (cells[cell]) {
      group.write({number_text(*cells[cell]), centre, size, given ? kInk : kPencil, kNumberRoom,
                   Anchor::middle, given});
    }
    if (lettered == Lettered::all || (lettered == Lettered::empty && !cells[cell])) {
      group.write(
          {figure.cell_name(cell), centre - Point{0, 9.8}, 4.5, kSoftInk, kNumberRoom * 0.7});
    }
  }
}

// A band along the line, which leads to a note of its difference.
void mark_line(Group& group, const board::LineEnds& ends, Value difference) {
  const Point last = on_page(ends.last);
  const Point step = on_page(ends.beyond) - last;
  const Point centre = last + step * 0.9;
  group.line({on_page(ends.first), last + step * 0.5}, {kFaultBand, 3.5});
  group.line({last + step * 0.5, centre}, {kFaultInk, 1.2});
  group.circle(centre, 8.5, {kWhite, Stroke{kFaultInk, 1}});
  group.write({(difference > 0 ? "+" : "") + number_text(difference), centre, 7, kFaultInk, 14,
               Anchor::middle, true});
}

// "every straight line adds up to 38"
std::string goal_text(const MagicPuzzle& puzzle) {
  const board::Figure figure = magic::figure_of(puzzle);
  if (!figure.has_common_sum) return "every line adds up as shown";
  std::string goal = fmt::format(
      "every {} {}", figure.is_own ? "line" : board::figure_type(puzzle.figure).each_line,
      puzzle.sum ? "adds up to " + number_text(*puzzle.sum) : "has the same sum");
  if (puzzle.figure == FigureKind::associative) {
    goal += ", and cells opposite about the centre add up " +
            (puzzle.sum ? "to " + number_text(figure.total_of({2}, *puzzle.sum)) : "alike");
  }
  const bool has_own_sums = std::any_of(puzzle.lines.begin(), puzzle.lines.end(),
                                        [](const MagicLine& line) { return line.sum.has_value(); });
  if (!figure.is_own && !puzzle.lines.empty()) goal += ", as does each coloured line";
  return has_own_sums ? goal + ", unless another sum is shown" : goal;
}

}  // namespace

bool needs_heat_map(const board::Figure& figure) { return figure.cell_count > kMostGridCells; }

std::optional<board::LineEnds> faulty_line(const board::Figure& figure, const Fault& fault) {
  if (!fault.difference) return std::nullopt;
  const std::vector<board::Line>& lines = figure.lines();
  const auto line = std::find(lines.begin(), lines.end(), fault.cells) - lines.begin();
  if (line == std::ssize(lines) || !figure.group_of(static_cast<int>(line)).is_straight)
    return std::nullopt;
  return figure.layout.ends(fault.cells);
}

double number_size(const MagicPuzzle& puzzle) {
  return std::min(12.0, kNumberRoom / widest_value(puzzle));
}

std::string number_text(Value value) {
  std::string digits = std::to_string(value);
  if (value < 0) digits.replace(0, 1, "−");
  return digits;
}

Cells filled_cells(const MagicPuzzle& puzzle, const Answer& answer) {
  Cells cells = puzzle.givens;
  if (!answer.cells.empty() && answer.cells.size() != cells.size()) {
    throw InputError(fmt::format("the answer has {}, but the puzzle has {}",
                                 text::counted(answer.cells.size(), "cell"), cells.size()));
  }
  for (std::size_t cell = 0; cell < answer.cells.size(); ++cell) {
    if (!cells[cell]) cells[cell] = answer.cells[cell];
  }
  return cells;
}

Group number_grid(const MagicPuzzle& puzzle, const Cells& cells, std::span<const Fault> faults,
                  Lettered lettered) {
  const board::Figure figure = magic::figure_of(puzzle);
  Group drawing;
  // Circles hide the lines that join them; a grid's extra lines lie over its cells.
  const bool has_circles = !figure.layout.outline;
  if (has_circles) draw_lines(drawing, puzzle, figure);
  for (int cell = 0; cell < cells.size(); ++cell) {
    const Colour fill = puzzle.givens[cell] ? kGivenCell : kWhite;
    if (has_circles) {
      drawing.circle(cell_centre(figure, cell), kCellSize / 2, {fill, Stroke{kInk, 0.8}});
    } else {
      drawing.polygon(moved(cell_outline(figure, cell), cell_centre(figure, cell)),
                      {fill, Stroke{kInk, 0.45}});
    }
  }
  if (!has_circles) draw_lines(drawing, puzzle, figure);
  double margin = 0;
  for (const Fault& fault : faults) {
    if (const auto ends = faulty_line(figure, fault)) {
      mark_line(drawing, *ends, *fault.difference);
      margin = kCellSize * 0.72;
      continue;
    }
    for (const int cell : fault.cells) {
      drawing.circle(cell_centre(figure, cell), 13, {.stroke = Stroke{kFaultInk, 1.1, 2.55}});
    }
  }
  const Path border = on_page(figure.layout.border());
  if (!has_circles) drawing.polygon(border, {.stroke = Stroke{kInk, 1.1}});
  const bool has_legend = needs_legend(puzzle, figure);
  write_numbers(drawing, puzzle, cells, figure, has_legend ? Lettered::all : lettered);

  Group group = boxed_around(std::move(drawing), bounds(border, margin));
  if (!has_legend) return group;
  Group legend = line_legend(puzzle, figure, std::max(group.width, 5 * kCellSize));
  return above(std::move(group), std::move(legend), 7);
}

Group unplaced_values(const MagicPuzzle& puzzle, const Cells& cells, double width) {
  constexpr double kSize = 4.2;
  constexpr double kHeight = 8;
  constexpr double kGap = 1.5;
  if (puzzle.values.size() > kMostGridCells || needs_heat_map(magic::figure_of(puzzle))) return {};
  std::vector<Value> values = puzzle.values;
  std::erase_if(values, [&](Value value) {
    return std::find(cells.begin(), cells.end(), value) != cells.end();
  });
  const int count = static_cast<int>(values.size());
  if (count == 0) return {};
  const double pitch = std::max(kHeight, widest_value(puzzle) * kSize + 2.5) + kGap;
  const int most = std::max(1, static_cast<int>((width + kGap) / pitch));
  const int rows = (count + most - 1) / most;
  const int columns = (count + rows - 1) / rows;
  Group group{columns * pitch - kGap, rows * (kHeight + kGap) - kGap};
  for (int index = 0; index < count; ++index) {
    const int row = index / columns;
    const Point low{(index % columns) * pitch, row * (kHeight + kGap)};
    const Point high = low + Point{pitch - kGap, kHeight};
    group.polygon({low, {high.x, low.y}, high, {low.x, high.y}}, {kEmptyCell, Stroke{kRule, 0.2}});
    group.write({number_text(values[index]), (low + high) * 0.5, kSize, kInk});
  }
  return group;
}

std::string pupil_instructions(const MagicPuzzle& puzzle) {
  const bool is_hexagon = puzzle.figure == FigureKind::hexagon;
  return fmt::format(
      "Fill each empty space with a number from the boxes, so that {}. {}{}", goal_text(puzzle),
      is_hexagon ? "The lines go across, and slant both ways. " : "",
      puzzle.pool ? "Use no number twice; some will be left over." : "Use each number once.");
}

std::string magic_instructions(const MagicPuzzle& puzzle) {
  const std::string goal = goal_text(puzzle);
  if (puzzle.values.empty()) return "Use consecutive numbers, so that " + goal + ".";
  const std::string range = fmt::format("from {} to {}", number_text(puzzle.values.front()),
                                        number_text(puzzle.values.back()));
  std::string which = "each number " + range;
  if (!magic::is_consecutive(puzzle.values)) {
    which = puzzle.values.size() > kMostGridCells ? "each of the puzzle's numbers " + range
                                                  : "each number below";
  }
  return fmt::format("Use {} {}once, so that {}.", which, puzzle.pool ? "at most " : "", goal);
}

}  // namespace sixfold::draw
