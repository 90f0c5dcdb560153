// Hints, and new puzzles with one solution. docs/hints-and-puzzles.md lists the codes and defines
// the grades. Every function throws InputError for a malformed puzzle or request.
#pragma once

#include <array>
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
  /// The same in stages, to be shown one at a time. Each is a sentence or two.
  std::string where;
  std::string why;
  std::vector<std::string> cases;  ///< after `why`: how each other candidate goes wrong
  std::string move;
};

/// How much of a step is given away: where to look, also why, or also the move.
enum class HintStage { where, why, move };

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
  HintStage stage = HintStage::move;  ///< for the caller to set: where a Report in words stops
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
  /// For tiles: how many a person who tries them in random order can expect to take back. The count
  /// stops at 1,000, or on a large board once the grade is known.
  int tries = 0;
};

/// A question and its answer.
using Pair = std::array<std::string, 2>;

/// What a jigsaw is made of. Each pair meets across one inner edge.
struct Jigsaw {
  std::vector<Pair> pairs;
  std::vector<std::string> decoys;  ///< for the outer edges, which are otherwise blank
};

/// Two columns of CSV or TSV, perhaps under a heading. Throws InputError at the line at fault.
std::vector<Pair> read_pairs(ByteSource source, const std::string& encoding = {},
                             std::vector<Note>* notes = nullptr);
/// One a line, perhaps under the heading `Decoys`.
std::vector<std::string> read_decoys(ByteSource source, const std::string& encoding = {});

/// The tile sets that are wanted: one tile for each peg.
struct TileRequest {
  std::vector<Axial> pegs;
  std::vector<std::string> labels;    ///< empty: numbers from 1, as many as suit the board
  bool each_once = false;             ///< no label twice on a tile
  bool halves = false;                ///< each label `x` appears as `x+` and `x-`
  std::optional<std::string> border;  ///< what every edge without a neighbour shows
  Shape shape = Shape::hexagon;
  Turning turning = Turning::rotate;
  /// If it has pairs, they take the place of labels; and without `pegs`, they choose the board.
  Jigsaw jigsaw = {};
};

/// The magic puzzles that are wanted; the members mean what they do in MagicPuzzle. With neither
/// values nor a sum, the numbers are small and positive, and vary once the least have no new
/// answer. Where every sum counts, each puzzle states one.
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
  std::vector<Difficulty> levels = {};  ///< in place of `difficulty`: equal shares, in this order
};

/// The request that these settings make. `magic`, `figure` or `line` asks for magic puzzles,
/// which also take `cell`, `values`, `pool` and `sum`; `board`,
/// `border`, `labels`, `each-once` and `halves` for tiles, the last two by being there at all; and
/// `difficulty`, `givens` and `title` serve both. Messages name settings between backticks.
Request read_request(const std::vector<Setting>& settings);
/// The request for this jigsaw, which takes `shape` (triangles by default), `board` and `title`.
Request read_request(const std::vector<Setting>& settings, Jigsaw jigsaw);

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
/// cannot be met; some puzzles may have been delivered by then. If grids had to share an
/// answer, the result's `text` says so.
Result generate(const Request& request, const DesignCallback& on_design,
                const Options& options = {});

}  // namespace sixfold
