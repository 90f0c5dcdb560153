// Reads one answer that is written for people: a peg table, `place` lines, or a grid.
#pragma once

#include "read/lines.hpp"

namespace sixfold::reading {

// Takes the lines that are not blank. Throws InputError if they are no answer.
Answer read_block(std::span<const KeptLine> lines, const Puzzle& puzzle);

// Whether the content of a line starts as a row of a peg table or a grid does.
bool starts_with_number(std::string_view content);

}  // namespace sixfold::reading
