// The rule `relation`: lines are added and subtracted until one empty cell is left. The board's
// short relations come first, and then one derived for the cells that are empty now.
#include <fmt/core.h>

#include <algorithm>

#include "hint/magic/position.hpp"
#include "text/words.hpp"

namespace sixfold::design {
namespace {

// With more empty cells than this, the lines settle one only by a short relation.
constexpr int kMostEmptyCellsToEliminate = 120;
// A person would sooner make a trial than add up more lines than this.
constexpr std::int64_t kMostLinesInRelation = 8;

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
      rest -= term.coefficient * position.value_in(term.cell);
      about.push_back(term.cell);
    }
  }
  if (!unknown || rest % unknown->coefficient != 0) return std::nullopt;
  const Value number = rest / unknown->coefficient;
  if (!position.is_unused(number)) return std::nullopt;
  std::vector<std::string> known;
  for (const int cell : about) {
    known.push_back(fmt::format("{} = {}", position.name(cell), position.value_in(cell)));
  }
  std::string reason =
      fmt::format("Every solution has {}: each line adds up to {}, and all else cancels in {}.",
                  magic::relation_text(position.figure(), relation, position.sum()), position.sum(),
                  magic::derivation_text(position.figure(), relation));
  if (!known.empty()) reason += fmt::format(" Here {}.", text::listed(known));
  return Deduction{unknown->cell, position.rank_of(number), Rule::relation, reason, about};
}

// After full elimination, a cell is settled by the lines exactly if some row holds it alone.
std::optional<magic::Relation> derive_relation(const MagicPosition& position) {
  const int empty = position.cell_count() - position.filled_count();
  if (empty > kMostEmptyCellsToEliminate) return std::nullopt;
  const auto lines = magic::equations_of(position.figure(), position.entries()).lines;
  const magic::Tableau tableau = magic::reduced(lines, empty, magic::Carried::record);
  std::vector<magic::LineWeights> settling;
  for (int row = 0; row < tableau.row_count(); ++row) {
    if (tableau.has_one_unknown(row)) settling.push_back(magic::weights_of(lines, tableau, row));
  }
  if (settling.empty()) return std::nullopt;
  std::vector<magic::LineWeights> redundancies = magic::redundancies_of(lines, tableau);
  for (magic::LineWeights& weights : redundancies) magic::shorten(weights, redundancies);
  for (magic::LineWeights& weights : settling) magic::shorten(weights, redundancies);
  const magic::LineWeights& best =
      *std::min_element(settling.begin(), settling.end(), [](const auto& left, const auto& right) {
        return magic::lines_used(left) < magic::lines_used(right);
      });
  if (magic::lines_used(best) > kMostLinesInRelation) return std::nullopt;
  return magic::relation_of(position.figure(), best);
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
