// A fixed order of choices, with all that each choice implies worked out in advance.
//
// Level k chooses a number x[k] for one slot. Every other slot is then a linear function of the
// choices, and is filled at the level of the last choice on which it depends.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "magic/search/problem.hpp"

namespace sixfold::magic {

// divisor * (the slot's number) = constant + factors . x + slope * (the number of its group's lead)
struct Tie {
  int slot = 0;
  Number divisor = 1;  // positive
  Number slope = 0;
  Number constant = 0;
  std::vector<Number> factors;  // for the levels above

  bool is_unit() const { return divisor == 1 && (slope == 1 || slope == -1); }
};

// Slots that move together: once the lead is filled, so are the others.
struct Group {
  int lead = 0;
  std::vector<Tie> ties;
};

// The first slot must hold the smaller number.
struct Precedence {
  int lesser = 0;
  int greater = 0;
  // The greater's number less the lesser's, times a positive number, as if that were a slot tied to
  // the later one's lead. A kernel needs it if it is to fill both.
  std::optional<Tie> gap;
};

// No solution has a greater total of squares than the numbers farthest out. That total splits
// into a constant and a square for each level, coefficient * (x[k] - centre)^2, where the centre
// depends only on the choices above. So the levels share a budget that none may overspend.
struct SquareTerm {
  double coefficient = 1;
  double constant = 0;
  std::vector<double> factors;  // the centre is constant + factors . x
};

struct Level {
  Group choice;
  std::vector<Group> tests;  // later groups, each of which must still be possible
  SquareTerm square;
  std::vector<Precedence> precedences;  // those whose later slot is filled here
  std::vector<int> capped;              // those of the plan's that can first be checked here
  // So many unused numbers must be greater than the lead's. Only a huge group needs this, where
  // many interchangeable slots would otherwise try every rising sequence.
  int room_above = 0;
};

struct Plan {
  std::vector<Level> levels;
  std::vector<int> level_of;  // for each slot
  double budget = 0;          // of the squares, with a margin for rounding
  bool squares_pay = true;    // in a kernel, where they take a quarter of the time

  std::vector<int> leaders;  // slots
  // The first leader holds the least number of its orbit. The least that the complement has there
  // is the range less the greatest number in these slots, and must not be less.
  std::vector<int> capped;
  int first_leader() const { return leaders.empty() ? 0 : leaders.front(); }
  // Above this level choices are tried by promise, and from it on by rising number. So the order
  // of solutions does not depend on how the work is cut up.
  int plain_from = 0;
  double expected_effort = 0;  // in the unit of Problem::node_cost

  int depth() const { return static_cast<int>(levels.size()); }
};

// Chooses the first slots of `order` that are still open, and must be given enough to fill all.
// `leaders` are slots, and say which image of a solution is kept (see search/unit.hpp).
Plan make_plan(const Problem& problem, std::span<const int> order, std::span<const int> leaders);

}  // namespace sixfold::magic
