// The contest's input, without the tokeniser: the hot path of a batch.
#pragma once

#include <cstddef>
#include <span>

#include "contest/kernel.hpp"
#include "read/lines.hpp"

namespace sixfold::contest {

// Whether seven lines of six digits and a line of `*` come next. The digits may have commas,
// semicolons, tabs or spaces between them.
bool is_at_set(reading::LineReader& lines);

// Reads up to `sets.size()` such sets, and returns how many.
std::size_t read_sets(reading::LineReader& lines, std::span<ContestSet> sets);

bool has_only_digits(const ContestSet& set);

}  // namespace sixfold::contest
