// Puzzles, solutions and answers: plain values, which later releases may extend at their ends.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string>
#include <utility>
#include <variant>
#include <vector>

namespace sixfold {

/// A place on the board. A hexagon's neighbours across edges 0 to 5 (clockwise from the top) are at
/// (0,-1), (1,-1), (1,0), (0,1), (-1,1) and (-1,0). For squares and triangles `q` is the column and
/// `r` the row, and a triangle points up where `q + r` is odd.
struct Axial {
  int q = 0;
  int r = 0;
  bool operator==(const Axial&) const = default;
};

/// A tile as it lies before any turn. A label meets the same label, except that `x+` meets `x-`
/// and `?` meets anything.
struct Tile {
  std::string name;
  /// Clockwise from the top; for a triangle that points up, from the right.
  std::vector<std::string> edges;
  std::vector<std::string> back = {};  ///< its other face, as seen when that is up; empty for none
  bool operator==(const Tile&) const = default;
};

/// A tile on a peg. Its edge `side` shows label `(side + turn) % sides` of the face that is up.
struct Placement {
  int peg = 0;
  int tile = 0;          ///< an index into TilePuzzle::tiles
  int turn = 0;          ///< from 0 to below the number of sides
  bool flipped = false;  ///< its back is up, or under Turning::flip, its labels in reverse order
  bool operator==(const Placement&) const = default;
};

/// Which labels are halves that meet each other, beside `x+` and `x-`, and what letter case means.
enum class Match {
  same,           ///< `B` is `b`
  exact,          ///< `B` and `b` are unrelated
  opposite_case,  ///< `B` meets `b`; a label without letters meets itself
  opposite_sign,  ///< as `same`, but `1` or `+1` meets `-1`, and `0` meets `0`
  words,          ///< as `same`, but labels that differ only in TilePuzzle::half_words meet
};

enum class Shape { hexagon, square, triangle };

/// How tiles may lie: at any turn; only as they were typed (not for triangles); or turned over too.
enum class Turning { rotate, none, flip };

/// What is drawn for a label, or for both of its halves.
struct LabelPicture {
  std::string label;
  std::string file;  ///< relative to the puzzle's file; or `icon:NAME`, which needs no bytes
  /// The SVG, PNG or JPEG. The library opens no file, so whoever draws the puzzle fills this in.
  std::string bytes = {};
  bool operator==(const LabelPicture&) const = default;
};

/// An edge-matching puzzle. There may be more tiles than pegs.
struct TilePuzzle {
  std::string title;
  std::vector<Axial> pegs;  ///< the board, in the order of peg numbers
  std::vector<Tile> tiles;
  std::vector<Placement> placed;      ///< the givens
  std::optional<std::string> border;  ///< what every edge without a neighbour must show
  Match match = Match::same;
  Shape shape = Shape::hexagon;
  Turning turning = Turning::rotate;
  /// What a frame shows to each edge of the outer rim, clockwise from the first such edge of the
  /// leftmost of the topmost cells. Where there is a frame, `border` is only for the other edges.
  std::vector<std::string> frame = {};
  std::array<std::string, 2> half_words = {};  ///< for Match::words, such as `head` and `tail`
  /// Labels that meet. One that is in any pair meets only those that it is paired with.
  std::vector<std::array<std::string, 2>> pairs = {};
  std::vector<LabelPicture> pictures = {};
  bool operator==(const TilePuzzle&) const = default;
};

/// A number in a magic figure.
using Value = std::int64_t;

/// No value is larger in size, so that the total of a whole grid fits a Value with room to spare.
inline constexpr Value kLargestValue = 100'000'000'000;

/// The figures that magic puzzles are set on. N is the puzzle's `order`.
enum class FigureKind {
  hexagon,      ///< N cells a side, with rows in three directions
  square,       ///< N rows, N columns and both diagonals
  semimagic,    ///< rows and columns
  pandiagonal,  ///< a square whose broken diagonals count too
  associative,  ///< a square in which cells opposite about the centre all add up alike
  star,         ///< N points, clockwise from the top, and then the N inner cells
  triangle,     ///< three sides of N cells, clockwise from the top
  t_hexagon,    ///< a hexagon of 6 N^2 triangles
  own,          ///< only the puzzle's `cells` and `lines`
};

/// Cells that add up to the common sum, or to a sum of their own.
struct MagicLine {
  std::vector<int> cells;  ///< in the order in which a picture joins them
  std::optional<Value> sum;
  bool operator==(const MagicLine&) const = default;
};

/// A cell of the user's own figure.
struct MagicCell {
  struct Place {
    double x = 0;
    double y = 0;  ///< grows downwards
    bool operator==(const Place&) const = default;
  };
  std::string name;            ///< ASCII letters, digits and `_`
  std::optional<Place> place;  ///< for every cell, at any scale; or for none, to have them laid out
  bool operator==(const MagicCell&) const = default;
};

/// A magic figure, empty or partly filled. Cells in rows are numbered in reading order.
struct MagicPuzzle {
  std::string title;
  int order = 3;  ///< the figure's N; unused for one's own
  /// Different integers, one for each cell. Empty means consecutive ones: those from 1, or for a
  /// hexagon with a `sum`, those that give it.
  std::vector<Value> values;
  /// Of each line that has none of its own. Unless it is set or the values imply it, all sums
  /// count.
  std::optional<Value> sum;
  std::vector<std::optional<Value>> givens;  ///< one for each cell, or empty for none
  FigureKind figure = FigureKind::hexagon;
  std::vector<MagicLine> lines;  ///< besides those of a built-in figure
  std::vector<MagicCell> cells;  ///< of one's own figure; each is on a line
  bool pool = false;             ///< whether there are more `values` than cells
  bool operator==(const MagicPuzzle&) const = default;
};

/// A puzzle of either kind.
using Puzzle = std::variant<TilePuzzle, MagicPuzzle>;

/// A finished puzzle, givens included. Only the member for the puzzle's kind is filled.
struct Solution {
  std::vector<Placement> tiles;  ///< in the order of pegs
  std::vector<Value> cells;      ///< in the order of the figure
  bool operator==(const Solution&) const = default;
};

/// A line of a peg table as someone wrote it: the tile may be unknown and the labels wrong. For
/// `hint`, either may be left empty, and the tile may then lie at any turn.
struct Move {
  int peg = 0;
  std::string tile;
  std::vector<std::string> edges;  ///< clockwise from the top
  bool operator==(const Move&) const = default;
};

/// A player's moves, whole or partial. It may repeat the puzzle's givens or leave them out.
struct Answer {
  std::vector<Move> moves;                  ///< for a tile puzzle
  std::vector<std::optional<Value>> cells;  ///< for a magic figure: one for each cell, or empty
  bool claims_no_solution = false;
  bool operator==(const Answer&) const = default;
};

/// Thrown for text, puzzles and requests that make no sense. `what()` gives the cause.
class InputError : public std::runtime_error {
 public:
  /// An error at `line` (counted from 1; 0 if no line is at fault), which reads `line_text`.
  explicit InputError(const std::string& cause, std::int64_t line = 0, std::string line_text = {})
      : std::runtime_error(cause), line_(line), line_text_(std::move(line_text)) {}

  /// An error in the value of a setting that came from outside a file. `what()` starts with its
  /// name.
  static InputError in_setting(const std::string& name, const std::string& cause) {
    InputError error(name + ": " + cause);
    error.setting_ = name;
    return error;
  }

  /// That setting's name, or nothing.
  const std::string& setting() const { return setting_; }
  /// The line at fault, or 0.
  std::int64_t line() const { return line_; }
  /// That line, shortened and without control characters.
  const std::string& line_text() const { return line_text_; }

 private:
  std::int64_t line_;
  std::string line_text_;
  std::string setting_;
};

}  // namespace sixfold
