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

// An edge between two pegs, from the one with the lower number.
struct Joint {
  board::Edge first;
  board::Edge second;
};

std::vector<Joint> joints_of(const board::EdgeGraph& graph);

// Comment lines, each after `mark`, that name the puzzle.
std::string model_heading(std::string_view mark, std::string_view title, std::string_view what);

class TileModel {
 public:
  // Throws InputError if the puzzle is malformed, or has too many placements to list.
  explicit TileModel(const TilePuzzle& puzzle);

  int peg_count() const { return static_cast<int>(puzzle_.pegs.size()); }
  int tile_count() const { return static_cast<int>(puzzle_.tiles.size()); }
  int orientations() const { return orientations_; }
  int orientation_of(const Placement& placement) const {
    return placement.turn + (placement.flipped ? graph_.sides : 0);
  }
  const tiles::Labels& labels() const { return labels_; }
  bool has_spares() const { return tile_count() > peg_count(); }
  const board::EdgeGraph& graph() const { return graph_; }

  // Every tile in every orientation on the peg, allowed or not.
  std::vector<Placement> placements_on(int peg) const;
  // A placed tile has just its one placement, even where another turn looks the same.
  bool allows(const Placement& placement) const;

  // Comment lines, each after `mark`, that list the tiles by number and explain a turn.
  std::string tile_legend(std::string_view mark) const;

 private:
  const TilePuzzle& puzzle_;
  tiles::Labels labels_;
  board::EdgeGraph graph_;
  std::vector<std::optional<Placement>> given_on_peg_;
  std::vector<bool> is_placed_;
  int orientations_;
};

}  // namespace sixfold::models
