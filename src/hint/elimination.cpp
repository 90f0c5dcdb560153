// Tries each candidate of each tight cell, and keeps the shortest argument.
#include "hint/elimination.hpp"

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

// Its length, if exactly one candidate survives and the argument is shorter than `limit`.
std::optional<int> eliminate(Elimination& attempt, const DeadEndSource& dead_end, int limit) {
  int length = 0;
  int survivors = 0;
  for (const int look : attempt.candidates) {
    if (auto end = dead_end(attempt.cell, look)) {
      length += kLengthOfDeadEnd + end->forced_moves;
      end->look = look;
      attempt.dead_ends.push_back(std::move(*end));
    } else {
      attempt.survivor = look;
      ++survivors;
    }
    if (survivors > 1 || length >= limit) return std::nullopt;
  }
  return survivors == 1 ? std::optional(length) : std::nullopt;
}

}  // namespace

DeadEnd dead_end_after(const Position& position, std::vector<int> tried, const std::string& fault,
                       const std::vector<int>& cells) {
  std::vector<std::string> forced;
  for (const int cell : std::span(tried).subspan(1))
    forced.push_back(position.fill_text(position.at(cell)));
  tried.insert(tried.end(), cells.begin(), cells.end());
  return {forced.empty()
              ? fault
              : "that would force " + text::joined(forced, ", then ") + ", and then " + fault,
          std::move(tried), static_cast<int>(forced.size())};
}

Deduction Elimination::deduction(Rule rule, std::string where,
                                 const std::function<std::string(int look)>& name,
                                 std::string reason) const {
  Deduction result{cell, survivor, rule, std::move(where), std::move(reason)};
  for (const DeadEnd& end : dead_ends) {
    result.cases.push_back(name(end.look) + ": " + end.text + '.');
    result.about.insert(result.about.end(), end.cells.begin(), end.cells.end());
  }
  return result;
}

std::optional<Elimination> shortest_elimination(const Position& position, int most_candidates,
                                                const CandidateSource& candidates,
                                                const DeadEndSource& dead_end) {
  std::optional<Elimination> best;
  int limit = kLongestElimination + 1;
  for (int cell = 0; cell < position.cell_count(); ++cell) {
    if (!position.is_empty(cell)) continue;
    Elimination attempt{.cell = cell, .candidates = candidates(cell, most_candidates + 1)};
    const int count = static_cast<int>(attempt.candidates.size());
    if (count > most_candidates || (count - 1) * kLengthOfDeadEnd >= limit) continue;
    std::sort(attempt.candidates.begin(), attempt.candidates.end());
    if (const auto length = eliminate(attempt, dead_end, limit)) {
      limit = *length;
      best = std::move(attempt);
    }
  }
  return best;
}

}  // namespace sixfold::hinting
