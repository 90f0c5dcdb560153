// What is left of a puzzle once its givens, and the cells that they force, are filled in. The
// search works on this alone: on slots (the empty cells) and numbers (the unused values, shifted
// and scaled to start at 0 and share no factor).
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "board/figure_symmetries.hpp"
#include "magic/algebra/equations.hpp"
#include "magic/model.hpp"

namespace sixfold::magic {

using Number = std::int64_t;

// An empty hexagon of order 13 has 469.
inline constexpr int kMostEmptyCells = 512;
inline constexpr int kMostUnusedValues = 10'000;

using SharedSymmetries = std::shared_ptr<const board::FigureSymmetries>;

// The time that a node takes, roughly, where a mask of one word takes 1.
int node_cost(Number range, int number_count);

struct Problem {
  bool contradictory = false;   // then nothing below `choices` is meaningful
  SharedSymmetries symmetries;  // of the cells; they move only those of slots
  std::vector<int> choices;     // for each cell, the rank of its value among all, or kAbsent

  std::vector<int> cells;           // for each slot, rising
  std::vector<Number> numbers;      // rising; a pool has more than there are slots
  std::vector<int> number_choices;  // for each number, the rank of its value among all
  std::vector<Equation> lines;      // those that are not full, in numbers
  // The lines, reduced: a column for each slot, then the totals.
  Tableau equations{0, 0, 1};
  int free_count = 0;

  // Only for units of the whole group (see whole_group.hpp). The symmetries that change no number,
  // in slots, and where one takes each slot's number once that is taken from the range.
  SharedSymmetries hidden;
  std::optional<board::Permutation> complement;

  int size() const { return static_cast<int>(cells.size()); }
  Number range() const { return numbers.empty() ? 0 : numbers.back(); }
  int number_count() const { return static_cast<int>(numbers.size()); }
  int node_cost() const { return magic::node_cost(range(), number_count()); }
  // Of a solution's images under these, only the least is searched.
  const board::FigureSymmetries& moves() const { return hidden ? *hidden : *symmetries; }
  bool is_symmetric() const { return moves().count() > 1 || complement; }
  int orbit_of(int slot) const { return moves().orbit_of(hidden ? slot : cells[slot]); }
  Count distinct_images() const { return moves().count() / symmetries->count(); }
  double mean() const;
  // The squared distances from the mean of as many numbers as there are slots: the farthest.
  std::vector<double> largest_squares() const;
  // The moves' chain along these slots and then all others, in slots.
  std::vector<board::Orbit> chain(std::span<const int> first) const;
  int slot_of_cell(int cell) const { return rank_among(cells, cell); }
  int rank_of_choice(int choice) const { return rank_among(number_choices, choice); }

  // The number's index in `numbers`, or kAbsent.
  int rank_of(Number number) const {
    if (number < 0 || number > range()) return kAbsent;
    return ranks.empty() ? search_rank(number) : ranks[number];
  }
  int search_rank(Number number) const;
  std::vector<std::int16_t> ranks;  // the answers of rank_of, where the range is small
};

// Throws InputError if too many cells are empty, or too many values unused.
void require_searchable(const MagicPuzzle& puzzle);

SharedSymmetries symmetries_of(const board::Figure& figure, const MagicPuzzle& puzzle);

// The puzzle must be completed, and its sum not open. The symmetries are found if none are passed.
Problem make_problem(const board::Figure& figure, const MagicPuzzle& puzzle,
                     SharedSymmetries symmetries = nullptr);

}  // namespace sixfold::magic
