// The rules for magic figures. Each argues from the grid as it stands, with no pencil marks, and
// holds in every way to finish.
#include <fmt/core.h>

#include <algorithm>
#include <climits>
#include <utility>

#include "hint/elimination.hpp"
#include "hint/magic/position.hpp"
#include "text/words.hpp"

namespace sixfold::hinting {
namespace {

constexpr int kMostNumberTrialCandidates = 8;
constexpr int kMostForcedNumbers = 10;

// A number that follows a plus or a minus.
std::string operand_text(Value number) {
  return number < 0 ? fmt::format("({})", number) : std::to_string(number);
}

std::string cell_names(const MagicPosition& position, const std::vector<int>& cells) {
  std::vector<std::string> names;
  for (const int cell : cells) names.push_back(position.name(cell));
  return text::listed(names);
}

// The empty cells of a line but this one: "A and B", or "7 cells".
std::string others_text(const MagicPosition& position, int line, int except = kEmpty) {
  constexpr int kMostNamed = 4;
  std::vector<int> cells = position.empty_cells(line);
  std::erase(cells, except);
  return cells.size() <= kMostNamed ? cell_names(position, cells)
                                    : text::counted(cells.size(), "cell");
}

// "A-C needs 20 from A and B"
std::string need_text(const MagicPosition& position, int line) {
  return fmt::format("{} needs {} from {}", position.line_name(line), position.need(line),
                     others_text(position, line));
}

// A step whose reason rests on these lines.
Deduction by_lines(const MagicPosition& position, int cell, int rank, Rule rule,
                   const std::vector<int>& lines, std::string reason) {
  Deduction step{cell, rank, rule, "Look at the unused numbers.", std::move(reason)};
  std::vector<std::string> names;
  for (const int line : lines) {
    names.push_back(position.line_name(line));
    for (const int other : position.lines()[line]) step.about.push_back(other);
  }
  step.lines = static_cast<int>(lines.size());
  if (!lines.empty())
    step.where = fmt::format("Look at line{} {}.", step.lines == 1 ? "" : "s", text::listed(names));
  return step;
}

// Clauses that each start with a line's name, as one sentence and a space.
std::string about_lines(const std::vector<std::string>& clauses) {
  return clauses.empty() ? "" : "Line " + text::joined(clauses, "; line ") + ". ";
}

// "3 + 17 or 5 + 15", from what a line with two empty cells admits: the first rank pairs with the
// last, and so on.
std::string pairs_text(const MagicPosition& position, const std::vector<int>& ranks) {
  std::vector<std::string> pairs;
  for (int index = 0; index < ranks.size() / 2; ++index) {
    pairs.push_back(fmt::format("{} + {}", position.value(ranks[index]),
                                operand_text(position.value(ranks[ranks.size() - 1 - index]))));
  }
  return text::listed(pairs, "or");
}

std::optional<Deduction> last_cell(const MagicPosition& position) {
  for (const int line : position.known_lines()) {
    if (position.open(line) != 1 || !position.is_unused(position.need(line))) continue;
    std::string subtraction = std::to_string(position.total(line));
    for (const int cell : position.lines()[line]) {
      if (position.is_empty(cell)) continue;
      subtraction += " - " + operand_text(position.value_in(cell));
    }
    const int cell = position.empty_cells(line)[0];
    return by_lines(position, cell, position.rank_of(position.need(line)), Rule::last_cell, {line},
                    fmt::format("{} is the last empty cell of line {}, so it is {}.",
                                position.name(cell), position.line_name(line), subtraction));
  }
  return std::nullopt;
}

// A crossing line has to settle which way round the pair goes.
std::optional<Deduction> only_pair(const MagicPosition& position, int line) {
  if (position.open(line) != 2) return std::nullopt;
  std::vector<int> pair = position.unused();
  std::erase_if(pair, [&](int rank) { return !position.admits(line, rank); });
  if (pair.size() != 2) return std::nullopt;
  for (const int cell : position.empty_cells(line)) {
    for (const int crossing : position.lines_of(cell)) {
      for (int wrong = 0; wrong < 2; ++wrong) {
        if (position.admits(crossing, pair[wrong])) continue;
        const Value number = position.value(pair[wrong]);
        return by_lines(
            position, cell, pair[1 - wrong], Rule::only_pair, {line, crossing},
            fmt::format("Line {}, and the only unused pair for that is {}. {} cannot be {}: line "
                        "{} would then need {} from {}, which the unused numbers cannot give.",
                        need_text(position, line), pairs_text(position, pair), position.name(cell),
                        number, position.line_name(crossing), position.need(crossing) - number,
                        others_text(position, crossing, cell)));
      }
    }
  }
  return std::nullopt;
}

// What a line leaves for one cell when its other empty cells hold the largest (or smallest)
// numbers.
struct CellBound {
  int line = kEmpty;  // none: the unused numbers themselves are the bound
  Value value = 0;
};

std::string bound_text(const MagicPosition& position, int cell, CellBound limit, bool is_lower) {
  return fmt::format("{}, and {} can give at {} {}, so {} is at {} {}",
                     need_text(position, limit.line), others_text(position, limit.line, cell),
                     is_lower ? "most" : "least", position.need(limit.line) - limit.value,
                     position.name(cell), is_lower ? "least" : "most", limit.value);
}

std::optional<Deduction> bound(const MagicPosition& position) {
  const std::vector<int>& ranks = position.unused();
  for (int cell = 0; cell < position.cell_count(); ++cell) {
    if (!position.is_empty(cell)) continue;
    CellBound low{.value = position.value(ranks.front())};
    CellBound high{.value = position.value(ranks.back())};
    for (const int line : position.lines_of(cell)) {
      const Value least = position.need(line) - position.most(position.open(line) - 1);
      const Value most = position.need(line) - position.least(position.open(line) - 1);
      if (least > low.value) low = {line, least};
      if (most < high.value) high = {line, most};
    }
    const auto first = std::partition_point(
        ranks.begin(), ranks.end(), [&](int rank) { return position.value(rank) < low.value; });
    const auto last = std::partition_point(
        first, ranks.end(), [&](int rank) { return position.value(rank) <= high.value; });
    if (last - first != 1) continue;
    std::vector<int> lines{low.line, high.line};
    std::erase(lines, kEmpty);
    lines.erase(std::unique(lines.begin(), lines.end()), lines.end());
    std::vector<std::string> clauses;
    if (low.line != kEmpty) clauses.push_back(bound_text(position, cell, low, true));
    if (high.line != kEmpty) clauses.push_back(bound_text(position, cell, high, false));
    return by_lines(position, cell, *first, Rule::bound, lines,
                    about_lines(clauses) + "Only one unused number is in that range.");
  }
  return std::nullopt;
}

// A few lines that do not admit the number and that, between them, cover these cells.
std::vector<int> covering_lines(const MagicPosition& position, int rank, std::vector<int> cells) {
  std::vector<int> lines;
  while (!cells.empty()) {
    std::vector<int> covered(position.lines().size());
    for (const int cell : cells) {
      for (const int line : position.lines_of(cell)) {
        if (!position.admits(line, rank)) ++covered[line];
      }
    }
    const int best = std::max_element(covered.begin(), covered.end()) - covered.begin();
    lines.push_back(best);
    const board::Line& line = position.lines()[best];
    std::erase_if(cells, [&](int cell) { return std::count(line.begin(), line.end(), cell) > 0; });
  }
  return lines;
}

std::optional<Deduction> only_place(const MagicPosition& position, int most_lines) {
  if (position.has_pool()) return std::nullopt;  // no number has to go anywhere
  for (const int rank : position.unused()) {
    std::vector<int> places;
    std::vector<int> others;
    for (int cell = 0; cell < position.cell_count() && places.size() < 2; ++cell) {
      if (position.is_empty(cell)) (position.fits(cell, rank) ? places : others).push_back(cell);
    }
    if (places.size() != 1) continue;
    const std::vector<int> lines = covering_lines(position, rank, others);
    if (lines.size() > most_lines) continue;
    std::vector<std::string> needs;
    for (const int line : lines) needs.push_back(need_text(position, line));
    Deduction step =
        by_lines(position, places[0], rank, Rule::only_place, lines,
                 fmt::format("{0} has to go somewhere. Every empty cell but one is on a line "
                             "that the unused numbers cannot finish with {0} in it: {1}.",
                             position.value(rank), text::joined(needs, "; ")));
    step.where = fmt::format("Look for a place for {}.", position.value(rank));
    return step;
  }
  return std::nullopt;
}

// Why a cell has only its candidates, by the lines that rule something out.
struct Narrowing {
  std::vector<int> lines;
  std::string text;
};

Narrowing narrowing(const MagicPosition& position, int cell) {
  constexpr std::size_t kMostListed = 8;
  std::vector<int> lines = position.lines_of(cell);
  std::sort(lines.begin(), lines.end(), [&](int left, int right) {
    return std::pair(position.open(left), left) < std::pair(position.open(right), right);
  });
  std::vector<int> left = position.unused();
  Narrowing found;
  std::vector<std::string> clauses;
  for (const int line : lines) {
    std::vector<int> dropped = left;
    std::erase_if(dropped, [&](int rank) { return position.admits(line, rank); });
    std::erase_if(left, [&](int rank) { return !position.admits(line, rank); });
    if (dropped.empty()) continue;
    found.lines.push_back(line);
    std::string& clause = clauses.emplace_back(need_text(position, line));
    if (clauses.size() == 1 && position.open(line) == 2 && left.size() <= kMostListed) {
      clause += ": " + pairs_text(position, left);
    } else if (dropped.size() <= left.size() || left.empty()) {
      clause += ", which rules out " + position.numbers_text(dropped);
    } else {
      clause += ", which allows only " + position.numbers_text(left);
    }
  }
  found.text = about_lines(clauses) + fmt::format("That leaves {} for {}.",
                                                  position.numbers_text(left), position.name(cell));
  return found;
}

std::optional<Deduction> only_number(const MagicPosition& position, int most_lines) {
  for (int cell = 0; cell < position.cell_count(); ++cell) {
    if (!position.is_empty(cell)) continue;
    const std::vector<int> ranks = position.candidates(cell, 2);
    if (ranks.size() != 1) continue;
    const Narrowing reason = narrowing(position, cell);
    if (reason.lines.size() > most_lines) continue;
    return by_lines(position, cell, ranks[0], Rule::only_number, reason.lines, reason.text);
  }
  return std::nullopt;
}

// The line that cannot be finished, with the fewest empty cells.
std::optional<int> broken_line(const MagicPosition& position) {
  std::optional<int> worst;
  for (const int line : position.known_lines()) {
    if (worst && position.open(line) >= position.open(*worst)) continue;
    if (!position.can_make(position.need(line), position.open(line))) worst = line;
  }
  return worst;
}

std::string breakage_text(const MagicPosition& position, int line) {
  const std::string name = position.line_name(line);
  const Value need = position.need(line);
  if (position.open(line) == 0) {
    return fmt::format("line {} would add up to {}", name, position.total(line) - need);
  }
  const std::string cells = cell_names(position, position.empty_cells(line));
  if (position.open(line) == 1) {
    return fmt::format("line {} would need {} in {}, which is {}", name, need, cells,
                       position.rank_of(need) == kEmpty ? "not one of the numbers" : "taken");
  }
  return fmt::format("line {} would need {} from {}, which the unused numbers cannot give", name,
                     need, cells);
}

std::optional<Deduction> simplest_step(MagicPosition& position, Difficulty hardest) {
  if (auto found = last_cell(position)) return found;
  if (hardest == Difficulty::easy || position.is_full()) return std::nullopt;
  for (const int line : position.known_lines()) {
    if (auto found = only_pair(position, line)) return found;
  }
  if (auto found = bound(position)) return found;
  if (auto found = only_place(position, kMostLinesInMedium)) return found;
  if (auto found = only_number(position, kMostLinesInMedium)) return found;
  if (auto found = find_relation(position, kMostLinesInMedium)) return found;
  if (hardest == Difficulty::medium) return std::nullopt;
  if (auto found = only_place(position, INT_MAX)) return found;
  if (auto found = only_number(position, INT_MAX)) return found;
  // A person makes a trial sooner than find a long relation.
  auto found =
      shortest_elimination(position, Rule::trial, kMostNumberTrialCandidates, kMostForcedNumbers);
  if (!found) return find_relation(position, INT_MAX);
  found->reason = narrowing(position, found->cell).text;
  return found;
}

}  // namespace

bool MagicPosition::is_broken() const { return broken_line(*this).has_value(); }

// A broken line, or else the last cell of one.
Consequence MagicPosition::consequence(std::span<const Fill> /*tried*/) const {
  if (const auto line = broken_line(*this)) return {breakage_text(*this, *line), lines()[*line]};
  for (const int line : known_lines_) {
    if (open(line) == 1) return {.forced = free_fill(empty_cells(line)[0], rank_of(need(line)))};
  }
  return {};
}

std::optional<std::string> MagicPosition::refutation(Fill fill) {
  if (auto plain = dead_end_text(*this, fill, kMostForcedNumbers)) return plain;
  Scratch scratch(*this);
  scratch.put(fill);
  return unreachable_relation(*this, fill.cell);
}

std::optional<Deduction> MagicPosition::deduce(Difficulty hardest) {
  std::optional<Deduction> found = simplest_step(*this, hardest);
  if (found && settling_line_) {
    found->where.insert(
        0, fmt::format("Line {} is full, so the sum is {}. ", line_name(*settling_line_), *sum_));
  }
  return found;
}

}  // namespace sixfold::hinting
