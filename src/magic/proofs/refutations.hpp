// The proofs that `refute` tries, in its order. Each takes a completed puzzle that those before it
// did not refute.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "magic/algebra/relations.hpp"
#include "magic/proofs/weighted_bound.hpp"
#include "sixfold/solve.hpp"

namespace sixfold::magic {

inline Result unsolvable_because(std::string reason, std::string text) {
  return {.status = Status::unsolvable, .reason = std::move(reason), .text = std::move(text)};
}

// For an empty hexagon, with one weight for each distance from the centre.
std::optional<Result> refute_by_distance(int order, Value sum, const PrefixSums& values,
                                         const search::Limits& limits);

// What the givens leave.
struct Remainder {
  const board::Figure& figure;
  Equations equations;
  std::vector<Value> unused;  // rising

  std::string line_text(int line) const { return magic::line_text(figure, figure.lines()[line]); }
};

// Fills in `remainder` if it finds nothing.
std::optional<Result> refute_by_givens(const MagicPuzzle& puzzle, Remainder& remainder);
std::optional<Result> refute_by_relation(const MagicPuzzle& puzzle, const Remainder& remainder);
std::optional<Result> refute_by_weights(const Remainder& remainder, const search::Limits& limits);

}  // namespace sixfold::magic
