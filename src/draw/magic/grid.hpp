// A magic figure as a grid of numbers or as a heat map. The puzzles here are completed ones.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "board/figure.hpp"
#include "draw/scene/group.hpp"
#include "sixfold/solve.hpp"

namespace sixfold::draw {

// Whether the numbers would be too small on a page, so that colours take over.
bool needs_heat_map(const board::Figure& figure);

using Cells = std::vector<std::optional<Value>>;

// The givens, and the answer's numbers in the other cells.
Cells filled_cells(const MagicPuzzle& puzzle, const Answer& answer);

// Which cells show the letter by which hints and faults name them.
enum class Lettered { none, empty, all };

// Cells of kCellSize, the givens shaded and bold, with faults marked.
Group number_grid(const MagicPuzzle& puzzle, const Cells& cells, std::span<const Fault> faults,
                  Lettered lettered);

// About a page wide at any order, with its legend.
Group heat_map(const MagicPuzzle& puzzle, const Cells& cells, std::span<const Fault> faults);
double map_cell_size(const board::Figure& figure);

// The values that no cell holds, in rows no wider than `width`. Empty for a heat map.
Group unplaced_values(const MagicPuzzle& puzzle, const Cells& cells, double width);

// "Use each number from 1 to 19 once, so that every straight line adds up to 38."
std::string magic_instructions(const MagicPuzzle& puzzle);

// The same for a child, whose sheet has the unplaced values in boxes.
std::string pupil_instructions(const MagicPuzzle& puzzle);

// The font size at which each of the values fits a cell.
double number_size(const MagicPuzzle& puzzle);

// With a true minus sign.
std::string number_text(Value value);

// The ends of the line that a fault is about, if it is about a straight one.
std::optional<board::LineEnds> faulty_line(const board::Figure& figure, const Fault& fault);

}  // namespace sixfold::draw
