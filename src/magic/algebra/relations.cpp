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

#include "magic/algebra/tableau.hpp"
#include "search/random.hpp"

namespace sixfold::magic {
namespace {

using LineWeights = std::vector<int>;

// More cells than this on one side of an equation are no help to a person.
constexpr int kLargestRegion = 10;
// On larger boards, solving for cells gives no row that short.
constexpr int kMostCellsToEliminate = 40;
constexpr int kPivotsPerFreeCellSquared = 6;

int shortest_length(const board::LineSystem& system) {
  std::size_t shortest = system.cell_count;
  for (const board::Line& line : system.lines) shortest = std::min(shortest, line.size());
  return static_cast<int>(shortest);
}

// Each row records, after its coefficients, the lines that it was made from.
Tableau recording_tableau(const board::LineSystem& system) {
  const int lines = static_cast<int>(system.lines.size());
  Tableau tableau(lines, system.cell_count, lines);
  for (int line = 0; line < lines; ++line) {
    for (const int cell : system.lines[line]) tableau.at(line, cell) = 1;
    tableau.at(line, system.cell_count + line) = 1;
  }
  return tableau;
}

int lines_used(const LineWeights& weights) {
  int used = 0;
  for (const int weight : weights) used += std::abs(weight);
  return used;
}

// In lowest terms, with the sign that reads best: a multiple that is not negative, then the fewer
// cells on the left, then the first cell on the left.
Relation relation_of(const board::LineSystem& system, const LineWeights& weights) {
  Relation relation;
  std::map<int, int> coefficients;
  for (int line = 0; line < weights.size(); ++line) {
    if (weights[line] == 0) continue;
    std::vector<int>& side = weights[line] > 0 ? relation.added : relation.subtracted;
    side.insert(side.end(), std::abs(weights[line]), line);
    relation.multiple += weights[line];
    for (const int cell : system.lines[line]) coefficients[cell] += weights[line];
  }
  int common = relation.multiple;
  int balance = 0;
  for (const auto& [cell, coefficient] : coefficients) {
    if (coefficient == 0) continue;
    relation.terms.push_back({cell, coefficient});
    common = std::gcd(common, coefficient);
    balance += coefficient > 0 ? 1 : -1;
  }
  if (relation.terms.empty()) return relation;
  const bool one_sided = std::abs(balance) == relation.terms.size();
  int lead = relation.multiple;
  if (lead == 0) lead = balance == 0 || one_sided ? relation.terms[0].coefficient : -balance;
  relation.divisor = common;
  if (lead < 0) {
    common = -common;
    std::swap(relation.added, relation.subtracted);
  }
  relation.multiple /= common;
  for (Term& term : relation.terms) term.coefficient /= common;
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
  explicit RelationList(const board::LineSystem& system) : system_(system) {
    for (int line = 0; line < system.lines.size(); ++line) {
      line_at_[ends_of(system.lines[line], nullptr)] = line;
    }
  }

  void add_family(const LineWeights& weights) {
    if (!is_new(cells_of(relation_of(system_, weights)))) return;
    std::map<board::Line, Relation> images;
    for (const board::Permutation& symmetry : system_.symmetries) {
      LineWeights moved(weights.size());
      for (int line = 0; line < weights.size(); ++line) {
        if (weights[line] != 0) {
          moved[line_at_.at(ends_of(system_.lines[line], &symmetry))] += weights[line];
        }
      }
      const Relation image = relation_of(system_, moved);
      images.emplace(cells_of(image), image);
    }
    std::vector<Relation>& family = families_.emplace_back();
    for (const auto& [cells, image] : images) {
      seen_.insert(cells);
      family.push_back(image);
    }
  }

  bool is_new(const board::Line& cells) const {
    if (cells.empty() || seen_.contains(cells)) return false;
    const auto line = line_at_.find(ends_of(cells, nullptr));
    return line == line_at_.end() ||
           !std::is_permutation(cells.begin(), cells.end(), system_.lines[line->second].begin(),
                                system_.lines[line->second].end());
  }

  std::vector<Relation> sorted() {
    const auto key = [](const std::vector<Relation>& family) {
      return std::pair(family[0].terms.size(), cells_of(family[0]));
    };
    std::sort(families_.begin(), families_.end(),
              [&](const auto& left, const auto& right) { return key(left) < key(right); });
    std::vector<Relation> all;
    for (int family = 0; family < families_.size(); ++family) {
      for (Relation& relation : families_[family]) {
        relation.family = family;
        all.push_back(std::move(relation));
      }
    }
    return all;
  }

 private:
  // A line is known by its least and greatest cells, as two lines share at most one.
  static std::pair<int, int> ends_of(const board::Line& line, const board::Permutation* moved) {
    std::pair<int, int> ends{INT32_MAX, 0};
    for (const int cell : line) {
      const int image = moved ? (*moved)[cell] : cell;
      ends = {std::min(ends.first, image), std::max(ends.second, image)};
    }
    return ends;
  }

  const board::LineSystem& system_;
  std::map<std::pair<int, int>, int> line_at_;
  std::set<board::Line> seen_;
  std::vector<std::vector<Relation>> families_;
};

bool lines_meet(const board::Line& one, const board::Line& other) {
  return std::find_first_of(one.begin(), one.end(), other.begin(), other.end()) != one.end();
}

std::vector<int> shortest_lines(const board::LineSystem& system) {
  const int length = shortest_length(system);
  std::vector<int> shortest;
  for (int line = 0; line < system.lines.size(); ++line) {
    if (system.lines[line].size() == length) shortest.push_back(line);
  }
  return shortest;
}

void add_crossings(const board::LineSystem& system, RelationList& list) {
  const std::vector<int> shortest = shortest_lines(system);
  for (const int one : shortest) {
    for (const int other : shortest) {
      if (one >= other || !lines_meet(system.lines[one], system.lines[other])) continue;
      LineWeights weights(system.lines.size());
      weights[one] = 1;
      weights[other] = -1;
      list.add_family(weights);
    }
  }
}

// Of these lines, each that meets none taken before it.
std::vector<int> apart(const board::LineSystem& system, const std::vector<int>& lines) {
  std::vector<int> taken;
  for (const int line : lines) {
    const auto meets = [&](int other) {
      return lines_meet(system.lines[line], system.lines[other]);
    };
    if (std::none_of(taken.begin(), taken.end(), meets)) taken.push_back(line);
  }
  return taken;
}

void add_trimmed_board(const board::LineSystem& system, RelationList& list) {
  std::vector<int> all(system.lines.size());
  std::iota(all.begin(), all.end(), 0);
  LineWeights weights(all.size());
  for (const int line : apart(system, all)) ++weights[line];

  std::vector<int> shortest = shortest_lines(system);
  std::vector<int> most;
  for (std::size_t turn = 0; turn < shortest.size(); ++turn) {
    std::vector<int> taken = apart(system, shortest);
    if (taken.size() > most.size()) most = std::move(taken);
    std::rotate(shortest.begin(), shortest.begin() + 1, shortest.end());
  }
  for (const int line : most) --weights[line];
  if (relation_of(system, weights).terms.size() <= kLargestRegion) list.add_family(weights);
}

// The same relation from as few lines as adding redundancies to it can reach.
LineWeights with_fewest_lines(LineWeights weights, const std::set<LineWeights>& redundancies) {
  for (bool improved = true; improved;) {
    improved = false;
    for (const LineWeights& redundancy : redundancies) {
      LineWeights other = weights;
      for (int line = 0; line < other.size(); ++line) other[line] += redundancy[line];
      if (lines_used(other) >= lines_used(weights)) continue;
      weights = std::move(other);
      improved = true;
    }
  }
  return weights;
}

LineWeights recorded_lines(const Tableau& tableau, int row) {
  const auto record = tableau.row(row).last(tableau.row_count());
  return {record.begin(), record.end()};
}

// Weights that cancel in every cell: small combinations of the rows that elimination emptied.
std::set<LineWeights> redundancies_of(const Tableau& tableau) {
  constexpr int kReach = 2;
  constexpr std::size_t kEnough = 500;
  std::set<LineWeights> all{LineWeights(tableau.row_count())};
  for (int row = 0; row < tableau.row_count() && all.size() < kEnough; ++row) {
    if (tableau.solved_for(row) != Tableau::kNone) continue;
    const LineWeights basic = recorded_lines(tableau, row);
    for (const LineWeights& known : std::set(all)) {
      for (int times = -kReach; times <= kReach; ++times) {
        LineWeights sum = known;
        for (int line = 0; line < sum.size(); ++line) sum[line] += times * basic[line];
        all.insert(sum);
      }
    }
  }
  return all;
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

void add_eliminated(const board::LineSystem& system, RelationList& list) {
  Tableau tableau = recording_tableau(system);
  const int free_cells = system.cell_count - tableau.reduce();
  const std::set<LineWeights> redundancies = redundancies_of(tableau);
  const int shortest = shortest_length(system);
  search::Random random(0);
  for (int pivots = 0; pivots < kPivotsPerFreeCellSquared * free_cells * free_cells;) {
    const int pivot_row = random.below(tableau.row_count());
    const int cell = random.below(system.cell_count);
    if (tableau.at(pivot_row, cell) == 0) continue;
    tableau.pivot(pivot_row, cell);
    ++pivots;
    for (int row = 0; row < tableau.row_count(); ++row) {
      if (!list.is_new(cells_if_short(tableau.row(row).first(system.cell_count), shortest))) {
        continue;
      }
      list.add_family(with_fewest_lines(recorded_lines(tableau, row), redundancies));
    }
  }
}

}  // namespace

std::vector<Relation> short_relations(const board::LineSystem& system) {
  RelationList list(system);
  add_crossings(system, list);
  if (system.cell_count <= kMostCellsToEliminate) {
    add_trimmed_board(system, list);
    add_eliminated(system, list);
  }
  return list.sorted();
}

}  // namespace sixfold::magic
