// A magic figure, partly filled: what each line still needs, and which numbers could give it.
#pragma once

#include <string>
#include <vector>

#include "hint/position.hpp"
#include "magic/algebra/relations.hpp"
#include "magic/model.hpp"

namespace sixfold::design {

static_assert(kEmpty == magic::kAbsent);

class MagicPosition final : public Position {
 public:
  // The puzzle must be completed, with givens that are different ones of its values.
  explicit MagicPosition(MagicPuzzle puzzle);

  const board::Figure& figure() const { return figure_; }
  Value sum() const { return *puzzle_.sum; }
  Value value(int rank) const { return puzzle_.values[rank]; }
  Value value_in(int cell) const { return value(picture()[cell]); }
  std::vector<std::optional<Value>> entries() const;
  // The rank of this number among the values, or kEmpty.
  int rank_of(Value number) const { return magic::rank_among(puzzle_.values, number); }
  bool is_unused(Value number) const;

  const std::vector<board::Line>& lines() const { return figure_.lines(); }
  const std::vector<int>& lines_of(int cell) const { return lines_of_[cell]; }
  // What the empty cells of a line have to add up to, and how many they are.
  Value need(int line) const { return needs_[line]; }
  int open(int line) const { return open_[line]; }
  std::vector<int> empty_cells(int line) const;

  // Derived when first asked for.
  const std::vector<magic::Relation>& short_relations();

  std::string name(int cell) const { return figure_.cell_name(cell); }
  // "A-C"
  std::string line_name(int line) const;
  // "C (row 1, cell 3)"
  std::string cell_text(int cell) const;

  Fill free_fill(int cell, int look) const override { return {cell, look, look}; }
  bool is_broken() const override;
  std::optional<Deduction> deduce(Difficulty hardest) override;
  int tightest_cell() const override;
  Puzzle puzzle() const override;
  Picture picture_of(const Solution& solution) const override;
  std::vector<Picture> images(const Picture& full) const override;
  Step step(Fill fill) const override;
  std::string undoing(Fill fill) const override;
  std::string where(int cell) const override { return "in " + cell_text(cell); }
  std::string_view symmetry_words() const override { return "turned or mirrored"; }

 private:
  void changed(Fill fill, int sign) override;

  MagicPuzzle puzzle_;
  board::Figure figure_;
  std::vector<board::Permutation> symmetries_;
  std::vector<std::vector<int>> lines_of_;
  std::vector<Value> needs_;
  std::vector<int> open_;
  std::optional<std::vector<magic::Relation>> short_relations_;
};

// The unused numbers of a position at one moment, and the sums that they can make.
class Unused {
 public:
  explicit Unused(const MagicPosition& position);

  // Rising.
  const std::vector<int>& ranks() const { return ranks_; }
  // The totals of the smallest and the largest so many.
  Value least(int count) const { return totals_[count]; }
  Value most(int count) const { return totals_.back() - totals_[ranks_.size() - count]; }
  // Whether `count` of them, leaving out the one of rank `except`, could add up to `total`. It is
  // exact for one or two, which a person can check; for more it looks only at the extremes.
  bool can_make(Value total, int count, int except = kEmpty) const;

 private:
  const MagicPosition& position_;
  std::vector<int> ranks_;
  std::vector<Value> totals_;
};

// Which unused numbers each line could still hold, judged by that line alone.
class Domains {
 public:
  explicit Domains(const MagicPosition& position);

  const Unused& unused() const { return unused_; }
  bool in_line(int line, int rank) const { return table_[line * position_.cell_count() + rank]; }
  bool in_cell(int cell, int rank) const;
  // The ranks that all the lines of the cell admit, up to `most` of them.
  std::vector<int> candidates(int cell, int most) const;

 private:
  const MagicPosition& position_;
  Unused unused_;
  std::vector<char> table_;
};

// An empty cell whose number follows from adding and subtracting lines.
std::optional<Deduction> find_relation(MagicPosition& position);

}  // namespace sixfold::design
