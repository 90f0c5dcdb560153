// What the models of a tile puzzle share: the placements that the givens and the rim allow.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "board/topology.hpp"
#include "sixfold/puzzle.hpp"
#include "tiles/labels.hpp"

namespace sixfold::models {

struct TileModel {
  // Throws InputError if the puzzle is malformed, or has too many placements to list.
  explicit TileModel(const TilePuzzle& given);

  int orientation_of(const Placement& placement) const {
    return placement.turn + (placement.flipped ? graph.sides : 0);
  }
  // The edges between two pegs, each from the one with the lower number.
  std::vector<board::Edge> joints() const;
  // Every tile in every orientation on the peg, allowed or not.
  std::vector<Placement> placements_on(int peg) const;
  // A placed tile has just its one placement, even where another turn looks the same.
  bool allows(const Placement& placement) const;

  // Comment lines, each after `mark`, that list the tiles by number and explain a turn.
  std::string tile_legend(std::string_view mark) const;

  const TilePuzzle& puzzle;
  tiles::Labels labels;
  board::EdgeGraph graph = board::edge_graph(puzzle);
  int peg_count = graph.cell_count();
  int tile_count = static_cast<int>(puzzle.tiles.size());
  int orientations = tiles::orientation_count(puzzle);
  std::vector<std::optional<Placement>> given_on_peg;
  std::vector<bool> is_placed;
};

}  // namespace sixfold::models
