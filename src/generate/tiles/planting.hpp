// A tile set in the making: a board whose edges are labelled so that all of them match. Cutting it
// up gives tiles that have at least this one solution, whatever is changed.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "generate/tiles/palette.hpp"
#include "search/random.hpp"
#include "tiles/looks.hpp"

namespace sixfold::generating {

// What all the plantings of one request share. The request must outlive it.
struct PlantingRules {
  explicit PlantingRules(const TileRequest& wanted);

  const TileRequest& request;
  Palette palette;
  board::EdgeGraph graph;
  // At cell * sides + side: the side that must show the same, which mostly is that side itself.
  std::vector<int> equal_sides;
};

class Planting {
 public:
  Planting(const PlantingRules& rules, search::Random& random);

  // Where labels are scarce, swaps them between edges so that fewer triples of tiles fit around a
  // corner. That leaves far fewer other solutions, and takes no search.
  void thin_out(search::Random& random);

  // Another symbol on this edge, and its mate across. False, with nothing changed, if the edge is
  // the border's or the set would become more degenerate.
  bool change(board::Edge edge, search::Random& random);
  board::Edge random_edge(search::Random& random) const;
  // The edges that touch another edge in this solution than the one they were planted against.
  std::vector<board::Edge> changed_contacts(const Solution& solution) const;

  // The tiles, shuffled and turned, with these pegs given.
  TilePuzzle puzzle(std::span<const int> given_pegs) const;

  // The same for sets that differ only by a shuffle, turns, or the names of their labels.
  std::uint64_t fingerprint() const;

 private:
  using Edges = tiles::Face;
  static constexpr int kBlank = -1;  // the border, or not yet labelled

  int sides() const { return rules_->graph.sides; }
  int at(board::Edge edge) const { return edges_[edge.cell][edge.side]; }
  board::Edge across(board::Edge edge) const { return rules_->graph.across(edge.cell, edge.side); }
  bool is_on_rim(board::Edge edge) const { return across(edge).cell == board::kOutside; }
  bool is_border(board::Edge edge) const { return rules_->request.border && is_on_rim(edge); }
  void deal(search::Random& random);
  void set(board::Edge edge, int symbol);
  bool paint(board::Edge edge, int symbol, search::Random& random);
  int missing_symbol(int peg, search::Random& random) const;
  int count_flaws() const;
  std::int64_t count_fitting_corners() const;

  const PlantingRules* rules_;
  std::vector<Edges> edges_;  // by peg
  std::vector<int> peg_of_;   // by tile
  std::vector<int> turn_of_;  // by tile: the turn that lays it as planted
  int flaws_ = 0;
};

}  // namespace sixfold::generating
