// A magic figure, partly filled: what each line still needs, and which numbers could give it.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "board/figure_symmetries.hpp"
#include "hint/position.hpp"
#include "magic/algebra/relations.hpp"
#include "magic/model.hpp"

namespace sixfold::hinting {

static_assert(kEmpty == magic::kAbsent);

class MagicPosition final : public Position {
 public:
  // The puzzle must be completed, with givens that are different ones of its values.
  explicit MagicPosition(MagicPuzzle puzzle);

  const board::Figure& figure() const { return figure_; }
  // The same with the line of all its cells, where that tells more.
  const board::Figure& summed_figure() const { return summed_figure_; }
  // An open sum is known once a line is full.
  std::optional<Value> sum() const { return sum_; }
  bool has_pool() const { return puzzle_.pool; }
  int value_count() const { return static_cast<int>(puzzle_.values.size()); }
  Value value(int rank) const { return puzzle_.values[rank]; }
  Value value_in(int cell) const { return value(picture()[cell]); }
  std::vector<std::optional<Value>> entries() const;
  // The rank of this number among the values, or kEmpty.
  int rank_of(Value number) const { return magic::rank_among(puzzle_.values, number); }
  bool is_unused(Value number) const;
  // The ranks of the unused numbers, rising.
  const std::vector<int>& unused() const { return stock().ranks; }
  // The totals of the smallest and the largest so many of them.
  Value least(int count) const { return stock().totals[count]; }
  Value most(int count) const { return least(unused().size()) - least(unused().size() - count); }
  // Whether `count` of them, leaving out the one of rank `except`, could add up to `total`. It is
  // exact for one or two, which a person can check; for more it looks only at the extremes.
  bool can_make(Value total, int count, int except = kEmpty) const;

  const std::vector<board::Line>& lines() const { return figure_.lines(); }
  // The lines whose totals are known, and those of them that hold a cell. Rules see no others.
  const std::vector<int>& known_lines() const { return known_lines_; }
  const std::vector<int>& lines_of(int cell) const { return lines_of_[cell]; }
  Value total(int line) const { return totals_[line]; }
  // What the empty cells of a line have to add up to, and how many they are.
  Value need(int line) const { return totals_[line] - filled_[line]; }
  int open(int line) const { return open_[line]; }
  std::vector<int> empty_cells(int line) const;
  // Whether a line could still hold an unused number, judged by that line alone.
  bool admits(int line, int rank) const;
  // Whether all the lines of an empty cell could.
  bool fits(int cell, int rank) const;

  // Among the lines of the summed figure. Derived when first asked for.
  const std::vector<magic::Relation>& short_relations();
  // The terms of a relation's empty cells, and what they have to add up to.
  struct OpenRelation {
    std::vector<magic::Term> terms;
    Value total = 0;
  };
  OpenRelation open_part(const magic::Relation& relation) const;

  std::string name(int cell) const { return figure_.cell_name(cell); }
  // "3, 5 or 8"
  std::string numbers_text(const std::vector<int>& ranks) const;
  // "A-C" for a hexagon, whose lines are known by their ends; otherwise "A+B+C".
  std::string line_name(int line) const;

  Fill free_fill(int cell, int look) const override { return {cell, look, look}; }
  bool is_broken() const override;
  std::optional<Deduction> deduce(Difficulty hardest) override;
  int tightest_cell() const override;
  std::vector<int> candidates(int cell, int most) const override;
  Branch branch() override;
  Consequence consequence(std::span<const Fill> tried) const override;
  std::optional<std::string> refutation(Fill fill) override;
  std::string cell_text(int cell) const override;
  std::string fill_text(Fill fill) const override {
    return name(fill.cell) + '=' + std::to_string(value(fill.look));
  }
  std::string look_text(Fill fill) const override { return case_text(fill.cell, {fill.piece}); }
  std::string case_text(int cell, const std::vector<int>& pieces) const override;
  Puzzle puzzle() const override;
  Picture picture_of(const Solution& solution) const override;
  // Where they are too many, only enough to move each cell that can move.
  std::vector<Picture> images(const Picture& full) const override;
  bool lists_every_filling() const override { return symmetries().is_listed(); }
  Step step(Fill fill) const override;
  std::string undoing(Fill fill) const override;
  std::string where(int cell) const override { return "in " + cell_text(cell); }
  std::string_view symmetry_words() const override {
    return figure_.is_own ? "rearranged" : "turned or mirrored";
  }

 private:
  struct Stock {
    std::vector<int> ranks;
    std::vector<Value> totals;  // of the first so many
  };

  void changed(Fill fill, int sign) override;
  const Stock& stock() const;
  void take_sum(std::optional<Value> sum);
  // Those that move no filled cell.
  const board::FigureSymmetries& symmetries() const;

  MagicPuzzle puzzle_;
  board::Figure figure_;
  board::Figure summed_figure_;
  mutable std::optional<std::pair<std::vector<int>, board::FigureSymmetries>> last_symmetries_;
  std::optional<Value> sum_;
  std::optional<int> settling_line_;  // the full line that gives an open sum
  std::vector<std::vector<int>> all_lines_of_;
  std::vector<int> known_lines_;
  std::vector<std::vector<int>> lines_of_;
  std::vector<Value> totals_;
  std::vector<Value> filled_;  // what each line holds so far
  std::vector<int> open_;
  std::optional<std::vector<magic::Relation>> short_relations_;
  // These are emptied by each change, and worked out again when they are asked for.
  mutable Stock stock_;
  mutable std::vector<char> admitted_;  // by line and rank
};

// An empty cell whose number follows from adding and subtracting at most so many lines.
std::optional<Deduction> find_relation(MagicPosition& position, int most_lines);

// A clause that names a relation with this filled cell which the unused numbers cannot meet.
std::optional<std::string> unreachable_relation(MagicPosition& position, int cell);

}  // namespace sixfold::hinting
