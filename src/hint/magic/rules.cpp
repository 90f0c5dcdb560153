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

std::string numbers_text(const MagicPosition& position, const std::vector<int>& ranks) {
  std::vector<std::string> numbers;
  for (const int rank : ranks) numbers.push_back(std::to_string(position.value(rank)));
  return text::listed(numbers, "or");
}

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

std::vector<int> cells_of_lines(const MagicPosition& position, const std::vector<int>& lines) {
  std::vector<int> cells;
  for (const int line : lines) {
    cells.insert(cells.end(), position.lines()[line].begin(), position.lines()[line].end());
  }
  return cells;
}

std::string look_at(const MagicPosition& position, const std::vector<int>& lines) {
  return fmt::format("Look at {}.",
                     lines.empty() ? "the unused numbers" : position.line_names(lines));
}

// Clauses that each start with a line's name, as one sentence and a space.
std::string about_lines(const std::vector<std::string>& clauses) {
  return clauses.empty() ? "" : "Line " + text::joined(clauses, "; line ") + ". ";
}

// The ranks that a line admits. For two empty cells, the first pairs with the last, and so on.
std::vector<int> admitted_ranks(const Domains& domains, int line) {
  std::vector<int> ranks = domains.unused().ranks();
  std::erase_if(ranks, [&](int rank) { return !domains.in_line(line, rank); });
  return ranks;
}

// "3 + 17 or 5 + 15"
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
    return Deduction{cell,
                     position.rank_of(position.need(line)),
                     Rule::last_cell,
                     look_at(position, {line}),
                     fmt::format("{} is the last empty cell of line {}, so it is {}.",
                                 position.name(cell), position.line_name(line), subtraction),
                     position.lines()[line]};
  }
  return std::nullopt;
}

// A crossing line has to settle which way round the pair goes.
std::optional<Deduction> only_pair_of(const MagicPosition& position, const Domains& domains,
                                      int line) {
  const std::vector<int> pair = admitted_ranks(domains, line);
  if (pair.size() != 2) return std::nullopt;
  for (const int cell : position.empty_cells(line)) {
    for (const int crossing : position.lines_of(cell)) {
      for (int wrong = 0; wrong < 2; ++wrong) {
        if (domains.in_line(crossing, pair[wrong])) continue;
        const Value number = position.value(pair[wrong]);
        return Deduction{
            cell,
            pair[1 - wrong],
            Rule::only_pair,
            look_at(position, {line, crossing}),
            fmt::format("Line {}, and the only unused pair for that is {}. {} cannot be {}: line "
                        "{} would then need {} from {}, which the unused numbers cannot give.",
                        need_text(position, line), pairs_text(position, pair), position.name(cell),
                        number, position.line_name(crossing), position.need(crossing) - number,
                        others_text(position, crossing, cell)),
            cells_of_lines(position, {line, crossing})};
      }
    }
  }
  return std::nullopt;
}

std::optional<Deduction> only_pair(const MagicPosition& position, const Domains& domains) {
  for (const int line : position.known_lines()) {
    if (position.open(line) != 2) continue;
    if (auto found = only_pair_of(position, domains, line)) return found;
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

std::optional<Deduction> bound(const MagicPosition& position, const Unused& unused) {
  const std::vector<int>& ranks = unused.ranks();
  for (int cell = 0; cell < position.cell_count(); ++cell) {
    if (!position.is_empty(cell)) continue;
    CellBound low{.value = position.value(ranks.front())};
    CellBound high{.value = position.value(ranks.back())};
    for (const int line : position.lines_of(cell)) {
      const Value least = position.need(line) - unused.most(position.open(line) - 1);
      const Value most = position.need(line) - unused.least(position.open(line) - 1);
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
    return Deduction{cell,
                     *first,
                     Rule::bound,
                     look_at(position, lines),
                     about_lines(clauses) + "Only one unused number is in that range.",
                     cells_of_lines(position, lines)};
  }
  return std::nullopt;
}

// A few lines that do not admit the number and that, between them, cover these cells.
std::vector<int> covering_lines(const MagicPosition& position, const Domains& domains, int rank,
                                std::vector<int> cells) {
  std::vector<int> lines;
  while (!cells.empty()) {
    std::vector<int> covered(position.lines().size());
    for (const int cell : cells) {
      for (const int line : position.lines_of(cell)) {
        if (!domains.in_line(line, rank)) ++covered[line];
      }
    }
    const int best = std::max_element(covered.begin(), covered.end()) - covered.begin();
    lines.push_back(best);
    const board::Line& line = position.lines()[best];
    std::erase_if(cells, [&](int cell) { return std::count(line.begin(), line.end(), cell) > 0; });
  }
  return lines;
}

std::optional<Deduction> only_place(const MagicPosition& position, const Domains& domains,
                                    int most_lines) {
  if (position.has_pool()) return std::nullopt;  // no number has to go anywhere
  for (const int rank : domains.unused().ranks()) {
    std::vector<int> places;
    std::vector<int> others;
    for (int cell = 0; cell < position.cell_count() && places.size() < 2; ++cell) {
      if (position.is_empty(cell)) (domains.in_cell(cell, rank) ? places : others).push_back(cell);
    }
    if (places.size() != 1) continue;
    const std::vector<int> lines = covering_lines(position, domains, rank, others);
    if (lines.size() > most_lines) continue;
    std::vector<std::string> needs;
    for (const int line : lines) needs.push_back(need_text(position, line));
    return Deduction{places[0],
                     rank,
                     Rule::only_place,
                     fmt::format("Look for a place for {}.", position.value(rank)),
                     fmt::format("{0} has to go somewhere. Every empty cell but one is on a line "
                                 "that the unused numbers cannot finish with {0} in it: {1}.",
                                 position.value(rank), text::joined(needs, "; ")),
                     cells_of_lines(position, lines),
                     static_cast<int>(lines.size())};
  }
  return std::nullopt;
}

// Why a cell has only its candidates, by the lines that rule something out.
struct Narrowing {
  std::vector<int> lines;
  std::string text;
};

Narrowing narrowing(const MagicPosition& position, const Domains& domains, int cell) {
  constexpr std::size_t kMostListed = 8;
  std::vector<int> lines = position.lines_of(cell);
  std::sort(lines.begin(), lines.end(), [&](int left, int right) {
    return std::pair(position.open(left), left) < std::pair(position.open(right), right);
  });
  std::vector<int> left = domains.unused().ranks();
  Narrowing found;
  std::vector<std::string> clauses;
  for (const int line : lines) {
    std::vector<int> dropped = left;
    std::erase_if(dropped, [&](int rank) { return domains.in_line(line, rank); });
    std::erase_if(left, [&](int rank) { return !domains.in_line(line, rank); });
    if (dropped.empty()) continue;
    found.lines.push_back(line);
    std::string& clause = clauses.emplace_back(need_text(position, line));
    if (clauses.size() == 1 && position.open(line) == 2 && left.size() <= kMostListed) {
      clause += ": " + pairs_text(position, left);
    } else if (dropped.size() <= left.size() || left.empty()) {
      clause += ", which rules out " + numbers_text(position, dropped);
    } else {
      clause += ", which allows only " + numbers_text(position, left);
    }
  }
  found.text =
      about_lines(clauses) +
      fmt::format("That leaves {} for {}.", numbers_text(position, left), position.name(cell));
  return found;
}

std::optional<Deduction> only_number(const MagicPosition& position, const Domains& domains,
                                     int most_lines) {
  for (int cell = 0; cell < position.cell_count(); ++cell) {
    if (!position.is_empty(cell)) continue;
    const std::vector<int> ranks = domains.candidates(cell, 2);
    if (ranks.size() != 1) continue;
    const Narrowing reason = narrowing(position, domains, cell);
    if (reason.lines.size() > most_lines) continue;
    return Deduction{cell,
                     ranks[0],
                     Rule::only_number,
                     look_at(position, reason.lines),
                     reason.text,
                     cells_of_lines(position, reason.lines),
                     static_cast<int>(reason.lines.size())};
  }
  return std::nullopt;
}

// The line that cannot be finished, with the fewest empty cells.
std::optional<int> broken_line(const MagicPosition& position) {
  const Unused unused(position);
  std::optional<int> worst;
  for (const int line : position.known_lines()) {
    if (worst && position.open(line) >= position.open(*worst)) continue;
    if (!unused.can_make(position.need(line), position.open(line))) worst = line;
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

// Fills in last cells until a line breaks.
std::optional<DeadEnd> follow_number(MagicPosition& position, Fill first) {
  Scratch scratch(position);
  scratch.put(first);
  for (int forced = 0;; ++forced) {
    if (const auto line = broken_line(position)) {
      return dead_end_after(position, scratch.cells(), breakage_text(position, *line),
                            position.lines()[*line]);
    }
    const std::vector<int>& known = position.known_lines();
    const auto last = std::find_if(known.begin(), known.end(),
                                   [&](int line) { return position.open(line) == 1; });
    if (last == known.end() || forced == kMostForcedNumbers) return std::nullopt;
    const int line = *last;
    scratch.put(
        position.free_fill(position.empty_cells(line)[0], position.rank_of(position.need(line))));
  }
}

std::optional<Deduction> try_numbers(MagicPosition& position, const Domains& domains) {
  const auto found = shortest_elimination(
      position, kMostNumberTrialCandidates,
      [&](int cell, int most) { return domains.candidates(cell, most); },
      [&](int cell, int rank) { return follow_number(position, position.free_fill(cell, rank)); });
  if (!found) return std::nullopt;
  return found->deduction(
      Rule::trial,
      fmt::format("Look at {}, and try what fits there.", position.cell_text(found->cell)),
      [&](int rank) { return position.case_text(found->cell, {rank}); },
      narrowing(position, domains, found->cell).text);
}

std::optional<Deduction> simplest_step(MagicPosition& position, Difficulty hardest) {
  if (auto found = last_cell(position)) return found;
  if (hardest == Difficulty::easy || position.is_full()) return std::nullopt;
  const Domains domains(position);
  if (auto found = only_pair(position, domains)) return found;
  if (auto found = bound(position, domains.unused())) return found;
  if (auto found = only_place(position, domains, kMostLinesInMedium)) return found;
  if (auto found = only_number(position, domains, kMostLinesInMedium)) return found;
  if (auto found = find_relation(position, kMostLinesInMedium)) return found;
  if (hardest == Difficulty::medium) return std::nullopt;
  if (auto found = only_place(position, domains, INT_MAX)) return found;
  if (auto found = only_number(position, domains, INT_MAX)) return found;
  // A person makes a trial sooner than find a long relation.
  if (auto found = try_numbers(position, domains)) return found;
  return find_relation(position, INT_MAX);
}

}  // namespace

bool MagicPosition::is_broken() const { return broken_line(*this).has_value(); }

std::optional<std::string> MagicPosition::refutation(Fill fill) {
  if (const auto end = follow_number(*this, fill)) return end->text;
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
