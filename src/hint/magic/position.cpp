// Keeps each line's need as numbers come and go, and tests what the unused numbers can add up to.
#include "hint/magic/position.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <climits>
#include <utility>

#include "magic/sums.hpp"
#include "text/words.hpp"

namespace sixfold::hinting {

MagicPosition::MagicPosition(MagicPuzzle puzzle)
    : Position(static_cast<int>(puzzle.givens.size()), static_cast<int>(puzzle.values.size())),
      puzzle_(std::move(puzzle)),
      figure_(magic::figure_of(puzzle_)),
      summed_figure_(magic::with_total(figure_, puzzle_.values)),
      all_lines_of_(cell_count()),
      totals_(lines().size()),
      filled_(lines().size()) {
  for (int line = 0; line < lines().size(); ++line) {
    open_.push_back(static_cast<int>(lines()[line].size()));
    for (const int cell : lines()[line]) all_lines_of_[cell].push_back(line);
  }
  take_sum(puzzle_.sum);
  for (int cell = 0; cell < cell_count(); ++cell) {
    if (const auto given = puzzle_.givens[cell]) put(free_fill(cell, rank_of(*given)));
  }
}

void MagicPosition::take_sum(std::optional<Value> sum) {
  sum_ = sum;
  known_lines_.clear();
  lines_of_.assign(cell_count(), {});
  for (int line = 0; line < lines().size(); ++line) {
    if (!sum && figure_.target(line).parts != 0) continue;
    totals_[line] = figure_.line_total(line, sum.value_or(0));
    known_lines_.push_back(line);
    for (const int cell : lines()[line]) lines_of_[cell].push_back(line);
  }
}

void MagicPosition::changed(Fill fill, int sign) {
  stock_.totals.clear();
  admitted_.clear();
  for (const int line : all_lines_of_[fill.cell]) {
    filled_[line] += sign * value(fill.look);
    open_[line] -= sign;
  }
  if (puzzle_.sum) return;
  settling_line_.reset();
  for (int line = 0; line < lines().size() && !settling_line_; ++line) {
    if (open_[line] == 0 && figure_.is_common(line)) settling_line_ = line;
  }
  const auto sum = settling_line_ ? std::optional(filled_[*settling_line_]) : std::nullopt;
  if (sum != sum_) take_sum(sum);
}

const board::FigureSymmetries& MagicPosition::symmetries() const {
  std::vector<int> filled;
  for (int cell = 0; cell < cell_count(); ++cell) {
    if (!is_empty(cell)) filled.push_back(cell);
  }
  if (!last_symmetries_ || last_symmetries_->first != filled) {
    last_symmetries_.emplace(filled, board::FigureSymmetries(figure_, filled));
  }
  return last_symmetries_->second;
}

std::vector<std::optional<Value>> MagicPosition::entries() const {
  std::vector<std::optional<Value>> entries(cell_count());
  for (int cell = 0; cell < cell_count(); ++cell) {
    if (!is_empty(cell)) entries[cell] = value_in(cell);
  }
  return entries;
}

bool MagicPosition::is_unused(Value number) const {
  const int rank = rank_of(number);
  return rank != kEmpty && cell_of(rank) == kEmpty;
}

const MagicPosition::Stock& MagicPosition::stock() const {
  if (!stock_.totals.empty()) return stock_;
  stock_.ranks.clear();
  stock_.totals.push_back(0);
  for (int rank = 0; rank < value_count(); ++rank) {
    if (cell_of(rank) != kEmpty) continue;
    stock_.ranks.push_back(rank);
    stock_.totals.push_back(stock_.totals.back() + value(rank));
  }
  return stock_;
}

bool MagicPosition::can_make(Value total, int count, int except) const {
  if (count == 0) return total == 0;
  if (count == 1) return is_unused(total) && rank_of(total) != except;
  const std::vector<int>& ranks = unused();
  const int size = static_cast<int>(ranks.size());
  if (count == 2) {
    for (int low = 0, high = size - 1; low < high;) {
      const Value pair = value(ranks[low]) + value(ranks[high]);
      if (ranks[low] == except || (ranks[high] != except && pair < total)) {
        ++low;
      } else if (ranks[high] == except || pair > total) {
        --high;
      } else {
        return true;
      }
    }
    return false;
  }
  const bool among_least = except != kEmpty && except < ranks[count];
  const bool among_most = except != kEmpty && except > ranks[size - count - 1];
  const Value low = among_least ? least(count + 1) - value(except) : least(count);
  const Value high = among_most ? most(count + 1) - value(except) : most(count);
  return low <= total && total <= high;
}

bool MagicPosition::admits(int line, int rank) const {
  constexpr char kNotAsked = 2;
  if (admitted_.empty()) admitted_.assign(lines().size() * value_count(), kNotAsked);
  char& known = admitted_[line * value_count() + rank];
  if (known == kNotAsked)
    known = static_cast<char>(can_make(need(line) - value(rank), open(line) - 1, rank));
  return known != 0;
}

bool MagicPosition::fits(int cell, int rank) const {
  return std::all_of(lines_of_[cell].begin(), lines_of_[cell].end(),
                     [&](int line) { return admits(line, rank); });
}

std::vector<int> MagicPosition::empty_cells(int line) const {
  std::vector<int> cells = lines()[line];
  std::erase_if(cells, [&](int cell) { return !is_empty(cell); });
  return cells;
}

const std::vector<magic::Relation>& MagicPosition::short_relations() {
  if (!short_relations_) short_relations_ = magic::short_relations(summed_figure_);
  return *short_relations_;
}

std::string MagicPosition::numbers_text(const std::vector<int>& ranks) const {
  std::vector<std::string> numbers;
  for (const int rank : ranks) numbers.push_back(std::to_string(value(rank)));
  return text::listed(numbers, "or");
}

std::string MagicPosition::line_name(int line) const {
  if (!figure_.hexagon_order) return magic::line_text(figure_, line);
  return name(lines()[line].front()) + "-" + name(lines()[line].back());
}

std::string MagicPosition::case_text(int cell, const std::vector<int>& pieces) const {
  if (pieces.size() > 3 && pieces.back() - pieces.front() + 1 == pieces.size())
    return fmt::format("{} from {} to {}", name(cell), value(pieces.front()), value(pieces.back()));
  return name(cell) + " = " + numbers_text(pieces);
}

std::string MagicPosition::cell_text(int cell) const {
  int place = cell;
  for (int row = 0; row < figure_.row_lengths.size(); place -= figure_.row_lengths[row++]) {
    if (place >= figure_.row_lengths[row]) continue;
    return fmt::format("{} (row {}, cell {})", name(cell), row + 1, place + 1);
  }
  return name(cell);
}

// Among equals, the cell whose lines are nearest to full: its number settles the most.
int MagicPosition::tightest_cell() const {
  constexpr int kPlenty = 40;
  int best = kEmpty;
  std::pair<int, int> best_rank;
  for (int cell = 0; cell < cell_count(); ++cell) {
    if (!is_empty(cell)) continue;
    std::pair rank{static_cast<int>(candidates(cell, kPlenty).size()), 0};
    for (const int line : lines_of_[cell]) rank.second -= cell_count() / open(line);
    if (best == kEmpty || rank < best_rank) {
      best = cell;
      best_rank = rank;
    }
  }
  return best;
}

std::vector<int> MagicPosition::candidates(int cell, int most) const {
  std::vector<int> found;
  for (const int rank : unused()) {
    if (found.size() == most) break;
    if (fits(cell, rank)) found.push_back(rank);
  }
  return found;
}

// The cell whose lines and short relations are nearest to full, which is quicker to find than the
// tightest.
Branch MagicPosition::branch() {
  constexpr int kNodesPerValue = 15;
  const auto weight = [](int open_cells) { return (1 << 20) >> std::min(3 * open_cells, 20); };
  const int work = kNodesPerValue * value_count();
  std::vector<int> weights(cell_count(), -1);
  for (int cell = 0; cell < cell_count(); ++cell) {
    if (!is_empty(cell)) continue;
    weights[cell] = 0;
    for (const int line : lines_of_[cell]) weights[cell] += weight(open(line));
  }
  for (const magic::Relation& relation : short_relations()) {
    if (!sum_) break;
    const OpenRelation left = open_part(relation);
    for (const magic::Term term : left.terms) weights[term.cell] += weight(std::ssize(left.terms));
    if (left.terms.size() != 1) continue;
    std::vector<int> ranks = candidates(left.terms[0].cell, INT_MAX);
    std::erase_if(ranks,
                  [&](int rank) { return left.terms[0].coefficient * value(rank) != left.total; });
    return {left.terms[0].cell, ranks, work};
  }
  const auto cell =
      static_cast<int>(std::max_element(weights.begin(), weights.end()) - weights.begin());
  return {cell, candidates(cell, INT_MAX), work};
}

MagicPosition::OpenRelation MagicPosition::open_part(const magic::Relation& relation) const {
  OpenRelation left{{}, summed_figure_.total_of(relation.target(), sum_.value_or(0))};
  for (const magic::Term term : relation.terms) {
    if (is_empty(term.cell)) {
      left.terms.push_back(term);
    } else {
      left.total -= term.coefficient * value_in(term.cell);
    }
  }
  return left;
}

Puzzle MagicPosition::puzzle() const {
  MagicPuzzle posed = puzzle_;
  posed.givens = entries();
  return posed;
}

Picture MagicPosition::picture_of(const Solution& solution) const {
  Picture full;
  for (const Value number : solution.cells) full.push_back(rank_of(number));
  return full;
}

std::vector<Picture> MagicPosition::images(const Picture& full) const {
  std::vector<Picture> all{full};
  for (const board::Permutation& symmetry : symmetries().moves()) {
    Picture& image = all.emplace_back(cell_count());
    for (int cell = 0; cell < cell_count(); ++cell) image[symmetry[cell]] = full[cell];
  }
  return all;
}

Step MagicPosition::step(Fill fill) const {
  return {.cell = fill.cell,
          .value = value(fill.look),
          .move = fmt::format("Put {} in {}.", value(fill.look), cell_text(fill.cell))};
}

std::string MagicPosition::undoing(Fill fill) const {
  return fmt::format("Take {} out of {}", value(fill.look), cell_text(fill.cell));
}

}  // namespace sixfold::hinting
