// Two hill climbs: one on the number of solutions, and one on how far the rules get. Both accept a
// change that does no harm, so that they can cross level ground.
#include "generate/tiles/refining.hpp"

#include <utility>

#include "generate/givens.hpp"
#include "hint/tiles/position.hpp"

namespace sixfold::generating {
namespace {

// With more solutions than this, a fresh start is quicker than a climb.
constexpr std::uint64_t kMostRivals = 1000;
constexpr std::uint64_t kNodesPerProof = 300'000'000;
constexpr int kPatienceWithRivals = 60;
constexpr int kPatienceWithRules = 400;
constexpr std::uint64_t kNodesToCutATile = 300;

// An edge that some other solution depends on.
board::Edge edge_to_change(const Planting& planting, const std::vector<Solution>& solutions,
                           search::Random& random) {
  const int first = random.below(solutions.size());
  for (int offset = 0; offset < 2; ++offset) {  // one of the two is not the planted solution
    const auto edges = planting.changed_contacts(solutions[(first + offset) % solutions.size()]);
    if (!edges.empty()) return edges[random.below(edges.size())];
  }
  return planting.random_edge(random);
}

// The pegs that the rules leave empty, and among equals, the candidates where they get stuck.
int distance_from_solved(TilePuzzle puzzle, Difficulty hardest, hinting::Budget& budget) {
  hinting::TilePosition position(std::move(puzzle));
  constexpr int kMostCounted = 100;
  budget.charge(kNodesToCutATile * position.cell_count());
  hinting::Scratch scratch(position);
  deduce_onward(position, scratch, hardest, hinting::kEmpty, budget);
  if (position.is_full()) return 0;
  const auto candidates = position.candidates(position.tightest_cell(), kMostCounted).size();
  return (position.cell_count() - position.filled_count()) * kMostCounted +
         static_cast<int>(candidates);
}

}  // namespace

std::optional<Solution> make_unique(Planting& planting, std::span<const int> given_pegs,
                                    search::Random& random, hinting::Budget& budget) {
  hinting::Found best = budget.solve(planting.puzzle(given_pegs), kMostRivals, kNodesPerProof);
  if (!best.complete) return std::nullopt;
  for (int idle = 0; !best.is_unique(); ++idle) {
    if (idle == kPatienceWithRivals || budget.is_spent()) return std::nullopt;
    Planting changed = planting;
    if (!changed.change(edge_to_change(planting, best.solutions, random), random)) continue;
    hinting::Found found =
        budget.solve(changed.puzzle(given_pegs), best.solutions.size() + 1, kNodesPerProof);
    if (!found.complete) continue;
    if (found.solutions.size() < best.solutions.size()) idle = 0;
    planting = std::move(changed);
    best = std::move(found);
  }
  return best.solutions[0];
}

bool make_deducible(Planting& planting, std::span<const int> given_pegs, Difficulty hardest,
                    search::Random& random, hinting::Budget& budget) {
  const auto unreached = [&](const Planting& candidate) {
    return distance_from_solved(candidate.puzzle(given_pegs), hardest, budget);
  };
  for (int idle = 0, best = unreached(planting); best > 0; ++idle) {
    if (idle == kPatienceWithRules || budget.is_spent()) return false;
    Planting changed = planting;
    if (!changed.change(planting.random_edge(random), random)) continue;
    const int left = unreached(changed);
    if (left > best) continue;
    if (left < best) idle = 0;
    planting = std::move(changed);
    best = left;
  }
  return true;
}

}  // namespace sixfold::generating
