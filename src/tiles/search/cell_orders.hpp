// The fixed orders of cells that are worth sampling for a scan.
#pragma once

#include <vector>

#include "tiles/search/catalogue.hpp"

namespace sixfold::tiles {

// Each holds the open cells, and starts with the leader unless that is kNoCell. They are the rows
// in each direction, which suit a border, and a patch that grows as round as it can.
std::vector<std::vector<int>> cell_orders(const Catalogue& catalogue, int leader);

}  // namespace sixfold::tiles
