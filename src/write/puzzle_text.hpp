// Writes puzzles, and the parts of answers, so that the readers get the same back.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "sixfold/puzzle.hpp"

namespace sixfold::writing {

// A tidy puzzle file, with only the settings that it needs. Throws InputError if the puzzle is
// malformed, or its board cannot be written as a map.
std::string puzzle_text(const Puzzle& puzzle);

// The second and third columns of a peg table: `A` and `665403`, or `"Nut 1"` and `red blue ...`.
std::string peg_row_name(std::string_view name);
std::string peg_row_labels(std::span<const std::string> labels);

}  // namespace sixfold::writing
