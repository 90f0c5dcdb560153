// Writes puzzles, and the parts of answers, so that the readers get the same back.
#pragma once

#include <span>
#include <string>
#include <string_view>

namespace sixfold::writing {

// The second and third columns of a peg table: `A` and `665403`, or `"Nut 1"` and `red blue ...`.
std::string peg_row_name(std::string_view name);
std::string peg_row_labels(std::span<const std::string> labels);

}  // namespace sixfold::writing
