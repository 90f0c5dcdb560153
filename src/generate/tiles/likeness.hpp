// Which texts of a jigsaw a pupil would take for the same.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "sixfold/design.hpp"

namespace sixfold::generating {

// Equal for texts that differ only in case, spacing or notation, and for equal numbers. It errs
// towards equal, which costs a jigsaw some layouts but never its one solution.
std::string likeness(std::string_view words);

// Every two texts that a pupil may put together: the pairs, and the same with either side replaced
// by a text or a decoy that is like it.
std::vector<Pair> plausible_pairs(const Jigsaw& jigsaw);

}  // namespace sixfold::generating
