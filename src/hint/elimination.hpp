// Look-aheads and trials: a cell has a few candidates, and all but one of them soon go wrong.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "hint/position.hpp"

namespace sixfold::hinting {

// How one candidate goes wrong.
struct DeadEnd {
  std::string text;        // a clause, which does not name the candidate
  std::vector<int> cells;  // those that it speaks of
  int forced_moves = 0;
  int look = 0;
};

// The moves of `tried` but the first, which forced them, and then the fault, in these cells.
DeadEnd dead_end_after(const Position& position, std::vector<int> tried, const std::string& fault,
                       const std::vector<int>& cells);

struct Elimination {
  int cell = 0;
  int survivor = 0;
  std::vector<int> candidates;
  std::vector<DeadEnd> dead_ends;

  // The deduction that has each dead end as a case.
  Deduction deduction(Rule rule, std::string where,
                      const std::function<std::string(int look)>& name, std::string reason) const;
};

// The looks that fit a cell; it may stop once it has `most` of them.
using CandidateSource = std::function<std::vector<int>(int cell, int most)>;
using DeadEndSource = std::function<std::optional<DeadEnd>(int cell, int look)>;

// The elimination with the least to read, among cells of at most `most_candidates`.
std::optional<Elimination> shortest_elimination(const Position& position, int most_candidates,
                                                const CandidateSource& candidates,
                                                const DeadEndSource& dead_end);

}  // namespace sixfold::hinting
