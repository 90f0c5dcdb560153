#pragma once

#include <string>

#include "magic/facts.hpp"

namespace sixfold::explaining {

// A `sums` record, or paragraphs after a blank line: for a plain hexagon, the sums of consecutive
// values; where the sum is open, its range, and its counts if they take no time. Otherwise empty.
std::string sums_section(const MagicPuzzle& puzzle, const magic::Facts& facts, bool json,
                         std::int64_t number, const search::Limits& limits);

}  // namespace sixfold::explaining
