// The fixed orders of cells that are worth sampling for a scan.
#pragma once

#include <vector>

#include "tiles/search/catalogue.hpp"

namespace sixfold::tiles {

// A patch of the open cells that grows from the leader, as round as it can. With `rim_first`, the
// cells that have no edge on the rim wait, unless all their sides but one are known.
std::vector<int> grown_order(const Catalogue& catalogue, bool rim_first = false);

// Such patches, and the rows in each direction, which suit a border. All start with any leader.
std::vector<std::vector<int>> cell_orders(const Catalogue& catalogue);

}  // namespace sixfold::tiles
