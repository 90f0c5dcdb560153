// Turns are measured in nodes and taken on one thread, so a seed decides which method wins.
#include "magic/builder/turns.hpp"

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
class Receiver {
 public:
  Receiver(const MagicPuzzle& puzzle, const search::Job& job) : puzzle_(puzzle), job_(job) {}

  // Returns wants_more().
  bool operator()(const Solution& solution) {
    if (job_.wanted == 1 || seen_.insert(fingerprint_of_images(puzzle_, solution.cells)).second) {
      wants_more_ = job_.on_solution(solution);
    } else {
      ++repeats_;
    }
    return wants_more_;
  }

  bool wants_more() const { return wants_more_; }
  bool has_seen_any() const { return !seen_.empty(); }
  std::uint64_t repeats() const { return repeats_; }

 private:
  const MagicPuzzle& puzzle_;
  const search::Job& job_;
  std::set<std::uint64_t> seen_;
  std::uint64_t repeats_ = 0;
  bool wants_more_ = true;
};

// An exact search that goes on from where its last turn ended.
class PausedSearch {
 public:
  // Of a puzzle that is too large for it, the turns do nothing.
  PausedSearch(const MagicPuzzle& puzzle, search::Limits& limits) : limits_(limits) {
    try {
      engine_ = make_engine(puzzle, limits);
      state_.pending = {engine_->root()};
    } catch (const InputError&) {
      engine_.reset();
    }
  }

  // For about as long as the builder takes over these moves. Whether it reached its end.
  bool take_turn(std::uint64_t moves, const SolutionCallback& on_solution) {
    if (!engine_) return false;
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

bool suits_builder(const MagicPuzzle& puzzle, std::uint64_t wanted) {
  const auto empty = std::count(puzzle.givens.begin(), puzzle.givens.end(), std::nullopt);
  const bool one_of_many = wanted == 1 && !has_givens(puzzle);
  return empty - figure_of(puzzle).line_count() >=
         (one_of_many ? kLeastSlackWhenEmpty : kLeastSlack);
}

// Whether the exact search ran to its end.
bool take_turns(const MagicPuzzle& puzzle, Builder& builder, Receiver& receiver,
                search::Limits& limits) {
  std::optional<PausedSearch> exact;
  for (std::uint64_t turn_start = limits.nodes(); receiver.wants_more() && !limits.reached();) {
    if (const std::uint64_t moves = limits.nodes() - turn_start; moves >= kLeastMovesPerTurn) {
      if (!exact) exact.emplace(puzzle, limits);
      if (exact->take_turn(moves, std::ref(receiver))) return true;
      turn_start = limits.nodes();
    } else if (auto cells = builder.attempt(limits)) {
      receiver({.cells = std::move(*cells)});
    }
  }
  return false;
}

}  // namespace

bool build_or_search(const MagicPuzzle& puzzle, const search::Job& job, search::Limits& limits) {
  Receiver receiver(puzzle, job);
  if (job.wanted != kAllSolutions) {
    search::Random random(limits.options().seed);
    while (receiver.repeats() < kMostRepeats) {
      auto cells = constructed_square(puzzle, random);
      if (!cells) break;
      if (!limits.spend(cells->size()) || !receiver({.cells = std::move(*cells)})) return false;
    }
    if (suits_builder(puzzle, job.wanted)) {
      if (auto builder = Builder::make(puzzle, limits.options().seed)) {
        return take_turns(puzzle, *builder, receiver, limits);
      }
    }
  }
  // The search must not stop at a number of solutions of which some may be repeats.
  const search::Job rest{.on_solution = std::ref(receiver)};
  return search::run(*make_engine(puzzle, limits), receiver.has_seen_any() ? rest : job, limits)
      .pending.empty();
}

}  // namespace sixfold::magic
