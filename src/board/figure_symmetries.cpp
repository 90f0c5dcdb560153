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

}  // namespace

PermutationGroup required_automorphisms(const Graph& graph, int cells, std::span<const int> first) {
  std::optional<PermutationGroup> group = automorphisms(graph, cells, first);
  if (!group) throw InputError("the symmetries of these lines are too hard to find: add a `given`");
  return std::move(*group);
}

FigureSymmetries::FigureSymmetries(const Figure& figure, std::span<const int> fixed) {
  if (figure.is_own) {
    *this = FigureSymmetries(graph_of(figure, fixed), figure.cell_count);
    return;
  }
  for (const int symmetry : figure.symmetries_fixing(fixed)) {
    if (symmetry != 0) moves_.push_back(figure.permutation(symmetry));
  }
  count_ = moves_.size() + 1;
  find_orbits(figure.cell_count);
}

FigureSymmetries::FigureSymmetries(Graph graph, int cells) {
  const PermutationGroup group = required_automorphisms(graph, cells, {});
  count_ = group.order();
  moves_ = group.elements(kMostListedSymmetries).value_or(group.generators);
  if (count_ > kMostListedSymmetries) graph_ = std::make_shared<const Graph>(std::move(graph));
  find_orbits(cells);
}

void FigureSymmetries::find_orbits(int cells) {
  if (moves_.empty()) return;
  orbits_.resize(cells);
  std::iota(orbits_.begin(), orbits_.end(), 0);
  for (int cell = 0; cell < cells; ++cell) {
    if (orbits_[cell] != cell) continue;
    for (const int other : orbit_under(moves_, cell)) orbits_[other] = cell;
  }
}

PermutationGroup FigureSymmetries::along(std::span<const int> first) const {
  if (graph_) return required_automorphisms(*graph_, static_cast<int>(orbits_.size()), first);
  PermutationGroup group{.generators = moves_};
  std::vector<Permutation> left = moves_;
  for (int index = 0; !left.empty(); ++index) {
    const int cell = index < first.size() ? first[index] : index - static_cast<int>(first.size());
    const Orbit orbit = orbit_under(left, cell);
    if (orbit.size() > 1) group.chain.push_back(orbit);
    std::erase_if(left, [&](const Permutation& move) { return move[cell] != cell; });
  }
  return group;
}

LeastImages::LeastImages(PermutationGroup group) : generators_(std::move(group.generators)) {
  std::vector<int> left(generators_.size());
  std::iota(left.begin(), left.end(), 0);
  for (const Orbit& orbit : group.chain) {
    const int held = orbit.front();
    std::vector<Step>& steps = links_.emplace_back(1, Step{held});
    std::vector<bool> seen(generators_.front().size());
    seen[held] = true;
    for (int from = 0; from < steps.size(); ++from) {
      for (const int generator : left) {
        const int cell = generators_[generator][steps[from].cell];
        if (!seen[cell]) steps.push_back({cell, generator, from});
        seen[cell] = true;
      }
    }
    std::erase_if(left, [&](int generator) { return generators_[generator][held] != held; });
  }
}

std::vector<int> LeastImages::operator()(std::vector<int> filling) const {
  std::vector<int> moved(filling.size());
  for (const std::vector<Step>& steps : links_) {
    auto step = std::min_element(steps.begin(), steps.end(), [&](Step one, Step other) {
      return filling[one.cell] < filling[other.cell];
    });
    for (; step != steps.begin(); step = steps.begin() + step->from) {
      const Permutation& move = generators_[step->generator];
      for (int cell = 0; cell < moved.size(); ++cell) moved[cell] = filling[move[cell]];
      filling.swap(moved);
    }
  }
  return filling;
}

Count symmetry_count(const Figure& figure, std::span<const int> fixed) {
  if (figure.is_own) return FigureSymmetries(figure, fixed).count();
  return figure.symmetries_fixing(fixed).size();
}

}  // namespace sixfold::board
