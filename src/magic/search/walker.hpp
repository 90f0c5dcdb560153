// A position in a plan's tree, for any numbers and any coefficients. It is the general kernel, and
// the way down to where the batch kernel takes over.
#pragma once

#include <algorithm>
#include <vector>

#include "magic/search/plan.hpp"

namespace sixfold::magic {

// Invariant: the slots of the levels above `depth()` hold different numbers that satisfy every
// relation among those slots, and every precedence and cap among them.
class Walker {
 public:
  Walker(const Problem& problem, const Plan& plan);

  const Problem& problem() const { return problem_; }
  const Plan& plan() const { return plan_; }
  int depth() const { return depth_; }
  bool complete() const { return depth_ == plan_.depth(); }
  // The rank of the number in a slot, or kAbsent.
  int rank_in(int slot) const { return ranks_[slot]; }
  bool is_used(int rank) const { return used_[rank] != 0; }
  // What the levels from here on may still spend (see SquareTerm).
  double budget() const { return budgets_[depth_]; }
  // The greatest rank that a capped slot may hold, once the first leader is filled.
  int cap() const { return problem_.number_count() - 1 - ranks_[plan_.first_leader()]; }
  // If one does, the complement of each solution below is searched in its own right.
  bool reaches_cap() const;

  // Makes the next level's choice. False, with nothing changed, if that breaks the invariant.
  bool push(int rank);
  // Whether that choice would fill its slots, precedences aside.
  bool ties_fit(int rank);
  void pop();
  void reset();

  // The ranks that the next level can take, rising; none if a test shows that no solution lies
  // below.
  void list_choices(std::vector<int>& ranks);

  // The square of the share of arrangements from here on that are solutions, roughly, and up to a
  // factor that depends on the depth and on `usual_spread`.
  double promise(double usual_spread) const;
  // Puts the choices that promise the most solutions first, and drops those that `push` refuses.
  void sort_by_promise(std::vector<int>& ranks);

  // The part of a tie's offset, or of a square's centre, that the choices so far contribute.
  auto known_part(const auto& term) const {
    auto part = term.constant;
    const int known = std::min<int>(depth_, term.factors.size());
    for (int level = 0; level < known; ++level) part += term.factors[level] * chosen_[level];
    return part;
  }

 private:
  int tied_rank(const Tie& tie, Number offset, Number lead) const;
  bool fill(int slot, int rank);
  bool fill_group(const Group& group, int rank);
  void empty(const Group& group);
  bool lines_within_reach();
  int next_fitting(const Group& group, int from_rank, int end_rank) const;
  void read_offsets(const Group& group);
  double spread_of_unused() const;

  const Problem& problem_;
  const Plan& plan_;
  int depth_ = 0;
  std::vector<Number> chosen_;   // at each level above
  std::vector<double> budgets_;  // on reaching each level
  std::vector<int> ranks_;
  std::vector<char> used_;
  std::vector<Number> offsets_;         // scratch: of one group's ties
  std::vector<Number> running_totals_;  // scratch: of the unused numbers
};

}  // namespace sixfold::magic
