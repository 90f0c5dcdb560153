// The report of The Programmer's Hex, whose layout is fixed to the byte.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "tiles/flower.hpp"

namespace sixfold::formats {

inline constexpr std::string_view kRule = "************************************\n";
inline constexpr std::string_view kNoSolution = "No solution possible\n";
inline constexpr std::string_view kInvalidInput = "Invalid input\n";

// Solves and verifies the sets, and returns a block for each.
std::string contest_report(std::span<const tiles::FlowerSet> sets);

}  // namespace sixfold::formats
