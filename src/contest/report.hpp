// The report of The Programmer's Hex, whose layout is fixed to the byte.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "contest/kernel.hpp"

namespace sixfold::contest {

inline constexpr std::string_view kRule = "************************************\n";
inline constexpr std::string_view kNoSolution = "No solution possible\n";
inline constexpr std::string_view kInvalidInput = "Invalid input\n";

}  // namespace sixfold::contest
