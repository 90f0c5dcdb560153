// Counts the free cells without eliminating a matrix of lines by cells, which would not fit in
// memory at large orders. A redundancy is a weight for each line such that the weights cancel in
// every cell. A few weights, taken as parameters, fix all the others cell by cell; the remaining
// cells then only constrain the parameters.
#include <algorithm>
#include <set>

#include "magic/algebra/relations.hpp"
#include "magic/algebra/tableau.hpp"

namespace sixfold::magic {
namespace {

// A line's weight, as a multiple of each parameter so far. Empty while it is not known.
using WeightForm = std::vector<std::int64_t>;

class RedundancyCount {
 public:
  explicit RedundancyCount(const board::LineSystem& system)
      : system_(system),
        unknown_lines_(system.cell_count),
        unknown_total_(system.cell_count),
        known_(system.lines.size()) {
    for (int line = 0; line < system.lines.size(); ++line) {
      for (const int cell : system.lines[line]) {
        ++unknown_lines_[cell];
        unknown_total_[cell] += line;
      }
    }
  }

  int count() {
    for (int cell = 0; cell < system_.cell_count; ++cell) {
      while (unknown_lines_[cell] > 0) spread_from(unknown_line_through(cell));
    }
    const int parameters = static_cast<int>(totals_.size());
    std::set<WeightForm> constraints;
    WeightForm form;
    for (int cell = 0; cell < system_.cell_count; ++cell) {
      const auto cancels = [cell](const auto& totals) { return totals[cell] == 0; };
      if (std::all_of(totals_.begin(), totals_.end(), cancels)) continue;
      read_total(cell, form);
      constraints.insert(form);
    }
    Tableau tableau(static_cast<int>(constraints.size()), parameters, 0);
    int row = 0;
    for (const WeightForm& constraint : constraints) {
      for (int column = 0; column < parameters; ++column) {
        tableau.at(row, column) = constraint[column];
      }
      ++row;
    }
    return parameters - tableau.reduce();
  }

 private:
  int unknown_line_through(int cell) const {
    for (int line = 0;; ++line) {
      const board::Line& cells = system_.lines[line];
      if (!known_[line] && std::find(cells.begin(), cells.end(), cell) != cells.end()) return line;
    }
  }

  void read_total(int cell, WeightForm& form) const {
    form.clear();
    for (const auto& totals : totals_) form.push_back(totals[cell]);
  }

  void spread_from(int first_line) {
    totals_.emplace_back(system_.cell_count);
    WeightForm form(totals_.size());
    form.back() = 1;
    settle(first_line, form);
    while (!waiting_.empty()) {
      const int cell = waiting_.back();
      waiting_.pop_back();
      if (unknown_lines_[cell] != 1) continue;
      read_total(cell, form);
      for (std::int64_t& multiple : form) multiple = -multiple;
      settle(unknown_total_[cell], form);
    }
  }

  void settle(int line, const WeightForm& form) {
    known_[line] = true;
    for (const int cell : system_.lines[line]) {
      for (int parameter = 0; parameter < form.size(); ++parameter) {
        totals_[parameter][cell] = narrowed(Wide{totals_[parameter][cell]} + form[parameter]);
      }
      unknown_total_[cell] -= line;
      if (--unknown_lines_[cell] == 1) waiting_.push_back(cell);
    }
  }

  const board::LineSystem& system_;
  std::vector<std::int8_t> unknown_lines_;  // through each cell
  std::vector<int> unknown_total_;          // of their indices: the line itself, when one is left
  std::vector<bool> known_;
  std::vector<std::vector<std::int64_t>> totals_;  // for each parameter, its share of each cell
  std::vector<int> waiting_;                       // cells with one unknown line
};

}  // namespace

int free_cell_count(const board::LineSystem& system) {
  const int rank = static_cast<int>(system.lines.size()) - RedundancyCount(system).count();
  return system.cell_count - rank;
}

}  // namespace sixfold::magic
