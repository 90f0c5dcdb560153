// The contest's input, without the tokeniser: the hot path of a batch.
#pragma once

#include <cstddef>
#include <span>

#include "contest/kernel.hpp"
#include "read/lines.hpp"

namespace sixfold::contest {

// A plain set is seven lines of six digits and a line of `*`, all ended by LF or all by CRLF.
bool is_at_plain_set(reading::LineReader& lines);

// Reads up to `sets.size()` plain sets, and returns how many.
std::size_t read_plain_sets(reading::LineReader& lines, std::span<ContestSet> sets);

bool has_only_digits(const ContestSet& set);

}  // namespace sixfold::contest
