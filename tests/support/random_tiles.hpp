// Seeded random tile puzzles.
#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include "board/hexagonal.hpp"
#include "search/random.hpp"
#include "sixfold/puzzle.hpp"
#include "text/words.hpp"
#include "tiles/labels.hpp"

namespace sixfold::testing {

// "1", "2", ...
inline std::vector<std::string> numbered_labels(int count) {
  std::vector<std::string> labels;
  for (int label = 1; label <= count; ++label) labels.push_back(std::to_string(label));
  return labels;
}

// Tiles A, B, ... with one character a label.
inline TilePuzzle tile_puzzle(std::vector<Axial> pegs, const std::vector<std::string>& tiles) {
  TilePuzzle puzzle{.pegs = std::move(pegs)};
  for (const std::string& labels : tiles) {
    Tile tile{.name = text::letters(static_cast<int>(puzzle.tiles.size()))};
    for (const char label : labels) tile.edges.emplace_back(1, label);
    puzzle.tiles.push_back(tile);
  }
  return puzzle;
}

struct PlantedTiles {
  TilePuzzle puzzle;
  Solution solution;
};

// Labels the edges of a solved board at random, then shuffles and turns its tiles.
inline PlantedTiles planted_tiles(search::Random& random, const std::vector<Axial>& pegs,
                                  const std::vector<std::string>& labels,
                                  const std::optional<std::string>& border = std::nullopt,
                                  Match match = Match::same, Shape shape = Shape::hexagon) {
  const board::EdgeGraph graph = board::edge_graph(board::shape_of(shape), pegs);
  const int sides = graph.sides;
  PlantedTiles planted{.puzzle = {.pegs = pegs, .border = border, .match = match, .shape = shape}};
  std::vector<int> tiles;
  for (int peg = 0; peg < pegs.size(); ++peg) {
    tiles.push_back(peg);
    planted.puzzle.tiles.push_back({text::letters(peg), std::vector<std::string>(sides)});
  }
  random.shuffle(tiles);
  const auto shown = [&](int peg, int side) -> std::string& {
    return planted.puzzle.tiles[tiles[peg]]
        .edges[(side + planted.solution.tiles[peg].turn) % sides];
  };
  for (int peg = 0; peg < pegs.size(); ++peg) {
    planted.solution.tiles.push_back({peg, tiles[peg], random.below(sides)});
    for (int side = 0; side < sides; ++side) {
      const board::Edge edge = graph.across(peg, side);
      if (edge.cell == board::kOutside && border) {
        shown(peg, side) = *border;
      } else if (edge.cell != board::kOutside && edge.cell < peg) {
        shown(peg, side) = tiles::half_of(shown(edge.cell, edge.side), planted.puzzle).mate;
      } else {
        shown(peg, side) = labels[random.below(labels.size())];
      }
    }
  }
  return planted;
}

// Up to seven cells: symmetric or not, with a hole, in separate parts, or only one.
inline std::vector<Axial> random_small_board(search::Random& random) {
  std::vector<Axial> pegs = board::hexagon_pegs(2);
  switch (random.below(8)) {
    case 0:
      return pegs;
    case 1:
      return board::triangle_pegs(1 + random.below(3));
    case 2:
      return {pegs.begin() + 1, pegs.end()};
    case 3:
      return {{0, 0}, {-1, 1}, {1, 0}, {0, 1}};
    case 4:
      return {{0, 0}, {0, 1}, {3, 0}, {3, 1}};
    case 5:
      return {pegs[1], pegs[0], pegs[3], pegs[5]};
    default:
      break;
  }
  random.shuffle(pegs);
  pegs.resize(2 + random.below(5));
  return pegs;
}

// A puzzle that ReferenceTiles can count, with any mix of settings. Most are solvable.
inline TilePuzzle random_tile_puzzle(search::Random& random) {
  const std::vector<Axial> pegs = random_small_board(random);
  const int style = random.below(5);
  std::vector<std::string> labels = numbered_labels(pegs.size() > 4 ? 6 : 2 + random.below(2));
  if (style == 1) labels = {"a+", "a-", "c", "b+", "b-"};
  if (style >= 2) labels = {"a", "A", "1", "b", "c"};
  if (style >= 1 && pegs.size() > 4) labels.insert(labels.end(), {"d", "e"});
  if (style >= 1 && pegs.size() <= 4) labels.resize(3);
  Match match = Match::same;
  if (style >= 3) match = style == 3 ? Match::exact : Match::opposite_case;
  std::optional<std::string> border;
  if (random.below(3) == 0) border = random.below(3) == 0 ? labels.front() : "0";

  auto [puzzle, solution] = planted_tiles(random, pegs, labels, border, match);
  std::vector<Tile>& tiles = puzzle.tiles;
  const auto any_label = [&] { return labels[random.below(labels.size())]; };
  const auto add_spare = [&](const std::vector<std::string>& edges) {
    tiles.push_back({text::letters(static_cast<int>(tiles.size())), edges});
    std::vector<std::string>& added = tiles.back().edges;
    std::rotate(added.begin(), added.begin() + random.below(6), added.end());
  };
  const auto change_a_label = [&](const std::string& label) {
    Tile& tile = tiles[random.below(tiles.size())];
    tile.edges[random.below(6)] = label;
  };
  if (random.below(4) == 0) add_spare(tiles[random.below(tiles.size())].edges);
  if (random.below(4) == 0) {
    std::vector<std::string> edges(6);
    const int period = 1 + random.below(3);
    for (int side = 0; side < 6; ++side) {
      edges[side] = side < period ? any_label() : edges[side - period];
    }
    add_spare(edges);
  }
  while (random.below(4) == 0) change_a_label("?");
  if (random.below(5) == 0) change_a_label(any_label());
  random.shuffle(solution.tiles);
  while (!solution.tiles.empty() && random.below(puzzle.placed.empty() ? 4 : 2) == 0) {
    puzzle.placed.push_back(solution.tiles.back());
    solution.tiles.pop_back();
    if (random.below(6) == 0) puzzle.placed.back().turn = random.below(6);
  }
  return puzzle;
}

}  // namespace sixfold::testing
