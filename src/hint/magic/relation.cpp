// The rule `relation`: lines are added and subtracted until one empty cell is left. The board's
// short relations come first, and then one derived for the cells that are empty now.
#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>
#include <set>

#include "hint/magic/position.hpp"
#include "text/words.hpp"

namespace sixfold::hinting {
namespace {

// With more empty cells than this, the lines settle one only by a short relation.
constexpr int kMostEmptyCellsToEliminate = 120;
// A person would sooner make a trial than add up more lines than this.
constexpr std::int64_t kMostLinesInRelation = 8;

// "each line adds up to 38", and then the totals of any other lines that the relation uses.
std::string premise_text(const MagicPosition& position, const magic::Relation& relation) {
  const board::Figure& figure = position.summed_figure();
  std::set<int> lines(relation.added.begin(), relation.added.end());
  lines.insert(relation.subtracted.begin(), relation.subtracted.end());
  const bool has_common =
      std::erase_if(lines, [&](int line) { return figure.is_common(line); }) > 0;
  std::vector<std::string> premises;
  for (const int line : lines) {
    premises.push_back(
        fmt::format("{} = {}", magic::line_text(figure, line),
                    magic::target_text(figure, figure.target(line), position.sum())));
  }
  if (has_common) {
    premises.push_back(
        fmt::format("each {}line adds up to {}", lines.empty() ? "" : "other ",
                    position.sum() ? std::to_string(*position.sum()) : "the same sum"));
  }
  return text::joined(premises, ", ");
}

int line_count(const magic::Relation& relation) {
  return static_cast<int>(relation.added.size() + relation.subtracted.size());
}

std::optional<Deduction> apply_relation(const MagicPosition& position,
                                        const magic::Relation& relation) {
  if (!position.sum() && relation.multiple != 0) return std::nullopt;
  const board::Figure& figure = position.summed_figure();
  const MagicPosition::OpenRelation left = position.open_part(relation);
  if (left.terms.size() != 1 || left.total % left.terms[0].coefficient != 0) return std::nullopt;
  const int cell = left.terms[0].cell;
  const Value number = left.total / left.terms[0].coefficient;
  if (!position.is_unused(number)) return std::nullopt;
  std::vector<std::string> known;
  std::vector<int> about;
  for (const magic::Term term : relation.terms) {
    if (term.cell == cell) continue;
    about.push_back(term.cell);
    known.push_back(position.fill_text(position.at(term.cell)));
  }
  std::string reason =
      fmt::format("Every solution has {}: {}, and all else cancels in {}.",
                  magic::relation_text(figure, relation, position.sum()),
                  premise_text(position, relation), magic::derivation_text(figure, relation));
  if (!known.empty()) reason += fmt::format(" Here {}.", text::listed(known));
  const std::string where = fmt::format("Look at {}, and add and subtract {} lines.",
                                        position.cell_text(cell), line_count(relation));
  return Deduction{cell,  position.rank_of(number), Rule::relation, where, reason,
                   about, line_count(relation)};
}

// After full elimination, a cell is settled by the lines exactly if some row holds it alone.
std::optional<magic::Relation> derive_relation(const MagicPosition& position) {
  const int empty = position.cell_count() - position.filled_count();
  if (empty > kMostEmptyCellsToEliminate) return std::nullopt;
  const board::Figure& figure = position.summed_figure();
  auto lines = magic::equations_of(figure, position.entries()).lines;
  // A sum that is not known is one more unknown, which has to cancel too.
  for (int line = 0; !position.sum() && line < lines.size(); ++line) {
    if (figure.is_common(line)) {
      lines[line].slots.push_back(empty);
    } else if (figure.target(line).parts != 0) {
      lines[line] = {};
    }
  }
  const int unknowns = empty + (position.sum() ? 0 : 1);
  if (!magic::is_quick_to_reduce(lines, unknowns)) return std::nullopt;
  const magic::Tableau tableau = magic::reduced(lines, unknowns, magic::Carried::record);
  std::vector<magic::LineWeights> settling;
  for (int row = 0; row < tableau.row_count(); ++row) {
    if (!tableau.has_one_unknown(row) || tableau.solved_for(row) == empty) continue;
    settling.push_back(magic::weights_of(lines, tableau, row));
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
  return magic::relation_of(figure, best);
}

int factor_of(const magic::Relation& relation, int cell) {
  const auto term = std::find_if(relation.terms.begin(), relation.terms.end(),
                                 [&](magic::Term each) { return each.cell == cell; });
  return term == relation.terms.end() ? 0 : term->coefficient;
}

// The short relations that hold the cell; and on an empty figure, where nothing else helps, the
// sums of two in which it counts double.
std::vector<magic::Relation> relations_about(MagicPosition& position, int cell) {
  constexpr std::size_t kMostToCombine = 30;
  std::vector<magic::Relation> relations = position.short_relations();
  std::erase_if(relations, [&](const magic::Relation& each) { return factor_of(each, cell) == 0; });
  const std::size_t count =
      position.filled_count() > 1 ? 0 : std::min(relations.size(), kMostToCombine);
  for (std::size_t first = 0; first < count; ++first) {
    for (std::size_t second = 0; second < first; ++second) {
      magic::LineWeights weights(position.summed_figure().line_count());
      for (const std::size_t index : {first, second}) {
        const int sign = factor_of(relations[index], cell) > 0 ? 1 : -1;
        for (const int line : relations[index].added) weights[line] += sign;
        for (const int line : relations[index].subtracted) weights[line] -= sign;
      }
      relations.push_back(magic::relation_of(position.summed_figure(), weights));
    }
  }
  return relations;
}

// By how much the unused numbers miss it at best. Its total is least with the small numbers on the
// large factors, and the large numbers on the factors below zero.
Value shortfall(const MagicPosition& position, const magic::Relation& relation) {
  const MagicPosition::OpenRelation left = position.open_part(relation);
  std::vector<int> factors;
  for (const magic::Term term : left.terms) factors.push_back(term.coefficient);
  std::sort(factors.rbegin(), factors.rend());
  Value least = 0;
  Value most = 0;
  const std::vector<int>& ranks = position.unused();
  for (int index = 0; index < factors.size(); ++index) {
    const auto place = index + (factors[index] > 0 ? 0 : ranks.size() - factors.size());
    least += factors[index] * position.value(ranks[place]);
    most += factors[index] * position.value(ranks[ranks.size() - 1 - place]);
  }
  const bool needs_missing_number =
      factors.size() == 1 &&
      (left.total % factors[0] != 0 || !position.is_unused(left.total / factors[0]));
  return std::max({least - left.total, left.total - most, Value{needs_missing_number ? 1 : 0}});
}

}  // namespace

std::optional<Deduction> find_relation(MagicPosition& position, int most_lines) {
  for (const magic::Relation& relation : position.short_relations()) {
    if (line_count(relation) > most_lines) continue;
    if (auto found = apply_relation(position, relation)) return found;
  }
  const auto derived = derive_relation(position);
  return derived && line_count(*derived) <= most_lines ? apply_relation(position, *derived)
                                                       : std::nullopt;
}

// The relation that is missed by the most is likely to rule out the neighbouring numbers too.
std::optional<std::string> unreachable_relation(MagicPosition& position, int cell) {
  if (!position.sum()) return std::nullopt;
  std::optional<magic::Relation> best;
  double most = 0;
  for (magic::Relation& relation : relations_about(position, cell)) {
    const double missed =
        static_cast<double>(shortfall(position, relation)) / std::abs(factor_of(relation, cell));
    if (missed <= most) continue;
    most = missed;
    best = std::move(relation);
  }
  if (!best) return std::nullopt;
  const board::Figure& figure = position.summed_figure();
  return fmt::format("every solution has {}, by {}, and the unused numbers cannot give that",
                     magic::relation_text(figure, *best, position.sum()),
                     magic::derivation_text(figure, *best));
}

}  // namespace sixfold::hinting
