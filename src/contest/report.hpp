// The report of The Programmer's Hex, whose layout is fixed to the byte.
#pragma once

#include <string_view>

namespace sixfold::contest {

inline constexpr std::string_view kNoSolution = "No solution possible\n";

}  // namespace sixfold::contest
