// `explain` for each kind of puzzle. Each writes JSON records or text.
#pragma once

#include "io/batch.hpp"

namespace sixfold::cli {

void explain_tiles(const TilePuzzle& puzzle, const Task& task, bool json);
void explain_magic(const MagicPuzzle& puzzle, const Task& task, bool json);

}  // namespace sixfold::cli
