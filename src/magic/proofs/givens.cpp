// Givens that contradict the values, a line, or a relation among the lines.
#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cstdlib>

#include "magic/model.hpp"
#include "magic/proofs/refutations.hpp"
#include "text/words.hpp"

namespace sixfold::magic {
namespace {

std::optional<Proof> refute_by_values(const board::Figure& figure, const MagicPuzzle& puzzle) {
  std::vector<bool> used(puzzle.values.size());
  for (int cell = 0; cell < puzzle.givens.size(); ++cell) {
    if (!puzzle.givens[cell]) continue;
    const Value given = *puzzle.givens[cell];
    const int rank = rank_among(puzzle.values, given);
    if (rank == kAbsent) {
      return Proof{"given-not-a-value",
                   fmt::format("Cell {} holds {}, which is not one of the values.",
                               figure.cell_name(cell), given)};
    }
    if (used[rank]) {
      const auto first = std::find(puzzle.givens.begin(), puzzle.givens.end(), given);
      return Proof{"given-repeated",
                   fmt::format("Cells {} and {} both hold {}, but each value is used once.",
                               figure.cell_name(first - puzzle.givens.begin()),
                               figure.cell_name(cell), given)};
    }
    used[rank] = true;
  }
  return std::nullopt;
}

std::optional<Proof> refute_by_open_line(const Remainder& remainder, int line, Value sum,
                                         const PrefixSums& unused) {
  const int empty = static_cast<int>(remainder.equations.lines[line].slots.size());
  const Value missing = remainder.equations.lines[line].total;
  const auto because = [&](const std::string& obstacle, Value excess = 0) {
    return Proof{
        "line-out-of-reach",
        fmt::format("To total {}, the line {} needs {} from its {}, but {}.",
                    remainder.figure.line_total(line, sum), line_text(remainder.figure, line),
                    missing, empty == 1 ? "empty cell" : text::counted(empty, "empty cell"),
                    obstacle),
        weights_for(line), excess};
  };
  if (empty == 1) {
    if (rank_among(remainder.unused, missing) != kAbsent) return {};
    return because("that is not one of the unused values");
  }
  const Value least = unused.total(0, empty);
  const Value most = unused.total(unused.size() - empty, empty);
  if (missing < least)
    return because(fmt::format("the least unused values total {}", least), missing - least);
  if (missing > most)
    return because(fmt::format("the greatest unused values total {}", most), missing - most);
  return std::nullopt;
}

std::optional<Proof> refute_by_short_relation(const board::Figure& figure,
                                              const MagicPuzzle& puzzle) {
  for (const Relation& relation : short_relations(figure)) {
    Value left = 0;
    Value right = figure.total_of(relation.target(), *puzzle.sum);
    bool full = true;
    for (const auto [cell, coefficient] : relation.terms) {
      full = full && puzzle.givens[cell];
      (coefficient > 0 ? left : right) += std::abs(coefficient) * puzzle.givens[cell].value_or(0);
    }
    if (!full || left == right) continue;
    LineWeights weights(figure.line_count());
    for (const int line : relation.added) ++weights[line];
    for (const int line : relation.subtracted) --weights[line];
    return Proof{
        "relation-broken",
        fmt::format("Every solution has {}, which is the lines {}. But the givens make the left "
                    "side {} and the right side {}.",
                    relation_text(figure, relation, puzzle.sum), derivation_text(figure, relation),
                    left, right),
        weights};
  }
  return std::nullopt;
}

// What the added lines still need, and what the subtracted ones do.
std::array<Wide, 2> needs_of_sides(const LineWeights& weights, const Equations& equations) {
  std::array<Wide, 2> needs{};
  for (int line = 0; line < weights.size(); ++line) {
    needs[weights[line] > 0 ? 0 : 1] += Wide{std::abs(weights[line])} * equations.lines[line].total;
  }
  return needs;
}

// From the redundancy of the fewest lines whose sides have different needs. There must be one.
Proof lines_disagree(const Remainder& remainder) {
  const Equations& equations = remainder.equations;
  std::vector<LineWeights> broken = redundancies_of(
      equations.lines, reduced(equations.lines, equations.slot_count(), Carried::record));
  std::erase_if(broken, [&](const LineWeights& weights) {
    const auto [former, latter] = needs_of_sides(weights, equations);
    return former == latter;
  });
  const LineWeights& weights =
      *std::max_element(broken.begin(), broken.end(), [](const auto& left, const auto& right) {
        return std::count(left.begin(), left.end(), 0) < std::count(right.begin(), right.end(), 0);
      });
  std::array<std::vector<std::string>, 2> names;
  for (int line = 0; line < weights.size(); ++line) {
    const std::int64_t times = std::abs(weights[line]);
    if (times == 0) continue;
    names[weights[line] > 0 ? 0 : 1].push_back(
        line_text(remainder.figure, line) + (times == 1 ? "" : fmt::format(" ({} times)", times)));
  }
  const auto [former, latter] = needs_of_sides(weights, equations);
  return {"relation-broken",
          fmt::format("The empty cells on {} are the same as those on {}, each as often. But the "
                      "{} leave {} to make up on the former, and {} on the latter.",
                      text::listed(names[0]), text::listed(names[1]),
                      has_givens(remainder.puzzle) ? "givens" : "sums", former, latter),
          weights};
}

}  // namespace

std::optional<Proof> refute_by_givens(Remainder& remainder) {
  const MagicPuzzle& puzzle = remainder.puzzle;
  if (auto result = refute_by_values(remainder.figure, puzzle)) return result;
  remainder.unused = unused_values(puzzle);
  const Value sum = puzzle.sum.value_or(0);
  remainder.equations = equations_of(remainder.figure, puzzle.givens, sum);
  std::vector<Equation>& lines = remainder.equations.lines;
  for (int line = 0; line < lines.size(); ++line) {
    if (!puzzle.sum && remainder.figure.target(line).parts != 0) lines[line] = {};
    if (!lines[line].slots.empty() || lines[line].total == 0) continue;
    const Value wanted = remainder.figure.line_total(line, sum);
    return Proof{"line-off",
                 fmt::format("The line {} is full and totals {}, not {}.",
                             line_text(remainder.figure, line), wanted - lines[line].total, wanted),
                 weights_for(line), lines[line].total};
  }
  const PrefixSums unused(remainder.unused);
  for (int line = 0; line < lines.size(); ++line) {
    if (auto result = refute_by_open_line(remainder, line, sum, unused)) return result;
  }
  return std::nullopt;
}

std::optional<Proof> refute_by_relation(const Remainder& remainder) try {
  const std::vector<Equation>& lines = remainder.equations.lines;
  const int slots = remainder.equations.slot_count();
  if (!is_quick_to_reduce(lines, slots)) return std::nullopt;
  if (!is_inconsistent(reduced(lines, slots, Carried::totals))) return std::nullopt;
  if (remainder.puzzle.sum && remainder.figure.cell_count <= kMostCellsToEliminate) {
    if (auto result = refute_by_short_relation(remainder.figure, remainder.puzzle)) return result;
  }
  return lines_disagree(remainder);
} catch (const InputError&) {
  return std::nullopt;  // numbers of more than 62 bits would make no proof for a person
}

}  // namespace sixfold::magic
