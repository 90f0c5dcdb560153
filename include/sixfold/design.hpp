// Hints, and new puzzles with one solution. docs/hints-and-puzzles.md lists the codes and defines
// the grades. Every function throws InputError for a malformed puzzle or request.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "sixfold/puzzle.hpp"
#include "sixfold/reader.hpp"
#include "sixfold/solve.hpp"

namespace sixfold {

/// One more number or tile, and why.
struct Step {
  int cell = 0;                        ///< the cell or peg that it fills
  std::optional<Value> value;          ///< for a magic figure
  std::optional<Placement> placement;  ///< for a tile puzzle
  /// A fixed code. After `choice` and `search` other steps may be right too; after any other rule
  /// every way to finish agrees, up to identical tiles.
  std::string rule;
  std::string text;        ///< the step and its reason; a trial takes several lines
  std::vector<int> about;  ///< other cells or pegs that the reason speaks of
};

/// One of the player's moves that has to be taken back.
struct Mistake {
  int cell = 0;      ///< its cell or peg, as the player wrote it
  std::string kind;  ///< a fixed code: `dead-end`, or what makes the move impossible in itself
  std::string text;
};

/// Advice on a position: the puzzle's givens and the player's moves.
struct Hint {
  /// Whether the position can be finished as it stands. If not, `reason` is `take-back`, `shift`,
  /// or `givens` where the puzzle itself has no solution.
  Result result;
  std::vector<Mistake> take_back;  ///< never a given
  bool fewest = true;              ///< false if the budget ran out before fewer were ruled out
  /// Where the player's tiles fit when shifted or turned as one piece, in the order of their moves.
  std::vector<Placement> shifted;
  std::vector<Step> steps;  ///< from the position as `take_back` and `shifted` leave it
  /// That position, with all that is filled as givens. Absent if no way on is known.
  std::optional<Puzzle> position;
};

/// The `how_many` that asks for every step to the end.
inline constexpr std::uint64_t kAllSteps = UINT64_MAX;

/// Judges the position, and gives up to `how_many` steps, each by the simplest rule that gives one.
Hint hint(const Puzzle& puzzle, const Answer& answer = {}, std::uint64_t how_many = 1,
          const Options& options = {});

/// How hard a puzzle is for the rules that `hint` knows.
enum class Difficulty { easy, medium, hard };

/// What the hints need to finish a puzzle.
struct Grade {
  Difficulty difficulty = Difficulty::easy;
  std::string hardest_rule;  ///< a code as in Step
  int trials = 0;            ///< the steps that no rule short of a trial gives
};

/// The tile sets that are wanted: one tile for each peg.
struct TileRequest {
  std::vector<Axial> pegs;
  std::vector<std::string> labels;    ///< empty: numbers from 1, as many as suit the board
  bool each_once = false;             ///< no label twice on a tile
  bool halves = false;                ///< each label `x` appears as `x+` and `x-`
  std::optional<std::string> border;  ///< what every edge without a neighbour shows
  Shape shape = Shape::hexagon;
  Turning turning = Turning::rotate;
};

/// The magic puzzles that are wanted; the members mean what they do in MagicPuzzle. With neither
/// values nor a sum, the range varies among hexagons. Where every sum counts, each puzzle states
/// one.
struct MagicRequest {
  int order = 3;  ///< for a hexagon, 3 to 6; another figure has at most 100 cells
  std::vector<Value> values;
  std::optional<Value> sum;
  FigureKind figure = FigureKind::hexagon;
  std::vector<MagicLine> lines;
  std::vector<MagicCell> cells;
  bool pool = false;
};

/// What `generate` is to make.
struct Request {
  std::variant<TileRequest, MagicRequest> kind;
  std::uint64_t how_many = 1;
  std::optional<Difficulty> difficulty;  ///< absent: whichever comes
  std::optional<int> givens;             ///< exactly this many placed tiles or given numbers
  std::string title;
};

/// The request that these settings make. `magic`, `figure` or `line` asks for magic puzzles,
/// which also take `cell`, `values`, `pool` and `sum`; `board`,
/// `border`, `labels`, `each-once` and `halves` for tiles, the last two by being there at all; and
/// `difficulty`, `givens` and `title` serve both. Messages name settings between backticks.
Request read_request(const std::vector<Setting>& settings);

/// A new puzzle, proved to have one solution: `distinct` is 1 for tiles, and `raw` is 1 for a grid.
struct Design {
  Puzzle puzzle;
  Solution solution;
  Grade grade;
};

/// Receives each new puzzle; returns whether to make another.
using DesignCallback = std::function<bool(const Design&)>;

/// Makes different puzzles, which depend on the request and `options.seed` alone. The status is
/// `unknown` if a limit ended it early. Throws InputError, saying what to change, if the request
/// cannot be met; some puzzles may have been delivered by then.
Result generate(const Request& request, const DesignCallback& on_design,
                const Options& options = {});

}  // namespace sixfold
