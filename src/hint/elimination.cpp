// Tries each candidate of each tight cell, and keeps the shortest argument.
#include "hint/elimination.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <span>
#include <utility>

#include "text/words.hpp"

namespace sixfold::hinting {
namespace {

// A dead end takes about as long to check as two forced moves.
constexpr int kLengthOfDeadEnd = 2;
// Nobody would follow a longer argument; such a step is left to the search.
constexpr int kLongestElimination = 48;

struct DeadEnd {
  std::vector<Fill> moves;  // a candidate, and then those that it forces
  Consequence end;
};

std::optional<DeadEnd> follow(Position& position, Fill move, int most_forced) {
  Scratch scratch(position);
  scratch.put(move);
  for (int forced = 0;; ++forced) {
    Consequence next = position.consequence(scratch.fills());
    if (!next.fault.empty()) return DeadEnd{scratch.fills(), std::move(next)};
    if (!next.forced || forced == most_forced) return std::nullopt;
    scratch.put(*next.forced);
  }
}

std::string text_of(const Position& position, const DeadEnd& dead) {
  std::vector<std::string> forced;
  for (const Fill move : std::span(dead.moves).subspan(1))
    forced.push_back(position.fill_text(move));
  if (forced.empty()) return dead.end.fault;
  return "that would force " + text::joined(forced, ", then ") + ", and then " + dead.end.fault;
}

struct Elimination {
  std::vector<Fill> survivors;
  std::vector<DeadEnd> dead_ends;
  int length = 0;
};

// Nothing unless exactly one candidate survives, and the argument is shorter than `limit`.
std::optional<Elimination> eliminate(Position& position, int cell, std::vector<int> looks,
                                     int most_forced, int limit) {
  std::sort(looks.begin(), looks.end());
  Elimination attempt;
  for (const int look : looks) {
    const Fill move = position.free_fill(cell, look);
    if (auto dead = follow(position, move, most_forced)) {
      attempt.length += kLengthOfDeadEnd + static_cast<int>(dead->moves.size()) - 1;
      attempt.dead_ends.push_back(std::move(*dead));
    } else {
      attempt.survivors.push_back(move);
    }
    if (attempt.survivors.size() > 1 || attempt.length >= limit) return std::nullopt;
  }
  if (attempt.survivors.empty()) return std::nullopt;
  return attempt;
}

}  // namespace

std::optional<std::string> dead_end_text(Position& position, Fill move, int most_forced) {
  const auto dead = follow(position, move, most_forced);
  return dead ? std::optional(text_of(position, *dead)) : std::nullopt;
}

std::optional<Deduction> shortest_elimination(Position& position, Rule rule, int most_candidates,
                                              int most_forced) {
  Elimination best{.length = kLongestElimination + 1};
  for (int cell = 0; cell < position.cell_count(); ++cell) {
    if (!position.is_empty(cell)) continue;
    std::vector<int> looks = position.candidates(cell, most_candidates + 1);
    const int count = static_cast<int>(looks.size());
    if (count > most_candidates || (count - 1) * kLengthOfDeadEnd >= best.length) continue;
    if (auto shorter = eliminate(position, cell, std::move(looks), most_forced, best.length))
      best = std::move(*shorter);
  }
  if (best.survivors.empty()) return std::nullopt;
  const Fill step = best.survivors[0];
  Deduction found{
      step.cell, step.look, rule,
      fmt::format("Look at {}, and try what fits there.", position.cell_text(step.cell))};
  for (const DeadEnd& dead : best.dead_ends) {
    found.cases.push_back(position.look_text(dead.moves[0]) + ": " + text_of(position, dead) + '.');
    for (const Fill move : dead.moves) found.about.push_back(move.cell);
    found.about.insert(found.about.end(), dead.end.about.begin(), dead.end.about.end());
  }
  return found;
}

}  // namespace sixfold::hinting
