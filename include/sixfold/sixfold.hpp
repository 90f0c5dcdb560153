// The whole public API of sixfold.
#pragma once

#include <string_view>

#include "sixfold/contest.hpp"
#include "sixfold/count.hpp"
#include "sixfold/design.hpp"
#include "sixfold/puzzle.hpp"
#include "sixfold/reader.hpp"
#include "sixfold/solve.hpp"
#include "sixfold/text.hpp"

namespace sixfold {

/// The library's release, as `MAJOR.MINOR.PATCH`.
std::string_view version();

}  // namespace sixfold
