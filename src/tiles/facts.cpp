#include "tiles/facts.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "board/hexagonal.hpp"
#include "tiles/model.hpp"

namespace sixfold::tiles {

Facts facts_of(const TilePuzzle& puzzle) {
  Facts facts{.arrangements = 1};
  const board::EdgeGraph graph = board::edge_graph(puzzle);
  for (const board::Edge edge : graph.edges) facts.outer_edges += edge.cell == board::kOutside;
  facts.inner_edges = (static_cast<int>(graph.edges.size()) - facts.outer_edges) / 2;
  if (puzzle.placed.empty()) facts.symmetries = static_cast<int>(graph.symmetries.size());
  for (std::size_t filled = puzzle.placed.size(); filled < puzzle.pegs.size(); ++filled) {
    facts.arrangements *= (puzzle.tiles.size() - filled) * graph.sides;
  }

  const Labels labels(puzzle);
  for (int label = 0; label < labels.size(); ++label)
    facts.labels.emplace_back(labels.text(label), 0);
  std::map<std::vector<int>, std::size_t> group_of_look;
  for (int tile = 0; tile < puzzle.tiles.size(); ++tile) {
    std::vector<int> edges(graph.sides);
    for (int side = 0; side < graph.sides; ++side) edges[side] = labels.on_tile(tile, side);
    std::set<std::vector<int>> looks;
    for (int turn = 0; turn < graph.sides; ++turn) {
      ++facts.labels[edges.front()].second;
      looks.insert(edges);
      std::rotate(edges.begin(), edges.begin() + 1, edges.end());
    }
    if (looks.size() < graph.sides) facts.symmetric.push_back(puzzle.tiles[tile].name);
    const auto [group, is_new] = group_of_look.try_emplace(*looks.begin(), facts.identical.size());
    if (is_new) facts.identical.emplace_back();
    facts.identical[group->second].push_back(puzzle.tiles[tile].name);
  }
  std::erase_if(facts.identical, [](const auto& names) { return names.size() == 1; });
  return facts;
}

}  // namespace sixfold::tiles
