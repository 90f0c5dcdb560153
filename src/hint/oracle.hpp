// Answers whether the givens and some moves can be finished, and remembers the solutions it meets.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "hint/budget.hpp"
#include "hint/position.hpp"

namespace sixfold::hinting {

class Oracle {
 public:
  // The position must hold the givens alone whenever the oracle is asked.
  Oracle(Position& givens, search::Limits& limits) : givens_(givens), budget_(limits, 0) {}

  Position& givens() const { return givens_; }
  Budget& budget() { return budget_; }
  // Starts a new stage of the work, whatever the last one left over.
  void allow(std::uint64_t nodes) { budget_.refill(nodes); }

  // Looks for solutions of the givens alone: all of them, where they are few. After that, most
  // questions need no search.
  Result survey();
  bool knows_all() const { return knows_all_; }
  // Solutions of the givens, in every orientation that these allow.
  const std::vector<Picture>& known() const { return known_; }
  // Those of them that agree with the moves.
  std::vector<Picture> known_with(std::span<const Fill> moves) const;

  // Whether two of the moves share a cell or a piece.
  bool clash(std::span<const Fill> moves) const;
  // Whether they clash, or leave the position broken.
  bool plainly_fails(std::span<const Fill> moves);
  bool knows_a_way(std::span<const Fill> moves) const;
  Status test(std::span<const Fill> moves, std::uint64_t most_nodes);
  // The same outside the budget, as solve_in_full. The moves must not clash.
  Result test_in_full(std::span<const Fill> moves);

 private:
  Puzzle posed(std::span<const Fill> moves) const;
  // Keeps the solutions, and passes the result on.
  Result remember(const Found& found);

  Position& givens_;
  Budget budget_;
  std::vector<Picture> known_;
  bool knows_all_ = false;
};

}  // namespace sixfold::hinting
