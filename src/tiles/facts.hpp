// What can be said of a tile puzzle without searching it.
#pragma once

#include <string>
#include <utility>
#include <vector>

#include "sixfold/count.hpp"
#include "sixfold/puzzle.hpp"

namespace sixfold::tiles {

struct Facts {
  int inner_edges = 0;
  int outer_edges = 0;
  int symmetries = 1;
  Count arrangements;  // of the tiles that are not placed, with their turns, matching or not
  std::vector<std::pair<std::string, int>> labels;  // each with the number of edges that carry it
  std::vector<std::vector<std::string>> identical;  // the names of tiles that look alike
  std::vector<std::string> symmetric;  // the names of tiles that look the same after some turn
};

Facts facts_of(const TilePuzzle& puzzle);

}  // namespace sixfold::tiles
