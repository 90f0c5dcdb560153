// A magic figure, as a value: its cells, its lines, its symmetries and its place on a page. One
// function makes each kind of figure, and all else takes what it returns.
//
// A figure can have millions of cells, so it holds nothing for each cell until that is asked for.
#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "board/topology.hpp"
#include "sixfold/puzzle.hpp"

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
  // Relative to the cell's centre. Unset where the cells are circles, which their lines join.
  std::function<Polygon(int cell)> outline;
  std::function<Polygon()> border;  // of the whole figure; around circles, a box
  std::function<LineEnds(const Line&)> ends;
  bool is_chosen = false;  // by the program, so it means little without its lines
};

// Lines that follow each other in a figure's list, and are called "Row 1", "Row 2" and so on.
struct LineGroup {
  std::string name;
  int count = 0;
  int cover = 0;  // if not 0, every cell is on exactly this many of them
  bool is_straight = true;
};

// What some cells add up to: so many parts of the common sum, and a fixed number.
struct Target {
  int parts = 0;
  Value fixed = 0;
  auto operator<=>(const Target&) const = default;
};

// A value that is made at its first use, and kept. For one thread at a time.
template <typename Made>
class OnDemand {
 public:
  OnDemand() = default;
  explicit OnDemand(std::function<Made()> make) : make_(std::move(make)) {}
  explicit OnDemand(Made made) : made_(std::move(made)) {}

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
  std::string name;  // "hexagon", "pandiagonal square"
  int cell_count = 0;
  std::vector<std::string> cell_names;  // none where the cells are lettered A, B, ...
  std::vector<int> row_lengths;         // of the cells in their order; none where it has no rows
  std::vector<LineGroup> line_groups;
  OnDemand<std::vector<Line>> lines;  // each by rising cell
  // The common sum has this many parts. Opposite cells of an associative square take two of N.
  int sum_parts = 1;
  std::function<Target(int line)> target = [](int) { return Target{1}; };
  bool has_common_sum = true;
  // How many of the lines are independent, for figures that can be too large to eliminate.
  std::optional<int> rank;
  // Symmetry 0 is the identity, and all differ. Each takes lines to lines.
  int symmetry_count = 1;
  std::function<int(int symmetry, int cell)> image = [](int, int cell) { return cell; };
  // The user's own figure lists no symmetries: every permutation that keeps its lines is one.
  bool is_own = false;
  Layout layout;
  // Set for a hexagon with no other lines, which has methods that suit no other figure.
  std::optional<int> hexagon_order;

  std::string cell_name(int cell) const;
  int line_count() const;
  const LineGroup& group_of(int line) const;
  // "Row 3"
  std::string line_name(int line) const;
  // Whether the line adds up to the common sum itself.
  bool is_common(int line) const { return target(line) == Target{sum_parts}; }
  // The number that a target stands for. It is cut where the sum's parts are not whole.
  Value total_of(Target wanted, Value sum) const;
  Value line_total(int line, Value sum) const { return total_of(target(line), sum); }
  // Where the symmetry moves every cell.
  Permutation permutation(int symmetry) const;
  // The listed symmetries that move none of these cells, the identity first.
  std::vector<int> symmetries_fixing(std::span<const int> cells) const;
};

// A kind of figure that is built in.
struct FigureType {
  FigureKind kind;
  std::string_view word;  // as in `figure: star 6`
  int least_order;
  int most_order;
  Figure (*make)(int order);
  std::string_view each_line;  // for instructions: "every straight line adds up to 38"
};

// All but `own`.
std::span<const FigureType> figure_types();
// Throws InputError for a kind that is not among them.
const FigureType& figure_type(FigureKind kind);

// With level rows, and its centre at the origin. Its lines are the rows from the top, then those
// that fall to the right, then those that fall to the left. The T-hexagon's are in the same order.
Figure hexagon_figure(int order);
Figure t_hexagon_figure(int order);
// Their lines are the rows, the columns, and then any others.
Figure square_figure(int order);
Figure semimagic_figure(int order);
Figure pandiagonal_figure(int order);
Figure associative_figure(int order);
Figure star_figure(int points);
Figure triangle_figure(int order);

// These take well-formed cells and lines. A line that the figure has already is not added again.
Figure own_figure(const std::vector<MagicCell>& cells, const std::vector<MagicLine>& lines);
Figure with_lines(Figure figure, const std::vector<MagicLine>& lines);

}  // namespace sixfold::board
