// Reads rows as the cells of a magic figure, and tells a grid from a list of tiles.
#pragma once

#include "read/table/table.hpp"

namespace sixfold::reading {

struct Grid {
  int order = 0;  // of a hexagon
  std::vector<std::optional<Value>> cells;
  std::vector<Row> prose;   // the rows of words above and below it
  std::vector<Item> zeros;  // the cells that are a plain `0`
};

// These take a table that has rows, and throw InputError at the first that does not fit.
// A hexagon of whatever order the rows have.
Grid read_hexagon(const Table& table);
// The cells of the puzzle's figure: as its rows, as one list, or where it has no rows, by name.
// Where it `may_stop_early`, the lower rows may be missing, and are then empty.
Grid read_grid(const Table& table, const MagicPuzzle& puzzle, bool may_stop_early = false);

// Whether the rows are more like a grid, even one with a slip in it, than like tiles.
bool looks_like_grid(std::span<const Row> rows, const board::TileShape& shape);

// Whether there are several rows, and they have exactly the lengths of a grid's.
bool has_grid_shape(std::span<const Row> rows);

}  // namespace sixfold::reading
