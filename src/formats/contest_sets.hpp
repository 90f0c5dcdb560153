// The contest's input, without the tokeniser: the hot path of a batch. See also validate_contest.
#pragma once

#include <cstddef>
#include <span>

#include "formats/lines.hpp"

namespace sixfold::formats {

// A plain set is seven lines of six digits and a line of `*`, all ended by LF or all by CRLF.
bool is_at_plain_set(LineReader& lines);

// Reads up to `sets.size()` plain sets, and returns how many.
std::size_t read_plain_sets(LineReader& lines, std::span<tiles::FlowerSet> sets);

}  // namespace sixfold::formats
