// Judges tile arrangements from the rules alone. It works on coordinates and labels, and shares no
// code with the searches, so that a fault in one of them cannot hide from it.
#pragma once

#include <span>
#include <vector>

#include "sixfold/solve.hpp"
#include "tiles/model.hpp"

namespace sixfold::tiles {

class Verifier {
 public:
  // The puzzle must outlive the verifier.
  explicit Verifier(const TilePuzzle& puzzle);

  // All that is wrong with the givens and these moves together; nothing if they solve the puzzle.
  std::vector<Fault> faults(std::span<const Move> moves) const;
  bool accepts(std::span<const Placement> solution) const;

 private:
  using Pegs = std::vector<std::optional<Placement>>;

  Pegs lay_out(std::span<const Move> moves, std::vector<Fault>& faults) const;
  void find_reuse(const Pegs& pegs, std::vector<Fault>& faults) const;
  void find_bad_edges(const Pegs& pegs, std::vector<Fault>& faults) const;
  bool shows_same(const Placement& left, const Placement& right) const;

  const TilePuzzle& puzzle_;
  Labels labels_;
  std::vector<int> neighbours_;  // at peg * 6 + side: the peg across that side, or -1
};

}  // namespace sixfold::tiles
