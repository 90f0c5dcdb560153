// Exact elimination in integers, which both the relations and the search's plans come from.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace sixfold::magic {

// Linear equations, one a row. The first `unknowns` columns hold coefficients; further columns
// (right sides, or a record of the lines used) are carried along. A row may be solved for one
// unknown, which then has a positive coefficient there and 0 in every other row.
class Tableau {
 public:
  static constexpr int kNone = -1;

  Tableau(int rows, int unknowns, int carried);

  int row_count() const { return static_cast<int>(solved_for_.size()); }
  std::int64_t& at(int row, int column) { return entries_[row * width_ + column]; }
  std::int64_t at(int row, int column) const { return entries_[row * width_ + column]; }
  std::span<const std::int64_t> row(int row) const { return {&entries_[row * width_], width_}; }

  // The unknown that the row is solved for, or kNone.
  int solved_for(int row) const { return solved_for_[row]; }
  // The row that is solved for the unknown, or kNone.
  int row_of(int unknown) const { return row_of_[unknown]; }
  bool has_one_unknown(int row) const;

  // Solves the row for an unknown that it holds. Throws InputError if a number outgrows 62 bits.
  void pivot(int row, int unknown);

  // Solves each row that can be. The others are left with no unknowns.
  void reduce();
  // How many unknowns no row is solved for.
  int free_count() const;

 private:
  void cancel(int target, int source, int unknown);
  void shrink(int row);

  std::size_t width_;
  std::vector<std::int64_t> entries_;
  std::vector<int> solved_for_;
  std::vector<int> row_of_;
};

// Holds any product of two entries.
__extension__ using Wide = __int128;

// The same number, or InputError if it needs more than 62 bits.
std::int64_t narrowed(Wide number);

}  // namespace sixfold::magic
