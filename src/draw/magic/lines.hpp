// The lines of a magic figure on a page: those that join circles, and those that the user stated.
#pragma once

#include <vector>

#include "board/figure.hpp"
#include "draw/scene/geometry.hpp"
#include "draw/scene/group.hpp"

namespace sixfold::draw {

// All lengths are for cells of kCellSize, unless another size is given.
Path on_page(const board::Polygon& polygon, double size = kCellSize);
inline Point on_page(board::Point point, double size = kCellSize) {
  return {point.x * size, point.y * size};
}
inline Point cell_centre(const board::Figure& figure, int cell, double size = kCellSize) {
  return on_page(figure.layout.centre(cell), size);
}

// About the cell's centre; a circle has many corners.
Path cell_outline(const board::Figure& figure, int cell);

// Through the centres of the cells: first any built-in lines between circles, then the stated ones.
std::vector<Path> line_paths(const MagicPuzzle& puzzle, const board::Figure& figure);

// Whether a reader needs colours and a legend to tell which cells the stated lines hold.
bool needs_legend(const MagicPuzzle& puzzle, const board::Figure& figure);

void draw_lines(Group& group, const MagicPuzzle& puzzle, const board::Figure& figure);

// Each stated line's colour, cells and sum.
Group line_legend(const MagicPuzzle& puzzle, const board::Figure& figure, double width);

}  // namespace sixfold::draw
