// Givens that contradict the values, a line, or a relation among the lines.
#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>

#include "board/hexagonal.hpp"
#include "magic/algebra/relations.hpp"
#include "magic/algebra/tableau.hpp"
#include "magic/proofs/refutations.hpp"
#include "magic/proofs/weighted_bound.hpp"
#include "text/words.hpp"

namespace sixfold::magic {
namespace {

// Lines times lines times empty cells, for a hundredth of a second.
constexpr std::int64_t kMostEliminationWork = 3'000'000;
// Above this order the short relations are differences of lines, which full lines satisfy.
constexpr int kLargestOrderWithShortRelations = 4;

std::optional<Result> refute_by_values(const MagicPuzzle& puzzle, std::vector<Value>& unused) {
  const std::vector<Value>& values = puzzle.values;
  std::vector<bool> used(values.size());
  for (int cell = 0; cell < puzzle.givens.size(); ++cell) {
    if (!puzzle.givens[cell]) continue;
    const Value given = *puzzle.givens[cell];
    auto rank = given - values.front();  // right at once for consecutive values
    if (rank < 0 || rank >= values.size() || values[rank] != given) {
      rank = std::lower_bound(values.begin(), values.end(), given) - values.begin();
    }
    if (rank == values.size() || values[rank] != given) {
      return unsolvable_because("given-not-a-value",
                                fmt::format("Cell {} holds {}, which is not one of the values.",
                                            text::letters(cell), given));
    }
    if (used[rank]) {
      const auto first = std::find(puzzle.givens.begin(), puzzle.givens.end(), given);
      return unsolvable_because(
          "given-repeated",
          fmt::format("Cells {} and {} both hold {}, but each value is used once.",
                      text::letters(first - puzzle.givens.begin()), text::letters(cell), given));
    }
    used[rank] = true;
  }
  for (std::size_t rank = 0; rank < values.size(); ++rank) {
    if (!used[rank]) unused.push_back(values[rank]);
  }
  return std::nullopt;
}

std::optional<Result> refute_by_open_line(const Remainder& remainder, int line, Value sum,
                                          const ValuePool& pool) {
  const int empty = remainder.empty_counts[line];
  const Value missing = remainder.missing[line];
  const auto because = [&](const std::string& obstacle) {
    return unsolvable_because(
        "line-out-of-reach",
        fmt::format("To total {}, the line {} needs {} from its {}, but {}.", sum,
                    line_text(remainder.lines[line]), missing,
                    empty == 1 ? "empty cell" : text::counted(empty, "empty cell"), obstacle));
  };
  if (empty == 1) {
    if (std::binary_search(remainder.unused.begin(), remainder.unused.end(), missing)) return {};
    return because("that is not one of the unused values");
  }
  const Value least = pool.total_of_least(empty);
  const Value most = pool.total_of_least(pool.size()) - pool.total_of_least(pool.size() - empty);
  if (missing < least) return because(fmt::format("the least unused values total {}", least));
  if (missing > most) return because(fmt::format("the greatest unused values total {}", most));
  return std::nullopt;
}

std::optional<Result> refute_by_short_relation(const MagicPuzzle& puzzle) {
  const board::LineSystem system = board::magic_line_system(puzzle.order);
  for (const Relation& relation : short_relations(system)) {
    Value left = 0;
    Value right = relation.multiple * *puzzle.sum;
    bool full = true;
    for (const auto [cell, coefficient] : relation.terms) {
      full = full && puzzle.givens[cell];
      (coefficient > 0 ? left : right) += std::abs(coefficient) * puzzle.givens[cell].value_or(0);
    }
    if (!full || left == right) continue;
    return unsolvable_because(
        "relation-broken",
        fmt::format("Every solution has {}, which is the lines {}. But the givens make the left "
                    "side {} and the right side {}.",
                    relation_text(relation, *puzzle.sum), derivation_text(relation, system.lines),
                    left, right));
  }
  return std::nullopt;
}

// A row for each open line: its empty cells, what it misses and, if asked, a record of the lines.
Tableau open_equations(const MagicPuzzle& puzzle, const Remainder& remainder,
                       const std::vector<int>& open_lines, bool recorded) {
  std::vector<int> empty_cells;
  for (int cell = 0; cell < puzzle.givens.size(); ++cell) {
    if (!puzzle.givens[cell]) empty_cells.push_back(cell);
  }
  const int rows = static_cast<int>(open_lines.size());
  const int unknowns = static_cast<int>(empty_cells.size());
  Tableau tableau(rows, unknowns, recorded ? 1 + rows : 1);
  for (int row = 0; row < rows; ++row) {
    for (const int cell : remainder.lines[open_lines[row]]) {
      if (puzzle.givens[cell]) continue;
      const auto place = std::lower_bound(empty_cells.begin(), empty_cells.end(), cell);
      tableau.at(row, static_cast<int>(place - empty_cells.begin())) = 1;
    }
    tableau.at(row, unknowns) = remainder.missing[open_lines[row]];
    if (recorded) tableau.at(row, unknowns + 1 + row) = 1;
  }
  tableau.reduce();
  return tableau;
}

// Of the rows that say that 0 is something else, the one made of the fewest lines.
std::optional<int> absurd_row(const Tableau& tableau, int unknowns) {
  std::optional<int> best;
  std::int64_t fewest = 0;
  for (int row = 0; row < tableau.row_count(); ++row) {
    if (tableau.solved_for(row) != Tableau::kNone || tableau.at(row, unknowns) == 0) continue;
    const auto record = tableau.row(row).subspan(unknowns + 1);
    const std::int64_t lines = std::ssize(record) - std::count(record.begin(), record.end(), 0);
    if (best && lines >= fewest) continue;
    best = row;
    fewest = lines;
  }
  return best;
}

Result lines_disagree(std::span<const std::int64_t> weights, const std::vector<int>& open_lines,
                      const Remainder& remainder) {
  std::array<std::vector<std::string>, 2> names;
  std::array<Wide, 2> missing{};
  for (int row = 0; row < weights.size(); ++row) {
    if (weights[row] == 0) continue;
    const int side = weights[row] > 0 ? 0 : 1;
    const std::int64_t times = std::abs(weights[row]);
    names[side].push_back(line_text(remainder.lines[open_lines[row]]) +
                          (times == 1 ? "" : fmt::format(" ({} times)", times)));
    missing[side] += Wide{times} * remainder.missing[open_lines[row]];
  }
  return unsolvable_because(
      "relation-broken",
      fmt::format("The empty cells on {} are the same as those on {}, each as often. But the "
                  "givens leave {} to make up on the former, and {} on the latter.",
                  text::listed(names[0]), text::listed(names[1]), missing[0], missing[1]));
}

}  // namespace

std::optional<Result> refute_by_givens(const MagicPuzzle& puzzle, Remainder& remainder) {
  if (auto result = refute_by_values(puzzle, remainder.unused)) return result;
  remainder.lines = board::magic_lines(puzzle.order);
  for (const board::Line& line : remainder.lines) {
    Value total = 0;
    int empty = 0;
    for (const int cell : line) {
      total += puzzle.givens[cell].value_or(0);
      empty += puzzle.givens[cell] ? 0 : 1;
    }
    if (empty == 0 && total != puzzle.sum) {
      return unsolvable_because(
          "line-off", fmt::format("The line {} is full and totals {}, not {}.", line_text(line),
                                  total, *puzzle.sum));
    }
    remainder.missing.push_back(*puzzle.sum - total);
    remainder.empty_counts.push_back(empty);
  }
  const ValuePool pool(remainder.unused);
  for (int line = 0; line < remainder.lines.size(); ++line) {
    if (auto result = refute_by_open_line(remainder, line, *puzzle.sum, pool)) return result;
  }
  return std::nullopt;
}

std::optional<Result> refute_by_relation(const MagicPuzzle& puzzle, const Remainder& remainder) {
  std::vector<int> open_lines;
  for (int line = 0; line < remainder.lines.size(); ++line) {
    if (remainder.empty_counts[line] > 0) open_lines.push_back(line);
  }
  const auto rows = static_cast<std::int64_t>(open_lines.size());
  const int unknowns = static_cast<int>(remainder.unused.size());
  if (rows * rows * unknowns > kMostEliminationWork) return std::nullopt;
  try {
    if (!absurd_row(open_equations(puzzle, remainder, open_lines, false), unknowns)) return {};
    if (puzzle.order <= kLargestOrderWithShortRelations) {
      if (auto result = refute_by_short_relation(puzzle)) return result;
    }
    const Tableau recorded = open_equations(puzzle, remainder, open_lines, true);
    const auto row = recorded.row(*absurd_row(recorded, unknowns));
    return lines_disagree(row.subspan(unknowns + 1), open_lines, remainder);
  } catch (const InputError&) {
    return std::nullopt;  // numbers of more than 62 bits would make no proof for a person
  }
}

}  // namespace sixfold::magic
