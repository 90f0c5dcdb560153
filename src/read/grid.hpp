// Reads rows as the cells of a magic hexagon, and tells a grid from a list of tiles.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "read/tokens.hpp"

namespace sixfold::reading {

struct Grid {
  int order = 0;
  std::vector<std::optional<Value>> cells;
};

struct GridRequest {
  std::optional<int> order;
  bool may_stop_early = false;  // the lower rows may be missing, and are then empty
};

// Takes tokens that are not empty. Throws InputError at the first row that does not fit.
Grid read_grid(const Tokens& tokens, const GridRequest& request, std::vector<Note>& notes);

// Whether the rows are more like a grid, even one with a slip in it, than like tiles.
bool looks_like_grid(std::span<const Row> rows);

// Whether there are several rows, and they have exactly the lengths of a hexagon's.
bool has_hexagon_shape(std::span<const Row> rows);

}  // namespace sixfold::reading
