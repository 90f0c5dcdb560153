// `check` as the checker or the validator of a contest system.
#pragma once

#include "invocation.hpp"

namespace sixfold::cli {

// testlib's status for a checker that could not do its job. Kattis takes any but 42 and 43 as that.
inline constexpr int kJudgeFailed = 3;

// Each returns the status of the protocol that --judge names.
int run_judge(Invocation& invocation);
int run_validator(Invocation& invocation);

}  // namespace sixfold::cli
