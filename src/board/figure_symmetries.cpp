#include "board/figure_symmetries.hpp"

#include <algorithm>
#include <map>
#include <numeric>

namespace sixfold::board {
namespace {

constexpr std::uint64_t kMostListedSymmetries = 128;

// A vertex for each cell, and then for each line.
Graph graph_of(const Figure& figure, std::span<const int> fixed) {
  Graph graph{.colours = std::vector<int>(figure.cell_count)};
  for (const int cell : fixed) graph.colours[cell] = -1 - cell;
  std::map<Target, int> colours;
  for (int line = 0; line < figure.lines().size(); ++line) {
    const int vertex =
        graph.add_vertex(colours.emplace(figure.target(line), colours.size() + 1).first->second);
    for (const int cell : figure.lines()[line]) graph.edges.emplace_back(cell, vertex);
  }
  return graph;
}

PermutationGroup group_of_cells(const Graph& graph, int cells, std::span<const int> first) {
  std::optional<PermutationGroup> group = automorphisms(graph, cells, first);
  if (!group) throw InputError("the symmetries of these lines are too hard to find: add a `given`");
  return std::move(*group);
}

}  // namespace

FigureSymmetries::FigureSymmetries(const Figure& figure, std::span<const int> fixed) {
  if (figure.is_own) {
    Graph graph = graph_of(figure, fixed);
    const PermutationGroup group = group_of_cells(graph, figure.cell_count, {});
    count_ = group.order();
    moves_ = group.elements(kMostListedSymmetries).value_or(group.generators);
    if (count_ > kMostListedSymmetries) graph_ = std::make_shared<const Graph>(std::move(graph));
  } else {
    for (const int symmetry : figure.symmetries_fixing(fixed)) {
      if (symmetry != 0) moves_.push_back(figure.permutation(symmetry));
    }
    count_ = moves_.size() + 1;
  }
  if (moves_.empty()) return;
  orbits_.resize(figure.cell_count);
  std::iota(orbits_.begin(), orbits_.end(), 0);
  for (int cell = 0; cell < figure.cell_count; ++cell) {
    if (orbits_[cell] != cell) continue;
    for (const int other : orbit_under(moves_, cell)) orbits_[other] = cell;
  }
}

std::vector<Orbit> FigureSymmetries::chain(std::span<const int> first) const {
  if (graph_) return group_of_cells(*graph_, static_cast<int>(orbits_.size()), first).chain;
  std::vector<Permutation> left = moves_;
  std::vector<Orbit> chain;
  for (int index = 0; !left.empty(); ++index) {
    const int cell = index < first.size() ? first[index] : index - static_cast<int>(first.size());
    const Orbit orbit = orbit_under(left, cell);
    if (orbit.size() > 1) chain.push_back(orbit);
    std::erase_if(left, [&](const Permutation& move) { return move[cell] != cell; });
  }
  return chain;
}

Count symmetry_count(const Figure& figure, std::span<const int> fixed) {
  if (figure.is_own) return FigureSymmetries(figure, fixed).count();
  return figure.symmetries_fixing(fixed).size();
}

}  // namespace sixfold::board
