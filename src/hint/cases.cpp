#include "hint/cases.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <climits>
#include <cmath>
#include <map>
#include <set>

#include "text/words.hpp"

namespace sixfold::hinting {
namespace {

// Follows wrong moves to all their dead ends.
struct Trier {
  Position& position;
  Budget& budget;
  std::int64_t most_tries = INT64_MAX;
  std::int64_t tries = 0;
  std::int64_t dead_ends = 0;

  // False if it gave up, or met a solution.
  bool exhaust(int cell, int look) {
    if (++tries > most_tries || budget.is_spent()) return false;
    Scratch scratch(position);
    scratch.put(position.free_fill(cell, look));
    if (position.is_full()) return false;
    const Branch next = position.branch();
    budget.charge(next.work);
    if (next.looks.empty()) ++dead_ends;
    return std::all_of(next.looks.begin(), next.looks.end(),
                       [&](int each) { return exhaust(next.cell, each); });
  }
};

std::set<int> looks_at(int cell, const std::vector<Picture>& ways) {
  std::set<int> looks;
  for (const Picture& way : ways) looks.insert(way[cell]);
  return looks;
}

std::optional<std::string> failure_of(Position& position, int cell, const std::vector<int>& looks,
                                      Budget& budget) {
  if (looks.size() == 1) {
    if (auto plain = position.refutation(position.free_fill(cell, looks[0]))) return plain;
  }
  Trier trier{position, budget};
  for (const int look : looks) {
    if (!trier.exhaust(cell, look)) return std::nullopt;
  }
  if (trier.dead_ends == 1) return "the one way on is a dead end";
  return fmt::format("all {} ways on are dead ends",
                     text::grouped(std::to_string(trier.dead_ends)));
}

}  // namespace

std::optional<std::vector<std::string>> failing_cases(Position& position, int cell,
                                                      const std::vector<Picture>& ways,
                                                      Budget& budget) {
  const std::set<int> right = looks_at(cell, ways);
  std::set<int> right_pieces;
  std::map<int, std::vector<int>> wrong;  // the looks of each piece
  for (const int look : position.candidates(cell, INT_MAX)) {
    const int piece = position.free_fill(cell, look).piece;
    if (right.contains(look)) {
      right_pieces.insert(piece);
    } else {
      wrong[piece].push_back(look);
    }
  }
  // Pieces that fail alike share a case.
  std::vector<std::pair<std::string, std::vector<int>>> failures;
  for (const auto& [piece, looks] : wrong) {
    auto failure = failure_of(position, cell, looks, budget);
    if (!failure) return std::nullopt;
    failure->insert(0, right_pieces.contains(piece) ? " at any other turn: " : ": ");
    auto same = std::find_if(failures.begin(), failures.end(),
                             [&](const auto& each) { return each.first == *failure; });
    if (same == failures.end()) same = failures.insert(same, {*failure, {}});
    same->second.push_back(piece);
  }
  std::vector<std::string> cases;
  for (const auto& [failure, pieces] : failures)
    cases.push_back(position.case_text(cell, pieces) + failure + '.');
  return cases;
}

// In a random order, a wrong candidate comes before the right one half the time. Where the board
// can still be turned, each stands for as many as are right.
int expected_tries(Position& position, const Picture& solution, int most, search::Limits& limits) {
  Budget budget(limits, UINT64_MAX);
  Scratch scratch(position);
  double expected = 0;
  while (!position.is_full() && expected < most) {
    if (const auto step = position.deduce(Difficulty::easy)) {
      scratch.put(position.free_fill(step->cell, step->look));
      continue;
    }
    const Branch next = position.branch();
    const std::set<int> right = looks_at(next.cell, position.images(solution));
    const double share = 2.0 * static_cast<double>(right.size());
    Trier trier{position, budget, static_cast<std::int64_t>((most - expected) * share)};
    for (const int look : next.looks) {
      if (!right.contains(look)) trier.exhaust(next.cell, look);
    }
    expected += static_cast<double>(trier.tries) / share;
    scratch.put(position.free_fill(next.cell, solution[next.cell]));
  }
  return std::min(most, static_cast<int>(std::ceil(expected)));
}

}  // namespace sixfold::hinting
