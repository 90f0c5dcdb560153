// What is left of a puzzle once its givens, and the cells that they force, are filled in. The
// search works on this alone: on slots (the empty cells) and numbers (the unused values, shifted
// and scaled to start at 0 and share no factor).
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "magic/algebra/equations.hpp"
#include "magic/model.hpp"

namespace sixfold::magic {

using Number = std::int64_t;

// An empty hexagon of order 13 has 469.
inline constexpr int kMostEmptyCells = 512;

struct Problem {
  bool contradictory = false;  // then nothing below `choices` is meaningful
  int symmetry_count = 1;
  std::vector<int> choices;  // for each cell, the rank of its value among all, or kAbsent

  std::vector<int> cells;                      // for each slot, rising
  std::vector<Number> numbers;                 // rising
  std::vector<int> number_choices;             // for each number, the rank of its value among all
  std::vector<Equation> lines;                 // those that are not full, in numbers
  std::vector<board::Permutation> symmetries;  // of the slots, without the identity
  // The lines, reduced: a column for each slot, then the totals.
  Tableau equations{0, 0, 1};
  int free_count = 0;

  int size() const { return static_cast<int>(cells.size()); }
  Number range() const { return numbers.empty() ? 0 : numbers.back(); }
  // The time that a node of its search takes, roughly, where a mask of one word takes 1.
  int node_cost() const;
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

// Throws InputError if more than kMostEmptyCells cells are empty.
void require_searchable(std::span<const std::optional<Value>> givens);

// The puzzle must be completed.
Problem make_problem(const board::Figure& figure, const MagicPuzzle& puzzle);

}  // namespace sixfold::magic
