// The rule `relation`: lines are added and subtracted until one empty cell is left. The board's
// short relations come first, and then one derived for the cells that are empty now.
#include <fmt/core.h>

#include <algorithm>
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
        fmt::format("{} = {}", magic::line_text(figure, figure.lines()[line]),
                    magic::target_text(figure, figure.target(line), position.sum())));
  }
  if (has_common) {
    premises.push_back(
        fmt::format("each {}line adds up to {}", lines.empty() ? "" : "other ",
                    position.sum() ? std::to_string(*position.sum()) : "the same sum"));
  }
  return text::joined(premises, ", ");
}

std::optional<Deduction> apply_relation(const MagicPosition& position,
                                        const magic::Relation& relation) {
  if (!position.sum() && relation.multiple != 0) return std::nullopt;
  const board::Figure& figure = position.summed_figure();
  std::optional<magic::Term> unknown;
  Value rest = figure.total_of(relation.target(), position.sum().value_or(0));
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
      fmt::format("Every solution has {}: {}, and all else cancels in {}.",
                  magic::relation_text(figure, relation, position.sum()),
                  premise_text(position, relation), magic::derivation_text(figure, relation));
  if (!known.empty()) reason += fmt::format(" Here {}.", text::listed(known));
  return Deduction{unknown->cell, position.rank_of(number), Rule::relation, reason, about};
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

}  // namespace

std::optional<Deduction> find_relation(MagicPosition& position) {
  for (const magic::Relation& relation : position.short_relations()) {
    if (auto found = apply_relation(position, relation)) return found;
  }
  const auto derived = derive_relation(position);
  return derived ? apply_relation(position, *derived) : std::nullopt;
}

}  // namespace sixfold::hinting
