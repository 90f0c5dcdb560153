// Test data for the contest: sets of seven tiles of digits, with an outcome that is known.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "contest/kernel.hpp"
#include "sixfold/solve.hpp"

namespace sixfold::design {

// `none` is a near miss: one slip away from a set that has a solution. `many` is more than one
// distinct solution. `mixed` has one of each, in random order, in every three sets.
enum class Outcome { none, one, many, mixed };

std::string_view outcome_name(Outcome outcome);

struct ContestRequest {
  Outcome outcome = Outcome::mixed;
  std::uint64_t how_many = 1;
  std::vector<std::string> labels;  // digits; with none, each set draws some of the ten
  bool each_once = false;
};

// As `generate`.
Result generate_contest(const ContestRequest& request,
                        const std::function<void(const ContestSet&, Outcome)>& on_set,
                        const Options& options);

}  // namespace sixfold::design
