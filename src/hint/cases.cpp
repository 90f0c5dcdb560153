#include "hint/cases.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <climits>
#include <cmath>
#include <map>
#include <optional>
#include <set>
#include <utility>

#include "text/words.hpp"

namespace sixfold::hinting {
namespace {

constexpr std::size_t kMostCases = 20;

// Follows wrong moves to all their dead ends.
struct Trier {
  Position& position;
  Budget& budget;
  std::int64_t most_tries = INT64_MAX;
  std::int64_t tries = 0;
  std::int64_t dead_ends = 0;
  std::vector<Fill> way;
  // The longest ways to a dead end, or the first few of them.
  std::vector<std::vector<Fill>> longest;

  void note_dead_end() {
    constexpr std::size_t kMostKept = 20;
    ++dead_ends;
    if (!longest.empty() && longest[0].size() < way.size()) longest.clear();
    if (longest.empty() || (longest[0].size() == way.size() && longest.size() < kMostKept))
      longest.push_back(way);
  }

  // False if it gave up, or met a solution.
  bool exhaust(int cell, int look) {
    if (++tries > most_tries || budget.is_spent()) return false;
    Scratch scratch(position);
    scratch.put(position.free_fill(cell, look));
    if (position.is_full()) return false;
    const Branch next = position.branch();
    budget.charge(next.work);
    way.push_back(position.at(cell));
    if (next.looks.empty()) note_dead_end();
    const bool is_exhausted = std::all_of(next.looks.begin(), next.looks.end(),
                                          [&](int each) { return exhaust(next.cell, each); });
    way.pop_back();
    return is_exhausted;
  }
};

std::set<int> looks_at(int cell, const std::vector<Picture>& ways) {
  std::set<int> looks;
  for (const Picture& way : ways) looks.insert(way[cell]);
  return looks;
}

// Its moves, up to the first that a short argument refutes, and that argument.
std::optional<std::string> way_text(Position& position, const std::vector<Fill>& way) {
  Scratch scratch(position);
  std::vector<std::string> moves;
  for (const Fill move : way) {
    moves.push_back(position.fill_text(move));
    if (const auto fault = position.refutation(move))
      return text::joined(moves, ", ") + ": " + *fault;
    scratch.put(move);
  }
  return std::nullopt;
}

// Of the cases that have many ways on, only the first shows one: `has_example` says that it did.
std::optional<std::string> failure_of(Position& position, int cell, const std::vector<int>& looks,
                                      Budget& budget, bool& has_example) {
  if (looks.size() == 1) {
    if (auto plain = position.refutation(position.free_fill(cell, looks[0]))) return plain;
  }
  Trier trier{position, budget};
  for (const int look : looks) {
    if (!trier.exhaust(cell, look)) return std::nullopt;
  }
  const bool is_single = trier.dead_ends == 1;
  std::string tally = is_single ? "the one way on is a dead end"
                                : fmt::format("all {} ways on are dead ends",
                                              text::grouped(std::to_string(trier.dead_ends)));
  if (!is_single && std::exchange(has_example, true)) return tally;
  for (const std::vector<Fill>& way : trier.longest) {
    if (const auto shown = way_text(position, way))
      return fmt::format("{}. {} starts {}", tally, is_single ? "It" : "The longest", *shown);
  }
  return tally;
}

}  // namespace

std::vector<std::string> failing_cases(Position& position, int cell,
                                       const std::vector<Picture>& ways, Budget& budget) {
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
  bool has_example = false;
  for (const auto& [piece, looks] : wrong) {
    auto failure = failure_of(position, cell, looks, budget, has_example);
    if (!failure) return {};
    failure->insert(0, right_pieces.contains(piece) ? " at any other turn: " : ": ");
    auto same = std::find_if(failures.begin(), failures.end(),
                             [&](const auto& each) { return each.first == *failure; });
    if (same == failures.end()) same = failures.insert(same, {*failure, {}});
    same->second.push_back(piece);
  }
  if (failures.size() > kMostCases) return {};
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
