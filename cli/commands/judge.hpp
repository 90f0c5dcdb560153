// `check` as the checker of a contest system.
#pragma once

#include <span>
#include <string>

#include "invocation.hpp"

namespace sixfold::cli {

// testlib's status for a checker that could not do its job. Kattis takes any but 42 and 43 as that.
inline constexpr int kJudgeFailed = 3;

// Returns the status of the protocol that --judge names.
int run_judge(Invocation& invocation);

}  // namespace sixfold::cli
