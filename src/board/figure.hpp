// A magic figure, as a value: its cells, its lines, its symmetries and its place on a page. One
// function makes each kind of figure, and all else takes what it returns.
//
// A figure can have millions of cells, so it holds nothing for each cell until that is asked for.
#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "board/topology.hpp"

namespace sixfold::board {

// On a page: y grows downwards, and a cell is 1 wide.
struct Point {
  double x = 0;
  double y = 0;
};
using Polygon = std::vector<Point>;  // clockwise

// The centres of a line's end cells, and of a free place after the last, for a note on the line.
struct LineEnds {
  Point first;
  Point last;
  Point beyond;
};

struct Layout {
  std::function<Point(int cell)> centre;
  std::function<Polygon(int cell)> outline;  // relative to the cell's centre
  std::function<Polygon()> border;           // of the whole figure
  std::function<LineEnds(const Line&)> ends;
};

// Lines that follow each other in a figure's list, and are called "Row 1", "Row 2" and so on.
struct LineGroup {
  std::string name;
  int count = 0;
  bool is_partition = false;  // every cell is on exactly one of them
};

// A value that is made at its first use, and kept. For one thread at a time.
template <typename Made>
class OnDemand {
 public:
  OnDemand() = default;
  explicit OnDemand(std::function<Made()> make) : make_(std::move(make)) {}

  const Made& operator()() const& {
    if (!made_) made_ = make_();
    return *made_;
  }
  // A temporary gives its value away, so that no reference dangles.
  Made operator()() && { return made_ ? std::move(*made_) : make_(); }

 private:
  std::function<Made()> make_;
  mutable std::optional<Made> made_;
};

struct Figure {
  std::string name;  // "hexagon"
  int cell_count = 0;
  std::vector<std::string> cell_names;  // none where the cells are lettered A, B, ...
  std::vector<int> row_lengths;         // of the cells in their order; none where it has no rows
  std::vector<LineGroup> line_groups;
  OnDemand<std::vector<Line>> lines;  // each by rising cell
  // How many of the lines are independent, for figures that can be too large to eliminate.
  std::optional<int> rank;
  // Symmetry 0 is the identity, and all differ. Each takes lines to lines.
  int symmetry_count = 1;
  std::function<int(int symmetry, int cell)> image = [](int, int cell) { return cell; };
  Layout layout;
  // Set for a hexagon with no other lines, which has methods that suit no other figure.
  std::optional<int> hexagon_order;

  std::string cell_name(int cell) const;
  // "Row 3"
  std::string line_name(int line) const;
  // Where the symmetry moves every cell.
  Permutation permutation(int symmetry) const;
  // The symmetries that move none of these cells, the identity first.
  std::vector<int> symmetries_fixing(std::span<const int> cells) const;
};

// With level rows, and its centre at the origin. Its lines are the rows from the top, then those
// that fall to the right, then those that fall to the left.
Figure hexagon_figure(int order);

}  // namespace sixfold::board
