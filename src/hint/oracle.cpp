// Looks among the known solutions first, and searches only when they do not settle the question.
#include "hint/oracle.hpp"

#include <algorithm>
#include <stdexcept>

namespace sixfold::hinting {
namespace {

constexpr std::uint64_t kSurveyNodes = 50'000'000;
// The cells of all the solutions that a survey keeps.
constexpr int kSurveyCells = 40'000;
constexpr std::uint64_t kNodesToLookAtACell = 4;
constexpr std::uint64_t kFullSearchNodes = 700'000'000;

bool agrees(const Picture& solution, std::span<const Fill> moves) {
  return std::all_of(moves.begin(), moves.end(),
                     [&](Fill move) { return solution[move.cell] == move.look; });
}

}  // namespace

Result Oracle::survey() {
  allow(3 * kSurveyNodes);
  const Puzzle puzzle = givens_.puzzle();
  const Found first = budget_.solve(puzzle, 1, kSurveyNodes);
  remember(first);
  knows_all_ = first.complete;
  if (first.result.status != Status::solvable) return first.result;
  const Found all = budget_.solve(puzzle, 2 + kSurveyCells / givens_.cell_count(), kSurveyNodes);
  knows_all_ = all.complete && givens_.lists_every_filling();
  if (knows_all_) known_.clear();
  remember(all);
  return first.result;
}

std::vector<Picture> Oracle::known_with(std::span<const Fill> moves) const {
  std::vector<Picture> agreeing = known_;
  std::erase_if(agreeing, [&](const Picture& solution) { return !agrees(solution, moves); });
  return agreeing;
}

bool Oracle::clash(std::span<const Fill> moves) const {
  return Scratch(givens_, moves).fills().size() < moves.size();
}

bool Oracle::plainly_fails(std::span<const Fill> moves) {
  budget_.charge(kNodesToLookAtACell * givens_.cell_count());
  const Scratch scratch(givens_, moves);
  return scratch.fills().size() < moves.size() || givens_.is_broken();
}

bool Oracle::knows_a_way(std::span<const Fill> moves) const {
  const auto fits = [&](const Picture& solution) { return agrees(solution, moves); };
  return std::any_of(known_.begin(), known_.end(), fits) && !clash(moves);
}

Status Oracle::test(std::span<const Fill> moves, std::uint64_t most_nodes) {
  budget_.charge(moves.size() + known_.size());
  if (knows_a_way(moves)) return Status::solvable;
  if (knows_all_ || plainly_fails(moves)) return Status::unsolvable;
  if (budget_.is_spent()) return Status::unknown;
  return remember(budget_.solve(posed(moves), 1, most_nodes)).status;
}

Result Oracle::test_in_full(std::span<const Fill> moves) {
  return remember(solve_in_full(posed(moves), budget_.limits(), kFullSearchNodes));
}

Puzzle Oracle::posed(std::span<const Fill> moves) const {
  Scratch scratch(givens_);
  for (const Fill move : moves) {
    if (!scratch.put(move)) throw std::logic_error("two moves take one cell or piece");
  }
  return givens_.puzzle();
}

Result Oracle::remember(const Found& found) {
  for (const Solution& solution : found.solutions) {
    for (Picture& image : givens_.images(givens_.picture_of(solution)))
      known_.push_back(std::move(image));
  }
  return found.result;
}

}  // namespace sixfold::hinting
