// Derives the short relations. A relation is a weight for each line, and they come three ways:
// from two shortest lines that cross; from the whole board less as many shortest lines as do not
// meet; and, on small boards, from the rows that turn up as the line equations are solved for one
// set of cells after another.
#include "magic/algebra/relations.hpp"

#include <algorithm>
#include <cstdlib>
#include <map>
#include <numeric>
#include <set>

#include "board/figure_symmetries.hpp"
#include "search/random.hpp"

namespace sixfold::magic {
namespace {

// More cells than this on one side of an equation are no help to a person.
constexpr int kLargestRegion = 10;
constexpr int kPivotsPerFreeCellSquared = 6;
constexpr int kMostLinesAdded = 200;
constexpr int kMostLinesToEliminate = 100;
// But for a hexagon's, whose shortest lines are few.
constexpr int kLongestCrossingLine = 5;

void negate(Relation& relation) {
  std::swap(relation.added, relation.subtracted);
  relation.multiple = -relation.multiple;
  relation.constant = -relation.constant;
  for (Term& term : relation.terms) term.coefficient = -term.coefficient;
}

// In lowest terms. Where the multiple leaves the sign open, the fewer cells go on the left, or else
// the first cell does.
Relation simplified(Relation relation) {
  if (relation.terms.empty()) return relation;
  int balance = 0;
  relation.divisor = relation.multiple;
  for (const Term& term : relation.terms) {
    relation.divisor = std::gcd(relation.divisor, term.coefficient);
    balance += term.coefficient > 0 ? 1 : -1;
  }
  relation.divisor = static_cast<int>(std::gcd<Value>(relation.divisor, relation.constant));
  relation.constant /= relation.divisor;
  relation.multiple /= relation.divisor;
  for (Term& term : relation.terms) term.coefficient /= relation.divisor;
  const bool one_sided = std::abs(balance) == relation.terms.size();
  const bool reversed = balance == 0 || one_sided ? relation.terms[0].coefficient < 0 : balance > 0;
  if (relation.multiple == 0 && reversed) negate(relation);
  return relation;
}

board::Line cells_of(const Relation& relation) {
  board::Line cells;
  for (const Term& term : relation.terms) cells.push_back(term.cell);
  return cells;
}

// Gathers families of relations, each once.
class RelationList {
 public:
  explicit RelationList(const board::Figure& figure) : figure_(figure) {
    std::map<std::pair<board::Line, board::Target>, int> line_at;
    std::vector<int>& unmoved = line_images_.emplace_back();
    for (int line = 0; line < figure.lines().size(); ++line) {
      line_at[{figure.lines()[line], figure.target(line)}] = line;
      unmoved.push_back(line);
    }
    const board::FigureSymmetries symmetries(figure, {});
    for (int move = 0; symmetries.is_listed() && move < symmetries.moves().size(); ++move) {
      std::vector<int>& images = line_images_.emplace_back();
      for (board::Line line : figure.lines()) {
        for (int& cell : line) cell = symmetries.moves()[move][cell];
        std::sort(line.begin(), line.end());
        images.push_back(line_at.at({line, figure.target(static_cast<int>(images.size()))}));
      }
    }
    seen_.insert(figure.lines().begin(), figure.lines().end());
  }

  void add_family(const LineWeights& weights) {
    if (lines_used(weights) > kMostLinesAdded) return;
    if (!is_new(cells_of(relation_of(figure_, weights)))) return;
    std::map<board::Line, Relation> images;
    for (const std::vector<int>& line_image : line_images_) {
      LineWeights moved(weights.size());
      for (int line = 0; line < weights.size(); ++line) moved[line_image[line]] += weights[line];
      const Relation image = simplified(relation_of(figure_, moved));
      images.emplace(cells_of(image), image);
    }
    const board::Line& first = images.begin()->first;
    std::vector<Relation>& family = families_[{first.size(), first}];
    for (const auto& [cells, image] : images) {
      seen_.insert(cells);
      family.push_back(image);
    }
  }

  bool is_new(const board::Line& cells) const { return !cells.empty() && !seen_.contains(cells); }

  std::vector<Relation> sorted() {
    std::vector<Relation> all;
    for (auto& [key, relations] : families_) {
      const int family = all.empty() ? 0 : all.back().family + 1;
      for (Relation& relation : relations) all.emplace_back(std::move(relation)).family = family;
    }
    return all;
  }

 private:
  const board::Figure& figure_;
  std::vector<std::vector<int>> line_images_;  // under each symmetry
  std::set<board::Line> seen_;
  // By the number of cells in the first of each, and then by those cells.
  std::map<std::pair<std::size_t, board::Line>, std::vector<Relation>> families_;
};

bool lines_meet(const board::Line& one, const board::Line& other) {
  return std::find_first_of(one.begin(), one.end(), other.begin(), other.end()) != one.end();
}

std::vector<int> shortest_lines(const board::Figure& figure) {
  const std::vector<board::Line>& lines = figure.lines();
  std::vector<int> shortest;
  for (int line = 0; line < lines.size(); ++line) {
    if (!shortest.empty() && lines[line].size() < lines[shortest[0]].size()) shortest.clear();
    if (shortest.empty() || lines[line].size() == lines[shortest[0]].size())
      shortest.push_back(line);
  }
  return shortest;
}

void add_crossings(const board::Figure& figure, RelationList& list) {
  const std::vector<int> shortest = shortest_lines(figure);
  if (!figure.hexagon_order && figure.lines()[shortest[0]].size() > kLongestCrossingLine) return;
  for (const int one : shortest) {
    for (const int other : shortest) {
      if (one >= other || !lines_meet(figure.lines()[one], figure.lines()[other])) continue;
      LineWeights weights(figure.lines().size());
      weights[one] = 1;
      weights[other] = -1;
      list.add_family(weights);
    }
  }
}

// Of these lines, each that meets none taken before it.
std::vector<int> apart(const board::Figure& figure, const std::vector<int>& lines) {
  std::vector<int> taken;
  for (const int line : lines) {
    const auto meets = [&](int other) {
      return lines_meet(figure.lines()[line], figure.lines()[other]);
    };
    if (std::none_of(taken.begin(), taken.end(), meets)) taken.push_back(line);
  }
  return taken;
}

void add_trimmed_board(const board::Figure& figure, RelationList& list) {
  std::vector<int> all(figure.lines().size());
  std::iota(all.begin(), all.end(), 0);
  LineWeights weights(all.size());
  for (const int line : apart(figure, all)) ++weights[line];

  std::vector<int> shortest = shortest_lines(figure);
  std::vector<int> most;
  for (std::size_t turn = 0; turn < shortest.size(); ++turn) {
    std::vector<int> taken = apart(figure, shortest);
    if (taken.size() > most.size()) most = std::move(taken);
    std::rotate(shortest.begin(), shortest.begin() + 1, shortest.end());
  }
  for (const int line : most) --weights[line];
  if (relation_of(figure, weights).terms.size() <= kLargestRegion) list.add_family(weights);
}

// Small combinations of these redundancies, each with its negative.
std::vector<LineWeights> combinations_of(const std::vector<LineWeights>& basis, std::size_t lines) {
  constexpr int kReach = 2;
  constexpr std::size_t kEnough = 500;
  std::set<LineWeights> all{LineWeights(lines)};
  for (const LineWeights& basic : basis) {
    if (all.size() >= kEnough) break;
    for (const LineWeights& known : std::set(all)) {
      for (int times = -kReach; times <= kReach; ++times) {
        LineWeights sum = known;
        for (int line = 0; line < sum.size(); ++line) sum[line] += times * basic[line];
        all.insert(sum);
      }
    }
  }
  return {all.begin(), all.end()};
}

// The row's cells if it is short: all its coefficients are of one size, and it is either a region
// or no longer than the difference of two shortest lines. Otherwise none.
board::Line cells_if_short(std::span<const std::int64_t> coefficients, int shortest_line) {
  int terms = 0;
  std::int64_t last = 0;
  bool region = true;
  for (const std::int64_t coefficient : coefficients) {
    if (coefficient == 0) continue;
    if (last != 0 && std::abs(coefficient) != std::abs(last)) return {};
    region = region && coefficient != -last;
    last = coefficient;
    ++terms;
  }
  if (terms > (region ? kLargestRegion : 2 * shortest_line - 2)) return {};
  board::Line cells;
  for (int cell = 0; cell < coefficients.size(); ++cell) {
    if (coefficients[cell] != 0) cells.push_back(cell);
  }
  return cells;
}

void add_eliminated(const board::Figure& figure, RelationList& list) {
  const std::vector<Equation> lines = equations_of(figure).lines;
  Tableau tableau = reduced(lines, figure.cell_count, Carried::record);
  const int free_cells = tableau.free_count();
  const std::vector<LineWeights> redundancies =
      combinations_of(redundancies_of(lines, tableau), lines.size());
  const int shortest = static_cast<int>(figure.lines()[shortest_lines(figure).front()].size());
  search::Random random(0);
  for (int pivots = 0; pivots < kPivotsPerFreeCellSquared * free_cells * free_cells;) {
    const int pivot_row = random.below(tableau.row_count());
    const int cell = random.below(figure.cell_count);
    if (tableau.at(pivot_row, cell) == 0) continue;
    tableau.pivot(pivot_row, cell);
    ++pivots;
    for (int row = 0; row < tableau.row_count(); ++row) {
      if (!list.is_new(cells_if_short(tableau.row(row).first(figure.cell_count), shortest))) {
        continue;
      }
      LineWeights weights = weights_of(lines, tableau, row);
      shorten(weights, redundancies, {1});
      list.add_family(weights);
    }
  }
}

}  // namespace

Relation relation_of(const board::Figure& figure, const LineWeights& weights) {
  Relation relation;
  std::map<int, int> coefficients;
  for (int line = 0; line < weights.size(); ++line) {
    const int weight = static_cast<int>(weights[line]);
    if (weight == 0) continue;
    std::vector<int>& side = weight > 0 ? relation.added : relation.subtracted;
    side.insert(side.end(), std::abs(weight), line);
    relation.multiple += weight * figure.target(line).parts;
    relation.constant += weight * figure.target(line).fixed;
    for (const int cell : figure.lines()[line]) coefficients[cell] += weight;
  }
  for (const auto& [cell, coefficient] : coefficients) {
    if (coefficient != 0) relation.terms.push_back({cell, coefficient});
  }
  const auto has_sign = [&](int sign) {
    return std::any_of(relation.terms.begin(), relation.terms.end(),
                       [&](Term term) { return term.coefficient * sign > 0; });
  };
  if (has_sign(1) == has_sign(-1) ? relation.multiple < 0 : has_sign(-1)) negate(relation);
  return relation;
}

std::optional<int> free_cell_count(const board::Figure& figure) try {
  if (figure.rank) return figure.cell_count - *figure.rank;
  const std::vector<Equation> lines = equations_of(figure).lines;
  if (!figure.is_own && !is_quick_to_reduce(lines, figure.cell_count)) return std::nullopt;
  return reduced(lines, figure.cell_count, Carried::totals).free_count();
} catch (const InputError&) {
  return std::nullopt;
}

std::vector<Relation> short_relations(const board::Figure& figure) {
  if (!figure.hexagon_order && figure.line_count() > kMostLinesToEliminate) return {};
  RelationList list(figure);
  add_crossings(figure, list);
  if (figure.cell_count <= kMostCellsToEliminate) {
    add_trimmed_board(figure, list);
    try {
      add_eliminated(figure, list);
    } catch (const InputError&) {  // NOLINT(bugprone-empty-catch): such rows are far from short
    }
  }
  return list.sorted();
}

}  // namespace sixfold::magic
