// Judges one answer: by a verifier, or by a search if it claims that there is no solution.
#include "magic/verifier.hpp"
#include "sixfold/solve.hpp"
#include "solve/searching.hpp"
#include "tiles/model.hpp"
#include "tiles/verifier.hpp"

namespace sixfold {
namespace {

Verdict judge_claim_of_no_solution(const Puzzle& puzzle, Options options) {
  options.repairs = false;
  const Result result = solve(puzzle, {}, 1, options);
  if (result.status == Status::unsolvable) return {.correct = true};
  if (result.status == Status::unknown) {
    return {.decided = false, .faults = {{"undecided", result.text}}};
  }
  return {.faults = {{"solvable", "The answer says that there is no solution, but there is one."}}};
}

}  // namespace

Verdict check(const Puzzle& puzzle, const Answer& answer, const Options& options) {
  if (answer.claims_no_solution) return judge_claim_of_no_solution(puzzle, options);
  const Puzzle sound = completed(puzzle);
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

}  // namespace sixfold
