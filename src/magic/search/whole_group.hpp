// The symmetries that a figure's picture need not show: every permutation of the empty cells that
// keeps what the lines still need, and those that do so once each unused value is taken from the
// least plus the greatest, which is the complement.
#pragma once

#include <optional>
#include <vector>

#include "magic/search/problem.hpp"
#include "search/engine.hpp"

namespace sixfold::magic {

// The problem that units of the whole group search. Throws InputError if the group is too hard to
// find.
Problem with_whole_group(Problem problem);

struct WholeGroupFacts {
  Count moves = 1;                    // that change no value
  std::optional<Value> complemented;  // the total of a value and its complement, if that is one

  Count order() const { return moves * (complemented ? 2 : 1); }
};

// For a completed puzzle, whose sum may be open. Nothing if it is too large to search, or too hard.
std::optional<WholeGroupFacts> whole_group_facts(const board::Figure& figure,
                                                 const MagicPuzzle& puzzle);

// Lists the distinct solutions that one of the whole group's stands for.
class HiddenImages {
 public:
  static constexpr std::uint64_t kMost = 1000;  // for one solution, which a slice cannot divide

  // Each is the least of its images under the figure's own symmetries, with these cells as leaders.
  // Throws InputError if there would be too many.
  HiddenImages(const Problem& problem, std::span<const int> leaders);

  void add(const search::Choices& solution, std::vector<search::Choices>& images) const;
  search::Choices complement_of(const search::Choices& solution) const;

 private:
  const Problem& problem_;
  board::LeastImages least_;
};

}  // namespace sixfold::magic
