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

// A proof in words, and as the checker takes it.
struct Proof {
  std::string reason;
  std::string text;
  // The lines add up, with these weights, to an equation that no filling meets. Lines past its end
  // weigh 0. None where the values and the givens contradict each other.
  LineWeights weights;
  // For a bound: by how much the equation's right side is too large, or if negative, too small.
  Wide excess = 0;
};

// The result `unsolvable`. Throws std::logic_error if the checker rejects the proof.
Result checked(const board::Figure& figure, const MagicPuzzle& puzzle, const Proof& proof);

// One line, less another if there is one.
LineWeights weights_for(int added, std::optional<int> subtracted = {});

std::optional<Proof> find_proof(const board::Figure& figure, const MagicPuzzle& puzzle,
                                const search::Limits& limits);

// For a hexagon, with one equation for each distance from the centre.
std::optional<Proof> refute_by_distance(const WeightedLines& system, const PrefixSums& values,
                                        const search::Limits& limits, bool givens = false);

// What the givens leave. Where the sum is open, lines that depend on it count as full and right.
struct Remainder {
  const board::Figure& figure;
  const MagicPuzzle& puzzle;
  Equations equations;
  std::vector<Value> unused;  // rising
};

// Fills in `remainder` if it finds nothing.
std::optional<Proof> refute_by_givens(Remainder& remainder);
std::optional<Proof> refute_by_relation(const Remainder& remainder);
std::optional<Proof> refute_by_equal_cells(const Remainder& remainder);
std::optional<Proof> refute_by_parity(const Remainder& remainder);
std::optional<Proof> refute_by_quarters(const board::Figure& figure, const MagicPuzzle& puzzle);
std::optional<Proof> refute_by_weights(const Remainder& remainder, const search::Limits& limits);

}  // namespace sixfold::magic
