#include "solve/searching.hpp"

#include <stdexcept>

#include "board/hexagonal.hpp"
#include "magic/magic.hpp"
#include "magic/model.hpp"
#include "magic/verifier.hpp"
#include "search/estimator.hpp"
#include "search/scheduler.hpp"
#include "tiles/model.hpp"
#include "tiles/tiles.hpp"
#include "tiles/verifier.hpp"

namespace sixfold::solving {
namespace {

Result exhausted() {
  return {.status = Status::unsolvable,
          .reason = "exhausted",
          .text = "A complete search found no arrangement that works."};
}

// Whether it ran to its end, rather than to a limit.
bool search_solutions(const Puzzle& puzzle, const search::Job& job, search::Limits& limits) {
  if (const auto* grid = std::get_if<MagicPuzzle>(&puzzle)) {
    return magic::build_or_search(*grid, job, limits);
  }
  return search::run(*make_engine(puzzle, limits), job, limits).pending.empty();
}

Result find_solutions(const Puzzle& puzzle, const SolutionCallback& on_solution,
                      std::uint64_t how_many, search::Limits& limits) {
  if (auto refutation = refute(puzzle, limits)) return *refutation;
  std::uint64_t found = 0;
  bool satisfied = false;
  const auto take = [&](const Solution& solution) {
    ++found;
    satisfied = (on_solution && !on_solution(solution)) || found == how_many;
    return !satisfied;
  };
  const search::Job job{
      .on_solution = verifying(puzzle, take), .wanted = how_many, .needs_raw = false};
  const bool ended = search_solutions(puzzle, job, limits);

  Result result = ended || satisfied ? Result{} : limits.stopped_result();
  if (found > 0) result.status = Status::solvable;
  return found == 0 && ended ? exhausted() : result;
}

void add_repairs(const TilePuzzle& puzzle, Result& result, search::Limits& limits) {
  tiles::RepairSearch found = tiles::find_repairs(puzzle, limits);
  result.repairs = std::move(found.repairs);
  if (!found.complete) {
    result.text += " The search for repairs reached its budget before it had tried every slip.";
  } else if (result.repairs.empty()) {
    result.text +=
        " No single slip explains it: reversing a tile, swapping two neighbouring labels, changing"
        " one label or moving a placed tile does not help.";
  }
}

}  // namespace

std::optional<Result> refute(const Puzzle& puzzle, const search::Limits& limits) {
  if (const auto* grid = std::get_if<MagicPuzzle>(&puzzle)) return magic::refute(*grid, limits);
  return tiles::refute(std::get<TilePuzzle>(puzzle));
}

std::unique_ptr<search::Engine> make_engine(const Puzzle& puzzle, search::Limits& limits) {
  if (const auto* grid = std::get_if<MagicPuzzle>(&puzzle))
    return magic::make_engine(*grid, limits);
  return tiles::make_engine(std::get<TilePuzzle>(puzzle));
}

SolutionCallback verifying(const Puzzle& puzzle, SolutionCallback callback) {
  const auto* grid = std::get_if<MagicPuzzle>(&puzzle);
  std::optional<tiles::Verifier> verifier;
  const board::Figure figure = grid ? magic::figure_of(*grid) : board::Figure();
  return [&puzzle, grid, figure, verifier,
          callback = std::move(callback)](const Solution& found) mutable {
    if (!grid && !verifier) verifier.emplace(std::get<TilePuzzle>(puzzle));
    if (grid ? !magic::accepts(figure, *grid, found.cells) : !verifier->accepts(found.tiles)) {
      throw std::logic_error("the search gave an arrangement that the verifier rejects");
    }
    return callback(found);
  };
}

Result counted(const search::Tally& tally, const Count& symmetry_count) {
  Result result = tally.raw == 0 ? exhausted() : Result{.status = Status::solvable};
  result.counts = {tally.raw, tally.raw / symmetry_count, tally.distinct};
  result.nodes = tally.nodes;
  for (const auto& [sum, distinct] : tally.by_sum) {
    result.by_sum.push_back({sum, {distinct * symmetry_count, distinct, distinct}});
  }
  return result;
}

}  // namespace sixfold::solving

namespace sixfold {

int thread_count(const Options& options) { return search::thread_count(options.threads); }

Result stopped_result(const Options& options) { return search::Limits(options).stopped_result(); }

bool is_quick(const Puzzle& puzzle) {
  const auto* grid = std::get_if<MagicPuzzle>(&puzzle);
  if (!grid) return std::get<TilePuzzle>(puzzle).tiles.size() <= board::hexagon_size(2);
  return grid->figure == FigureKind::hexagon && grid->order <= 3 && !grid->pool;
}

Puzzle completed(Puzzle puzzle) {
  if (auto* grid = std::get_if<MagicPuzzle>(&puzzle)) return magic::completed(std::move(*grid));
  tiles::validate(std::get<TilePuzzle>(puzzle));
  return puzzle;
}

Result solve(const Puzzle& puzzle, const SolutionCallback& on_solution, std::uint64_t how_many,
             const Options& options) {
  search::Limits limits(options);
  const Puzzle sound = completed(puzzle);
  if (how_many == 0) throw InputError("ask for at least one solution");
  Result result = solving::find_solutions(sound, on_solution, how_many, limits);
  const auto* set = std::get_if<TilePuzzle>(&sound);
  if (set && result.status == Status::unsolvable && options.repairs)
    solving::add_repairs(*set, result, limits);
  return limits.with_effort(std::move(result));
}

Result count(const Puzzle& puzzle, const Options& options) {
  search::Limits limits(options);
  const Puzzle sound = completed(puzzle);
  if (auto refutation = solving::refute(sound, limits)) {
    refutation->counts.emplace();
    return limits.with_effort(*refutation);
  }
  const auto engine = solving::make_engine(sound, limits);
  const search::State state = search::run(*engine, {}, limits);
  if (!state.pending.empty()) return limits.stopped_result();
  return limits.with_effort(solving::counted(state.done, engine->symmetry_count()));
}

Estimate estimate(const Puzzle& puzzle, const Options& options) {
  search::Limits limits(options);
  const Puzzle sound = completed(puzzle);
  if (solving::refute(sound, limits)) return {0, 0, 0, 0, 0, true};
  Estimate sampled = search::estimate(*solving::make_engine(sound, limits), limits);
  sampled.nodes_visited = limits.nodes();
  return sampled;
}

}  // namespace sixfold
