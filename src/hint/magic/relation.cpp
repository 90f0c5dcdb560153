// The rule `relation`: lines are added and subtracted until one empty cell is left. The board's
// short relations come first, and then one derived for the cells that are empty now.
#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>
#include <numeric>

#include "hint/magic/position.hpp"
#include "magic/algebra/tableau.hpp"
#include "text/words.hpp"

namespace sixfold::design {
namespace {

// With more empty cells than this, the lines settle one only by a short relation.
constexpr int kMostEmptyCellsToEliminate = 120;
// A person would sooner make a trial than add up more lines than this.
constexpr std::int64_t kMostLinesInRelation = 8;

using Weights = std::vector<std::int64_t>;  // how often each line is added

std::optional<Deduction> apply_relation(const MagicPosition& position,
                                        const magic::Relation& relation) {
  std::optional<magic::Term> unknown;
  Value rest = relation.multiple * position.sum();
  std::vector<int> about;
  for (const magic::Term term : relation.terms) {
    if (position.is_empty(term.cell)) {
      if (unknown) return std::nullopt;
      unknown = term;
    } else {
      rest -= term.coefficient * position.value(position.picture()[term.cell]);
      about.push_back(term.cell);
    }
  }
  if (!unknown || rest % unknown->coefficient != 0) return std::nullopt;
  const Value number = rest / unknown->coefficient;
  if (!position.is_unused(number)) return std::nullopt;
  std::vector<std::string> known;
  known.reserve(about.size());
  for (const int cell : about) {
    known.push_back(
        fmt::format("{} = {}", text::letters(cell), position.value(position.picture()[cell])));
  }
  std::string reason =
      fmt::format("Every solution has {}: each line adds up to {}, and all else cancels in {}.",
                  magic::relation_text(relation, position.sum()), position.sum(),
                  magic::derivation_text(relation, position.lines()));
  if (!known.empty()) reason += fmt::format(" Here {}.", text::listed(known));
  return Deduction{unknown->cell, position.rank_of(number), Rule::relation, reason, about};
}

std::int64_t weight_of(const Weights& weights) {
  std::int64_t total = 0;
  for (const std::int64_t weight : weights) total += std::abs(weight);
  return total;
}

// Adds and subtracts weights that cancel in every empty cell, for as long as that saves lines.
void lighten(Weights& weights, const std::vector<Weights>& idle) {
  for (bool improved = true; improved;) {
    improved = false;
    for (const Weights& other : idle) {
      if (&other == &weights) continue;
      for (const int sign : {1, -1}) {
        std::int64_t saving = 0;
        for (int line = 0; line < weights.size(); ++line) {
          saving += std::abs(weights[line]) - std::abs(weights[line] + sign * other[line]);
        }
        if (saving <= 0) continue;
        for (int line = 0; line < weights.size(); ++line) weights[line] += sign * other[line];
        improved = true;
      }
    }
  }
}

magic::Relation weighted_lines(const MagicPosition& position, const Weights& weights) {
  magic::Relation relation;
  std::vector<int> coefficients(position.cell_count());
  const int sign = std::accumulate(weights.begin(), weights.end(), std::int64_t{0}) < 0 ? -1 : 1;
  for (int line = 0; line < weights.size(); ++line) {
    const int weight = sign * static_cast<int>(weights[line]);
    std::vector<int>& side = weight > 0 ? relation.added : relation.subtracted;
    side.insert(side.end(), std::abs(weight), line);
    relation.multiple += weight;
    for (const int cell : position.lines()[line]) coefficients[cell] += weight;
  }
  for (int cell = 0; cell < position.cell_count(); ++cell) {
    if (coefficients[cell] != 0) relation.terms.push_back({cell, coefficients[cell]});
  }
  return relation;
}

// After full elimination, a cell is settled by the lines exactly if some row holds it alone.
std::optional<magic::Relation> derive_relation(const MagicPosition& position) {
  const int empty = position.cell_count() - position.filled_count();
  if (empty > kMostEmptyCellsToEliminate) return std::nullopt;
  const int lines = static_cast<int>(position.lines().size());
  magic::Tableau tableau(lines, empty, lines);
  for (int cell = 0, column = 0; cell < position.cell_count(); ++cell) {
    if (!position.is_empty(cell)) continue;
    for (const int line : position.lines_of(cell)) tableau.at(line, column) = 1;
    ++column;
  }
  for (int line = 0; line < lines; ++line) tableau.at(line, empty + line) = 1;
  tableau.reduce();

  std::vector<Weights> idle;
  std::vector<Weights> settling;
  for (int row = 0; row < lines; ++row) {
    const auto entries = tableau.row(row);
    const auto unknowns = empty - std::count(entries.begin(), entries.begin() + empty, 0);
    if (unknowns > 1) continue;
    (unknowns == 0 ? idle : settling).emplace_back(entries.begin() + empty, entries.end());
  }
  if (settling.empty()) return std::nullopt;
  for (Weights& weights : idle) lighten(weights, idle);
  for (Weights& weights : settling) lighten(weights, idle);
  const Weights& best = *std::min_element(
      settling.begin(), settling.end(),
      [](const Weights& left, const Weights& right) { return weight_of(left) < weight_of(right); });
  if (weight_of(best) > kMostLinesInRelation) return std::nullopt;
  return weighted_lines(position, best);
}

}  // namespace

std::optional<Deduction> find_relation(MagicPosition& position) {
  for (const magic::Relation& relation : position.short_relations()) {
    if (auto found = apply_relation(position, relation)) return found;
  }
  const auto derived = derive_relation(position);
  return derived ? apply_relation(position, *derived) : std::nullopt;
}

}  // namespace sixfold::design
