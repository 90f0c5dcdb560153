// The way from a position to a solution, one step at a time, and the grade that it earns.
#pragma once

#include <optional>
#include <vector>

#include "hint/budget.hpp"
#include "hint/position.hpp"

namespace sixfold::hinting {

class Path {
 public:
  // `ways` are solutions of the position; `knows_all` says that it has no others. With none, the
  // path ends where the rules do.
  Path(Position& position, std::vector<Picture> ways, bool knows_all, search::Limits& limits);

  // Makes the next step on the position. Nothing at the end. Throws Stopped.
  std::optional<Step> advance();

 private:
  Deduction searched_step();
  bool add_cases(Deduction& step);
  void look_for_other_ways();

  Position& position_;
  std::vector<Picture> ways_;
  bool knows_all_;
  Budget budget_;
  Budget for_cases_;
};

// The grade of a position that has this solution and no other, its images apart. The position is
// left as it was. Throws Stopped.
Grade grade_of(Position& position, const Picture& solution, search::Limits& limits);

}  // namespace sixfold::hinting
