// The symmetries of a magic figure that move none of some cells. Those of the user's own figure can
// be far too many to list, so they are known by generators and by a chain of stabilisers.
#pragma once

#include <memory>
#include <span>
#include <vector>

#include "board/figure.hpp"
#include "board/graph.hpp"
#include "sixfold/count.hpp"

namespace sixfold::board {

// Immutable, so threads may share it.
class FigureSymmetries {
 public:
  // A listed group is kept cell by cell: for a large figure, use `symmetry_count` below.
  FigureSymmetries(const Figure& figure, std::span<const int> fixed);

  const Count& count() const { return count_; }
  // All but the identity if `is_listed`, and otherwise some that generate all.
  const std::vector<Permutation>& moves() const { return moves_; }
  bool is_listed() const { return graph_ == nullptr; }
  // The least cell to which this one can move.
  int orbit_of(int cell) const { return orbits_.empty() ? cell : orbits_[cell]; }

  // The chain along these cells, and then along all by rising number.
  std::vector<Orbit> chain(std::span<const int> first) const;

 private:
  Count count_ = 1;
  std::vector<Permutation> moves_;
  std::vector<int> orbits_;
  std::shared_ptr<const Graph> graph_;
};

Count symmetry_count(const Figure& figure, std::span<const int> fixed);

}  // namespace sixfold::board
