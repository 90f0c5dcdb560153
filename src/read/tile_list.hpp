// Decides what the rows of a tile puzzle mean together: which are headings, and which have names.
#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "read/tile_rows.hpp"

namespace sixfold::reading {

// Removes titles and column headings from the front and sentences from the back, with a note for
// each. `cells` is the size of the board, if one was set.
void pass_over_headings(std::vector<TileRow>& rows, const Tokens& tokens,
                        std::optional<std::size_t> cells, std::vector<Note>& notes);

// The tiles of the remaining rows, each with a name of its own. Throws InputError for a row that is
// no tile, or that disagrees with the others about names.
std::vector<TypedTile> named_tiles(std::vector<TileRow> rows, const Tokens& tokens);

}  // namespace sixfold::reading
