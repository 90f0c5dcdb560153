// The proofs that `refute` tries, in its order. Each takes a completed puzzle that those before it
// did not refute.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "board/topology.hpp"
#include "magic/proofs/weighted_bound.hpp"
#include "sixfold/solve.hpp"

namespace sixfold::magic {

inline Result unsolvable_because(std::string reason, std::string text) {
  return {.status = Status::unsolvable, .reason = std::move(reason), .text = std::move(text)};
}

// From the values and the sum alone.
std::optional<Result> refute_by_arithmetic(const MagicPuzzle& puzzle);
std::optional<Result> refute_by_distance(int order, Value sum, const ValuePool& values);

// What the givens leave.
struct Remainder {
  std::vector<board::Line> lines;
  std::vector<Value> missing;     // from each line's sum
  std::vector<int> empty_counts;  // on each line
  std::vector<Value> unused;      // rising
};

// Fills in `remainder` if it finds nothing.
std::optional<Result> refute_by_givens(const MagicPuzzle& puzzle, Remainder& remainder);
std::optional<Result> refute_by_relation(const MagicPuzzle& puzzle, const Remainder& remainder);
std::optional<Result> refute_by_weights(const MagicPuzzle& puzzle, const Remainder& remainder);

}  // namespace sixfold::magic
