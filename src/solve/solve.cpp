// The public functions that search for, judge and show solutions.
#include "sixfold/solve.hpp"

#include "magic/verifier.hpp"
#include "sixfold/text.hpp"
#include "solve/searching.hpp"
#include "tiles/verifier.hpp"
#include "write/result_text.hpp"

namespace sixfold {
namespace {

Verdict judge_claim_of_no_solution(const Puzzle& puzzle, Options options) {
  options.repairs = false;
  search::Limits limits(std::move(options));
  const Result result = solving::solve(puzzle, {}, 1, limits);
  if (result.status == Status::unsolvable) return {.correct = true};
  if (result.status == Status::unknown) {
    return {.decided = false, .faults = {{"undecided", result.text}}};
  }
  return {.faults = {{"solvable", "The answer says that there is no solution, but there is one."}}};
}

}  // namespace

Result solve(const Puzzle& puzzle, const SolutionCallback& on_solution, std::uint64_t how_many,
             const Options& options) {
  search::Limits limits(options);
  return solving::solve(solving::well_formed(puzzle), on_solution, how_many, limits);
}

Result count(const Puzzle& puzzle, const Options& options) {
  search::Limits limits(options);
  return solving::count(solving::well_formed(puzzle), limits);
}

Estimate estimate(const Puzzle& puzzle, const Options& options) {
  search::Limits limits(options);
  return solving::estimate(solving::well_formed(puzzle), limits);
}

Verdict check(const Puzzle& puzzle, const Answer& answer, const Options& options) {
  const Puzzle sound = solving::well_formed(puzzle);
  if (answer.claims_no_solution) return judge_claim_of_no_solution(sound, options);
  Verdict verdict;
  if (const auto* grid = std::get_if<MagicPuzzle>(&sound)) {
    verdict.faults = magic::find_faults(*grid, answer.cells);
  } else {
    verdict.faults = tiles::Verifier(std::get<TilePuzzle>(sound)).faults(answer.moves);
  }
  verdict.correct = verdict.faults.empty();
  return verdict;
}

Answer to_answer(const Puzzle& puzzle, const Solution& solution) {
  Answer answer{.cells = {solution.cells.begin(), solution.cells.end()}};
  if (const auto* set = std::get_if<TilePuzzle>(&puzzle)) {
    for (const Placement& placement : solution.tiles) {
      tiles::validate(*set, placement);
      answer.moves.push_back(
          {placement.peg, set->tiles[placement.tile].name, tiles::shown_edges(*set, placement)});
    }
  }
  return answer;
}

std::string to_text(const Puzzle& puzzle, const Solution& solution) {
  const Puzzle sound = solving::well_formed(puzzle);
  if (const auto* set = std::get_if<TilePuzzle>(&sound)) {
    for (const Placement& placement : solution.tiles) tiles::validate(*set, placement);
  } else if (solution.cells.size() != std::get<MagicPuzzle>(sound).givens.size()) {
    throw InputError("the solution does not have a number for each cell");
  }
  return writing::solution_text(sound, solution);
}

}  // namespace sixfold
