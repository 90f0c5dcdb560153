// Solving, counting and checking. Every function throws InputError for a malformed puzzle.
#pragma once

#include <atomic>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "sixfold/count.hpp"
#include "sixfold/puzzle.hpp"

namespace sixfold {

/// How far a search has come.
struct Progress {
  std::optional<double> share;  ///< of the work, 0 to 1, by sampling; absent where it has no end
  Count solutions;              ///< distinct ones so far
  std::uint64_t nodes = 0;
  double seconds = 0;
  std::optional<double> seconds_left;
};

/// How to search. Callbacks are never called by two threads at once.
struct Options {
  int threads = 0;                          ///< 0: every core that the process may use
  std::uint64_t seed = 0;                   ///< for building, generating and estimating
  std::optional<double> time_limit;         ///< in seconds
  std::optional<std::uint64_t> node_limit;  ///< a limit on work that is the same on any machine
  const std::atomic<bool>* stop = nullptr;  ///< set it from anywhere to end the search promptly
  std::function<void(const Progress&)> on_progress;  ///< a few times a second
  bool repairs = true;  ///< whether `solve` looks for repairs to an unsolvable tile puzzle
  /// For searches that run side by side: how many threads they may still start between them.
  std::atomic<int>* spare_threads = nullptr;
};

/// The number of threads that `options.threads` stands for.
int thread_count(const Options& options);

/// The puzzle with its defaults filled in: a magic one gets sorted values, its sum if
/// they fix one, and an entry in `givens` for each cell.
Puzzle completed(Puzzle puzzle);

/// What is known about a puzzle. `unknown` means that a limit ended the search first.
enum class Status { solvable, unsolvable, unknown };

/// The three ways to count solutions.
struct Counts {
  Count raw;       ///< tiles by name, each tile's turn and the board's orientation all matter
  Count named;     ///< as `raw`, but not the board's symmetries
  Count distinct;  ///< only what looks different, whichever way the board is held
  bool operator==(const Counts&) const = default;
};

/// The solutions of a magic figure that have one common sum.
struct SumCounts {
  Value sum = 0;
  Counts counts;
  bool operator==(const SumCounts&) const = default;
};

/// How many raw solutions of a magic figure have this value in each cell.
struct ValueCounts {
  Value value = 0;
  std::vector<Count> cells;
  bool operator==(const ValueCounts&) const = default;
};

/// One slip which, put right, makes a tile puzzle solvable.
struct Repair {
  std::string kind;  ///< `reversed`, `swapped`, `label`, `moved`, or `frame`, which has no tile
  std::string tile;
  std::vector<std::string> edges;  ///< as they should read; for `moved`, as they should lie
  std::optional<int> peg;          ///< for `moved`, where it should lie
  std::string text;
  bool back = false;  ///< `edges` are those of the tile's back
};

/// The puzzle with that slip put right. Throws InputError if the repair is not one of its own.
TilePuzzle with_repair(TilePuzzle puzzle, const Repair& repair);

/// How a search ended.
struct Result {
  Status status = Status::unknown;
  std::string reason;            ///< a fixed code: why it is unsolvable, or which limit stopped it
  std::string text;              ///< the same for people
  std::optional<Counts> counts;  ///< after a complete count
  std::vector<Repair> repairs;   ///< the likeliest first
  bool stopped = false;          ///< a limit ended it before all that was asked for was found
  std::uint64_t nodes = 0;
  double seconds = 0;
  /// After a complete count in which every sum counts: each that has solutions, rising.
  std::vector<SumCounts> by_sum;
  std::vector<ValueCounts> by_value;  ///< after a complete `count_cells`: each value, rising
};

/// The result of a search that a limit in these options keeps from starting.
Result stopped_result(const Options& options);

/// Whether any search of the puzzle is over in a moment, so that a batch may group it with others.
bool is_quick(const Puzzle& puzzle);

/// Receives each solution, already verified; returns whether to look for another.
using SolutionCallback = std::function<bool(const Solution&)>;

/// The `how_many` that asks for every distinct solution.
inline constexpr std::uint64_t kAllSolutions = UINT64_MAX;

/// Finds up to `how_many` distinct solutions, in an order that does not depend on the threads.
Result solve(const Puzzle& puzzle, const SolutionCallback& on_solution, std::uint64_t how_many = 1,
             const Options& options = {});

/// Counts the solutions exactly.
Result count(const Puzzle& puzzle, const Options& options = {});

/// As `count`, for a magic figure, and also how often each value stands in each cell. It visits
/// every distinct solution, so it takes longer.
Result count_cells(const MagicPuzzle& puzzle, const Options& options = {});

/// The size of a count, by sampling. A figure is absent where too few samples support it.
struct Estimate {
  std::optional<double> raw;
  std::optional<double> raw_low;   ///< the lower end of a 95% interval
  std::optional<double> raw_high;  ///< and its upper end
  std::optional<double> nodes;     ///< that the exact count would visit
  std::optional<double> seconds;   ///< that it would take on one thread of this machine
  bool exact = false;              ///< the count was short enough to finish
  std::uint64_t samples = 0;
  std::uint64_t samples_with_solutions = 0;
  std::uint64_t nodes_visited = 0;  ///< by the sampling itself
};

/// Estimates the raw count in a few seconds, or with as many nodes as `options.node_limit` allows.
Estimate estimate(const Puzzle& puzzle, const Options& options = {});

/// One thing that is wrong with an answer.
struct Fault {
  std::string kind;  ///< a fixed code, such as `edge`, `line`, `reused` or `unfinished`
  std::string text;
  std::vector<int> cells;           ///< the pegs or cells concerned
  std::optional<int> side;          ///< for an edge: which one, of the first peg
  std::optional<Value> difference;  ///< for a line: its total less the sum that it should have
};

/// The judgement on an answer.
struct Verdict {
  bool correct = false;
  bool decided = true;  ///< false if a limit stopped the test of a claim of "no solution"
  std::vector<Fault> faults;
};

/// Judges the puzzle's givens together with the answer. Any valid arrangement is correct.
Verdict check(const Puzzle& puzzle, const Answer& answer = {}, const Options& options = {});

/// The answer that states this solution.
Answer to_answer(const Puzzle& puzzle, const Solution& solution);

}  // namespace sixfold
