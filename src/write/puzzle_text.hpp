// Writes puzzles, and the parts of answers, so that the readers get the same back.
#pragma once

#include <span>
#include <string>

namespace sixfold::writing {

// The last column of a peg table: `665403`, or `red "light blue" ...`.
std::string peg_row_labels(std::span<const std::string> labels);

}  // namespace sixfold::writing
