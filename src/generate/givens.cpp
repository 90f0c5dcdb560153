// Givens are taken away in random order. One may go if the rules of the wanted difficulty can work
// it out again, which also proves that no second solution has crept in. Where that leaves too many,
// the exact search is asked instead.
#include "generate/givens.hpp"

#include <numeric>

#include "hint/path.hpp"

namespace sixfold::generating {
namespace {

constexpr std::uint64_t kNodesPerRemoval = 20'000'000;

// What one step costs, in nodes of search, for each cell of the board.
std::uint64_t step_cost(const hinting::Position& position, Difficulty hardest) {
  constexpr std::uint64_t kEasy = 2;
  constexpr std::uint64_t kHarder = 16;
  return position.cell_count() * (hardest == Difficulty::easy ? kEasy : kHarder);
}

// Whether the rules fill this cell, or with kEmpty, all of them.
bool rules_reach(hinting::Position& position, Difficulty hardest, int goal,
                 hinting::Budget& budget) {
  hinting::Scratch scratch(position);
  deduce_onward(position, scratch, hardest, goal, budget);
  return goal == hinting::kEmpty ? position.is_full() : !position.is_empty(goal);
}

template <typename Test>
void remove_givens(hinting::Position& position, int fewest, search::Random& random,
                   Test can_spare) {
  for (const int cell : shuffled(position.cell_count(), random)) {
    if (position.filled_count() <= fewest) return;
    if (position.is_empty(cell)) continue;
    const hinting::Fill given = position.at(cell);
    position.clear(cell);
    if (!can_spare(cell)) position.put(given);
  }
}

// Adds only givens after which easier rules still get stuck.
void add_givens(hinting::Position& position, const hinting::Picture& solution,
                Difficulty difficulty, int wanted, search::Random& random,
                hinting::Budget& budget) {
  const Difficulty easier = difficulty == Difficulty::hard ? Difficulty::medium : Difficulty::easy;
  for (const int cell : shuffled(position.cell_count(), random)) {
    if (position.filled_count() >= wanted) return;
    if (!position.is_empty(cell)) continue;
    position.put(position.free_fill(cell, solution[cell]));
    if (difficulty != easier && rules_reach(position, easier, hinting::kEmpty, budget)) {
      position.clear(cell);
    }
  }
}

}  // namespace

std::vector<int> shuffled(int count, search::Random& random) {
  std::vector<int> numbers(count);
  std::iota(numbers.begin(), numbers.end(), 0);
  random.shuffle(numbers);
  return numbers;
}

void deduce_onward(hinting::Position& position, hinting::Scratch& scratch, Difficulty hardest,
                   int goal, hinting::Budget& budget) {
  while (goal == hinting::kEmpty || position.is_empty(goal)) {
    budget.charge(step_cost(position, hardest));
    const auto found = position.deduce(hardest);
    if (!found) return;
    scratch.put(position.free_fill(found->cell, found->look));
  }
}

void choose_givens(hinting::Position& position, const Request& request, search::Random& random,
                   hinting::Budget& budget) {
  const hinting::Picture solution = position.picture();
  const Difficulty difficulty = request.difficulty.value_or(Difficulty::medium);
  const int wanted = request.givens.value_or(0);
  const auto remove_by_rules = [&](Difficulty hardest, int fewest) {
    remove_givens(position, fewest, random,
                  [&](int cell) { return rules_reach(position, hardest, cell, budget); });
  };
  remove_by_rules(difficulty, request.difficulty ? 0 : wanted);
  if (!request.givens) return;
  if (!request.difficulty) remove_by_rules(Difficulty::hard, wanted);
  if (request.difficulty.value_or(Difficulty::hard) == Difficulty::hard) {
    remove_givens(position, wanted, random, [&](int /*cell*/) {
      return position.images(solution).size() == 1 &&
             budget.solve(position.puzzle(), 2, kNodesPerRemoval).is_unique();
    });
  }
  add_givens(position, solution, difficulty, wanted, random, budget);
}

Design design_of(hinting::Position& position, const hinting::Picture& solution,
                 hinting::Budget& budget) {
  budget.charge(position.cell_count() * step_cost(position, Difficulty::hard));
  Design design{.puzzle = position.puzzle(),
                .grade = hinting::grade_of(position, solution, budget.limits())};
  hinting::Scratch scratch(position);
  for (int cell = 0; cell < position.cell_count(); ++cell) {
    if (position.is_empty(cell)) scratch.put(position.free_fill(cell, solution[cell]));
    const Step step = position.step(position.at(cell));
    if (step.placement) design.solution.tiles.push_back(*step.placement);
    if (step.value) design.solution.cells.push_back(*step.value);
  }
  return design;
}

}  // namespace sixfold::generating
