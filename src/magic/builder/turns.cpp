// Chooses how a magic puzzle's solutions are found. Where a few are wanted and many cells are free,
// the builder is the likelier to find one, but only the exact search can show that there are no
// more, so they take turns. Those are measured in nodes and taken on one thread, so a seed decides
// which method wins.
#include <algorithm>
#include <functional>
#include <memory>
#include <set>

#include "magic/builder/builder.hpp"
#include "magic/magic.hpp"

namespace sixfold::magic {
namespace {

// How many more empty cells than lines the builder needs to be of use. The lesser number, that of
// the hexagon of order 4, is for one solution of an empty figure.
constexpr int kLeastSlack = 20;
constexpr int kLeastSlackWhenEmpty = 16;
constexpr double kBuilderMovesPerSecond = 8e7;
// Most puzzles are built in fewer moves than this, and are then spared the planning of a search.
constexpr std::uint64_t kLeastMovesPerTurn = 20'000'000;
// The construction of a small square has few variations.
constexpr std::uint64_t kMostRepeats = 1000;

// The same for a solution and all its images. A user's own figure lists no symmetries, but there
// the images are all the solutions whose lines hold the same values.
std::uint64_t fingerprint_of_images(const MagicPuzzle& puzzle, const std::vector<Value>& cells) {
  const board::Figure figure = figure_of(puzzle);
  std::uint64_t fingerprint = 0;
  if (figure.is_own) {
    for (const board::Line& line : figure.lines()) {
      std::uint64_t content = 0;
      for (const int cell : line) content += search::Random(cells[cell]).next();
      fingerprint += search::Random(content).next();
    }
    return fingerprint;
  }
  for (const int symmetry : figure.symmetries_fixing(given_cells(puzzle))) {
    std::uint64_t image = 0;
    for (int cell = 0; cell < figure.cell_count; ++cell) {
      image += search::Random(cells[cell], figure.image(symmetry, cell)).next();
    }
    fingerprint += search::Random(image).next();
  }
  return fingerprint;
}

// Passes each solution on to the job once, whichever method finds it or an image of it.
struct Receiver {
  const MagicPuzzle& puzzle;
  const search::Job& job;
  std::set<std::uint64_t> seen;
  std::uint64_t repeats = 0;
  bool wants_more = true;

  bool operator()(const Solution& solution) {
    if (job.wanted == 1 || seen.insert(fingerprint_of_images(puzzle, solution.cells)).second) {
      wants_more = job.on_solution(solution);
    } else {
      ++repeats;
    }
    return wants_more;
  }
};

// Null for a puzzle that is too large, which is left to the builder.
std::unique_ptr<search::Engine> engine_if_searchable(const MagicPuzzle& puzzle,
                                                     search::Limits& limits) try {
  return make_engine(puzzle, limits);
} catch (const InputError&) {
  return nullptr;
}

// Those that take the search about as long as these moves took the builder.
std::uint64_t nodes_of_turn(const search::Engine& engine, std::uint64_t moves,
                            const search::Limits& limits) {
  const double seconds = static_cast<double>(moves) / kBuilderMovesPerSecond;
  const auto nodes = static_cast<std::uint64_t>(seconds * engine.nominal_nodes_per_second());
  const std::uint64_t most = limits.options().node_limit.value_or(UINT64_MAX);
  return std::min(nodes, most - std::min(most, limits.nodes()));
}

bool suits_builder(const MagicPuzzle& puzzle, std::uint64_t wanted) {
  const auto empty = std::count(puzzle.givens.begin(), puzzle.givens.end(), std::nullopt);
  const bool one_of_many = wanted == 1 && !has_givens(puzzle);
  return empty - figure_of(puzzle).line_count() >=
         (one_of_many ? kLeastSlackWhenEmpty : kLeastSlack);
}

// Whether the exact search ran to its end.
bool take_turns(Builder& builder, Receiver& receiver, search::Limits& limits) {
  // Its moves; nothing once there is no more to do.
  const auto builders_turn = [&]() -> std::optional<std::uint64_t> {
    for (const std::uint64_t start = limits.nodes(); receiver.wants_more && !limits.reached();) {
      if (limits.nodes() - start >= kLeastMovesPerTurn) return limits.nodes() - start;
      if (auto cells = builder.attempt(limits)) receiver({.cells = std::move(*cells)});
    }
    return std::nullopt;
  };
  std::optional<std::uint64_t> moves = builders_turn();
  const auto engine = moves ? engine_if_searchable(receiver.puzzle, limits) : nullptr;
  search::State state{.pending = {engine ? engine->root() : search::Unit()}};
  for (; moves; moves = builders_turn()) {
    if (!engine) continue;
    search::Limits turn(limits.nested(nodes_of_turn(*engine, *moves, limits)));
    state = search::run(*engine, std::move(state),
                        {.on_solution = std::ref(receiver), .ordered = false}, turn);
    limits.spend(turn.nodes());
    if (state.pending.empty()) return true;
  }
  return false;
}

}  // namespace

bool build_or_search(const MagicPuzzle& puzzle, const search::Job& job, search::Limits& limits) {
  Receiver receiver{puzzle, job};
  if (job.wanted != kAllSolutions) {
    search::Random random(limits.options().seed);
    while (receiver.repeats < kMostRepeats) {
      auto cells = constructed_square(puzzle, random);
      if (!cells) break;
      if (!limits.spend(cells->size()) || !receiver({.cells = std::move(*cells)})) return false;
    }
    if (suits_builder(puzzle, job.wanted)) {
      if (auto builder = Builder::make(puzzle, limits.options().seed)) {
        return take_turns(*builder, receiver, limits);
      }
    }
  }
  // The search must not stop at a number of solutions of which some may be repeats.
  const search::Job rest{.on_solution = std::ref(receiver)};
  return search::run(*make_engine(puzzle, limits), receiver.seen.empty() ? job : rest, limits)
      .pending.empty();
}

}  // namespace sixfold::magic
