#include "board/graph.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <numeric>
#include <set>

#include "search/random.hpp"

namespace sixfold::board {
namespace {

// By trying every permutation; the identity comes first.
std::vector<Permutation> plain_automorphisms(const Graph& graph, int shown) {
  const auto edges_after = [&](const Permutation& move) {
    std::set<std::pair<int, int>> edges;
    for (const auto& [one, other] : graph.edges) edges.insert(std::minmax(move[one], move[other]));
    return edges;
  };
  Permutation move(graph.colours.size());
  std::iota(move.begin(), move.end(), 0);
  const auto edges = edges_after(move);
  std::set<Permutation> kept;
  do {
    const auto keeps_colour = [&](int from) {
      return graph.colours[from] == graph.colours[move[from]];
    };
    if (std::all_of(move.begin(), move.end(), keeps_colour) && edges_after(move) == edges) {
      kept.emplace(move.begin(), move.begin() + shown);
    }
  } while (std::next_permutation(move.begin(), move.end()));
  return {kept.begin(), kept.end()};
}

TEST(Graph, HasTheGroupAndChainThatTryingEveryPermutationFinds) {
  for (int seed = 0; seed < 150; ++seed) {
    search::Random random(seed);
    const int size = 2 + random.below(6);
    const int shown = 1 + random.below(size);
    Graph graph;
    for (int vertex = 0; vertex < size; ++vertex)
      graph.add_vertex(vertex < shown ? random.below(5) / 4 : 2);
    for (int edges = random.below(9); edges > 0; --edges) {
      const int one = random.below(size);
      graph.edges.emplace_back(one, (one + 1 + random.below(size - 1)) % size);
    }
    std::vector<int> base{random.below(shown), random.below(shown)};
    const PermutationGroup group = automorphisms(graph, shown, base).value();
    std::vector<Permutation> left = plain_automorphisms(graph, shown);
    ASSERT_EQ(group.order(), left.size()) << seed;
    EXPECT_EQ(group.elements(left.size()), std::vector(left.begin() + 1, left.end())) << seed;
    EXPECT_FALSE(group.elements(left.size() - 1));

    for (int vertex = 0; vertex < shown; ++vertex) base.push_back(vertex);
    auto link = group.chain.begin();
    for (const int held : base) {
      const Orbit orbit = orbit_under(left, held);
      std::erase_if(left, [&](const Permutation& move) { return move[held] != held; });
      if (orbit.size() == 1) continue;
      ASSERT_EQ(link->front(), held) << seed;
      EXPECT_TRUE(std::is_permutation(orbit.begin(), orbit.end(), link->begin(), link->end()));
      ++link;
    }
  }
}

TEST(Graph, GivesUpAtItsLimitAndThenStillWorks) {
  const Graph points{.colours = std::vector<int>(12)};
  EXPECT_FALSE(automorphisms(points, 12, {}, 100));
  EXPECT_EQ(automorphisms(points, 12).value().order(), 479'001'600);
}

}  // namespace
}  // namespace sixfold::board
