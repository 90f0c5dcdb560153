// Finds the permutations of a figure's cells that take each line to a line with the same sum.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "board/figure.hpp"

namespace sixfold::board {

// A cell, and then the others to which it can move.
using Orbit = std::vector<int>;

Orbit orbit_under(std::span<const Permutation> generators, int cell);

class Automorphisms {
 public:
  // Only those that move none of the `fixed` cells.
  Automorphisms(const Figure& figure, std::span<const int> fixed);

  // Takes the cells of `first`, and then all by rising number. Gives the orbit of each that can
  // still move once those before it are held; the product of their sizes is the group's. Adds
  // generators of the group to `generators`, which starts empty. Throws InputError if that takes
  // many seconds.
  std::vector<Orbit> chain(std::span<const int> first, std::vector<Permutation>& generators) const;

 private:
  using Colours = std::vector<std::uint64_t>;

  Colours refined(Colours colours) const;
  Colours singled_out(Colours colours, int cell) const;
  bool keeps_lines(const Permutation& move) const;
  std::optional<Permutation> match(const Colours& from, const Colours& to,
                                   std::int64_t& work_left) const;

  std::vector<std::pair<Line, Target>> lines_;  // sorted
  std::vector<std::vector<int>> lines_of_;      // for each cell
  std::int64_t size_ = 0;                       // cells, and cells on lines
  Colours start_;
};

}  // namespace sixfold::board
