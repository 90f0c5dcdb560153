// The work unit: a part of a puzzle's solutions, described without reference to any search.
// Checkpoints store units, so their meaning is part of the checkpoint format and never changes.
//
// A choice is what a cell may hold:
//   magic figure:  the value's rank among the puzzle's values, from 0. An open sum is one more
//                  cell, after the last, whose choice is a rank among `magic::listed_sums`. A unit
//                  that settles nothing else holds whole classes of images, and leaves its leaders
//                  open;
//   tile puzzle:   tile * orientations + orientation, where those are the turns of the front and
//                  then, if any tile has two faces, those of the other. Of the tiles that are not
//                  placed and can show some labels, only the first is named, however often it is
//                  used, and in the first orientation that does. So choices stand for pictures.
#pragma once

#include <cstdint>
#include <map>
#include <vector>

#include "sixfold/count.hpp"

namespace sixfold::search {

struct Assignment {
  int cell = 0;
  int choice = 0;
  bool operator==(const Assignment&) const = default;
};

inline constexpr int kNoCell = -1;

// The solutions that agree with the givens and all of `assignments`, hold one of `branch_choices`
// in `branch_cell` (if there is one), and are the least of their images under the puzzle's
// symmetries. Solutions are compared by their choices: at `leaders` first, in that order, then at
// the other cells by rising number.
//
// With `whole_group`, they are the least under the hidden symmetries too, and each stands for all
// the distinct solutions among its images. A unit that settles nothing is the whole puzzle either
// way, so its parts may have this although it has not.
//
// In a magic figure with its sum chosen, those are the permutations of the open cells (neither
// given nor fixed by the lines) that keep what each line still needs. If another does so once each
// unused value v becomes its complement, least + greatest - v, a solution is also left out where
// the complement's least image has a lesser choice at the first open cell that is compared. It
// stands for the complement's images too where that choice is greater.
struct Unit {
  std::vector<int> leaders;
  std::vector<Assignment> assignments;
  int branch_cell = kNoCell;
  std::vector<int> branch_choices;
  bool whole_group = false;
  bool operator==(const Unit&) const = default;
};

// Each distinct solution adds 1 to `distinct`, and to `raw` all that it stands for: its images,
// with every naming and equal turn of their tiles. Tallies of disjoint units simply add up.
struct Tally {
  Count raw;
  Count distinct;
  std::uint64_t nodes = 0;
  std::map<std::int64_t, Count> by_sum;  // the distinct ones, where a magic sum is open

  Tally& operator+=(const Tally& other) {
    raw += other.raw;
    distinct += other.distinct;
    nodes += other.nodes;
    for (const auto& [sum, count] : other.by_sum) by_sum[sum] += count;
    return *this;
  }
};

}  // namespace sixfold::search
