// Turns are measured in nodes and taken on one thread, so a seed decides which method wins.
#include "magic/builder/turns.hpp"

#include <algorithm>
#include <memory>
#include <set>

#include "magic/builder/builder.hpp"
#include "magic/magic.hpp"
#include "magic/search/problem.hpp"

namespace sixfold::magic {
namespace {

// How many more empty cells than lines the builder needs to be of use. The lesser number, that of
// the hexagon of order 4, is for one solution of an empty figure.
constexpr int kLeastSlack = 20;
constexpr int kLeastSlackWhenEmpty = 16;
constexpr double kBuilderMovesPerSecond = 8e7;
// Most puzzles are built in fewer moves than this, and are then spared the planning of a search.
constexpr std::uint64_t kLeastMovesPerTurn = 20'000'000;

// The same for a solution and all its images.
std::uint64_t fingerprint_of_images(const MagicPuzzle& puzzle, const std::vector<Value>& cells) {
  const board::Figure figure = figure_of(puzzle);
  std::uint64_t fingerprint = 0;
  for (const int symmetry : figure.symmetries_fixing(given_cells(puzzle))) {
    std::uint64_t image = 0;
    for (int cell = 0; cell < figure.cell_count; ++cell) {
      image += search::Random(cells[cell], figure.image(symmetry, cell)).next();
    }
    fingerprint += search::Random(image).next();
  }
  return fingerprint;
}

// An exact search that goes on from where its last turn ended.
class PausedSearch {
 public:
  PausedSearch(const MagicPuzzle& puzzle, search::Limits& limits)
      : limits_(limits),
        engine_(make_engine(puzzle, limits)),
        state_{.pending = {engine_->root()}} {}

  // For about as long as the builder takes over these moves. Whether it reached its end.
  bool take_turn(std::uint64_t moves, const SolutionCallback& on_solution) {
    const double seconds = static_cast<double>(moves) / kBuilderMovesPerSecond;
    auto nodes = static_cast<std::uint64_t>(seconds * engine_->nominal_nodes_per_second());
    if (const auto most = limits_.options().node_limit) {
      nodes = std::min(nodes, *most - std::min(*most, limits_.nodes()));
    }
    search::Limits turn(limits_.nested(nodes));
    state_ = search::run(*engine_, std::move(state_),
                         {.on_solution = on_solution, .ordered = false}, turn);
    limits_.spend(turn.nodes());
    return state_.pending.empty();
  }

 private:
  search::Limits& limits_;
  std::unique_ptr<search::Engine> engine_;
  search::State state_;
};

}  // namespace

std::optional<bool> build_or_search(const MagicPuzzle& puzzle, const search::Job& job,
                                    search::Limits& limits) {
  if (puzzle.pool || !puzzle.sum || puzzle.figure == FigureKind::own) return std::nullopt;
  const auto empty = std::count(puzzle.givens.begin(), puzzle.givens.end(), std::nullopt);
  auto slack = empty;
  for (const board::LineGroup& group : figure_of(puzzle).line_groups) slack -= group.count;
  const bool one_of_many = job.wanted == 1 && !has_givens(puzzle);
  if (job.wanted == kAllSolutions || slack < (one_of_many ? kLeastSlackWhenEmpty : kLeastSlack)) {
    return std::nullopt;
  }
  std::optional<Builder> builder = Builder::make(puzzle, limits.options().seed);
  if (!builder) return std::nullopt;

  std::set<std::uint64_t> seen;
  bool wants_more = true;
  const auto take = [&](const Solution& solution) {
    if (job.wanted == 1 || seen.insert(fingerprint_of_images(puzzle, solution.cells)).second) {
      wants_more = job.on_solution(solution);
    }
    return wants_more;
  };
  std::optional<PausedSearch> exact;
  for (std::uint64_t turn_start = limits.nodes(); wants_more && !limits.reached();) {
    if (const std::uint64_t moves = limits.nodes() - turn_start;
        moves >= kLeastMovesPerTurn && empty <= kMostEmptyCells) {
      if (!exact) exact.emplace(puzzle, limits);
      if (exact->take_turn(moves, take)) return true;
      turn_start = limits.nodes();
    } else if (auto cells = builder->attempt(limits)) {
      take({.cells = std::move(*cells)});
    }
  }
  return false;
}

}  // namespace sixfold::magic
