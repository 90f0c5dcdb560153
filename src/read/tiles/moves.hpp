// Reads one row of a peg table, which is also the value of a `place` setting.
#pragma once

#include "read/table/table.hpp"

namespace sixfold::reading {

// `PEG TILE LABELS`, whether or not the puzzle has such a peg, tile or labels. A name that differs
// from one tile's only in letter case becomes that tile's. Nothing for a peg that is left empty.
// Throws InputError, without a line, for any other text.
std::optional<Move> read_move(std::string_view content, const TilePuzzle& puzzle);

// A peg or `centre`, and then only a tile's name or only its labels. Nothing for any other text.
std::optional<Move> read_unturned_move(std::string_view content, const TilePuzzle& puzzle);

// `TILE LABELS`, in the same way.
Move read_face(std::string_view content, const TilePuzzle& puzzle);

// A number too large for a peg becomes the largest.
int peg_number(std::string_view integer);

}  // namespace sixfold::reading
