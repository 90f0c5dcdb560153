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
  // Those of a graph whose first vertices are the cells.
  FigureSymmetries(Graph graph, int cells);

  const Count& count() const { return count_; }
  // All but the identity if `is_listed`, and otherwise some that generate all.
  const std::vector<Permutation>& moves() const { return moves_; }
  bool is_listed() const { return graph_ == nullptr; }
  // The least cell to which this one can move.
  int orbit_of(int cell) const { return orbits_.empty() ? cell : orbits_[cell]; }

  // With the chain along these cells, and then along all by rising number.
  PermutationGroup along(std::span<const int> first) const;

 private:
  void find_orbits(int cells);

  Count count_ = 1;
  std::vector<Permutation> moves_;
  std::vector<int> orbits_;
  std::shared_ptr<const Graph> graph_;
};

Count symmetry_count(const Figure& figure, std::span<const int> fixed);

// As `automorphisms`, but throws InputError where that gives up.
PermutationGroup required_automorphisms(const Graph& graph, int cells, std::span<const int> first);

// Finds the image of a filling, whose numbers all differ, in which each link of a group's chain
// has its least number first.
class LeastImages {
 public:
  explicit LeastImages(PermutationGroup group);
  std::vector<int> operator()(std::vector<int> filling) const;

 private:
  // How a cell of an orbit is reached: by a generator, from an earlier entry.
  struct Step {
    int cell = 0;
    int generator = 0;
    int from = 0;
  };
  std::vector<Permutation> generators_;
  std::vector<std::vector<Step>> links_;
};

}  // namespace sixfold::board
