// A tile puzzle, partly filled: which looks are still free, and which of them fit a peg.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "hint/position.hpp"
#include "tiles/looks.hpp"

namespace sixfold::hinting {

class TilePosition final : public Position {
 public:
  // For each side of a peg, its demand (see tiles::Labels).
  using Needs = tiles::Face;
  static constexpr int kAnything = tiles::Labels::kAnything;

  explicit TilePosition(TilePuzzle puzzle);
  TilePosition(const TilePosition&) = delete;  // the labels refer to the puzzle
  TilePosition& operator=(const TilePosition&) = delete;

  const TilePuzzle& source() const { return puzzle_; }
  const tiles::Labels& labels() const { return labels_; }
  const board::EdgeGraph& graph() const { return graph_; }
  // The pegs beside this one, clockwise.
  const std::vector<int>& neighbours(int peg) const { return neighbours_[peg]; }
  const board::TileShape& shape() const { return board::shape_of(puzzle_); }
  const tiles::Looks& looks() const { return looks_; }
  // How many tiles of this kind are not on the board.
  int free_copies(int kind) const { return free_[kind]; }
  int label(int look, int side) const { return looks_[look].edges[side]; }

  Fill to_fill(const Placement& placement) const;
  Placement to_placement(Fill fill) const;

  Needs needs(int peg) const;
  bool fits(int look, const Needs& needs) const;

  const std::string& tile_name(Fill fill) const { return puzzle_.tiles[fill.piece].name; }
  std::string edges_text(Fill fill) const;

  Fill free_fill(int cell, int look) const override;
  bool is_broken() const override;
  std::optional<Deduction> deduce(Difficulty hardest) override;
  int tightest_cell() const override;
  std::vector<int> candidates(int peg, int most) const override;
  Branch branch() override;
  Consequence consequence(std::span<const Fill> tried) const override;
  std::optional<std::string> refutation(Fill fill) override;
  std::string cell_text(int cell) const override { return "peg " + std::to_string(cell); }
  std::string fill_text(Fill fill) const override {
    return tile_name(fill) + ' ' + where(fill.cell);
  }
  std::string look_text(Fill fill) const override {
    return tile_name(fill) + " (" + edges_text(fill) + ')';
  }
  std::string case_text(int cell, const std::vector<int>& pieces) const override;
  Puzzle puzzle() const override;
  Picture picture_of(const Solution& solution) const override;
  std::vector<Picture> images(const Picture& full) const override;
  Step step(Fill fill) const override;
  std::string undoing(Fill fill) const override;
  std::string where(int cell) const override { return "on " + cell_text(cell); }
  std::string_view symmetry_words() const override {
    return puzzle_.turning == Turning::flip ? "turned or turned over" : "turned";
  }
  bool lists_every_filling() const override { return !looks_.shares_faces(); }

 private:
  void changed(Fill fill, int sign) override { free_[looks_[fill.look].kind] -= sign; }
  int slot(int side, int label) const { return (label + 1) * graph_.sides + side; }

  TilePuzzle puzzle_;
  tiles::Labels labels_;
  board::EdgeGraph graph_;
  tiles::Looks looks_;
  std::vector<int> free_;
  std::vector<std::vector<int>> neighbours_;
  std::vector<std::vector<int>> showing_;  // by slot: the looks with that label on that side
};

}  // namespace sixfold::hinting
