// `explain` for each kind of puzzle, as JSON records or as text. Each takes a completed puzzle.
#pragma once

#include <cstdint>
#include <span>
#include <string>

#include "search/limits.hpp"
#include "sixfold/count.hpp"
#include "sixfold/puzzle.hpp"

namespace sixfold::explaining {

std::string explain_kind(const TilePuzzle& puzzle, bool json, std::int64_t number);
// Nothing if a limit is reached.
std::optional<std::string> explain_kind(const MagicPuzzle& puzzle, bool json, std::int64_t number,
                                        const search::Limits& limits);

// A `sums` record, or paragraphs after a blank line. For a plain hexagon: the sums of consecutive
// values. For an open sum: its range, and its counts if they take no time.
std::string hexagon_sums_section(int order, bool json, std::int64_t number,
                                 const search::Limits& limits);
std::string open_sums_section(const MagicPuzzle& puzzle, bool json, std::int64_t number,
                              const search::Limits& limits);

// In full if it fits a line, and otherwise "about 6.1e40".
std::string large_count_text(const Count& count);

// What follows the board's symmetries: nothing if the whole group has no others. Each of `means`
// says what else a symmetry may do, as in "swap labels". JSON has the order as `whole_group`.
std::string whole_group_sentence(const Count& order, std::span<const std::string> means);

}  // namespace sixfold::explaining
