// The whole public API of sixfold.
#pragma once

#include <string_view>

#include "sixfold/checkpoint.hpp"
#include "sixfold/contest.hpp"
#include "sixfold/count.hpp"
#include "sixfold/design.hpp"
#include "sixfold/draw.hpp"
#include "sixfold/export.hpp"
#include "sixfold/judge.hpp"
#include "sixfold/puzzle.hpp"
#include "sixfold/reader.hpp"
#include "sixfold/report.hpp"
#include "sixfold/solve.hpp"
#include "sixfold/text.hpp"

namespace sixfold {

/// The library's release, as `MAJOR.MINOR.PATCH`.
std::string_view version();

}  // namespace sixfold
