// The symmetries of a graph with coloured vertices, found by nauty. Any thread may call this.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "board/topology.hpp"
#include "sixfold/count.hpp"

namespace sixfold::board {

struct Graph {
  std::vector<int> colours;                // of each vertex
  std::vector<std::pair<int, int>> edges;  // without direction or loops; repeats count once

  int add_vertex(int colour) {
    colours.push_back(colour);
    return static_cast<int>(colours.size()) - 1;
  }
};

// A point, and then the others to which it can move.
using Orbit = std::vector<int>;

Orbit orbit_under(std::span<const Permutation> generators, int point);

struct PermutationGroup {
  // None is the identity. Those that hold the points before a link of the chain generate all that
  // do.
  std::vector<Permutation> generators;
  // The orbit of each point that can still move once those before it are held.
  std::vector<Orbit> chain;

  Count order() const;
  // All but the identity, sorted; nothing if the order is above `most`.
  std::optional<std::vector<Permutation>> elements(std::uint64_t most) const;
};

// A few seconds' worth. Each node of the search costs as much as there are vertices and edges.
inline constexpr std::int64_t kMostGraphWork = 1'000'000'000;

// How the permutations that keep colours and edges move the first `shown` vertices, which must
// share no colour with the others. The chain takes the vertices of `first`, and then all by rising
// number. Nothing if that is more than `most_work`.
std::optional<PermutationGroup> automorphisms(const Graph& graph, int shown,
                                              std::span<const int> first = {},
                                              std::int64_t most_work = kMostGraphWork);

}  // namespace sixfold::board
