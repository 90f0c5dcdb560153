// The report of The Programmer's Hex, whose layout is fixed to the byte.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "contest/kernel.hpp"

namespace sixfold::contest {

inline constexpr std::string_view kNoSolution = "No solution possible\n";

}  // namespace sixfold::contest
