// Judges a contest solution from the rules alone, with none of the kernel's code.
#pragma once

#include "contest/kernel.hpp"

namespace sixfold::contest {

// What the contest's report says of a solution: each peg's tile and its six digits from the top.
struct FlowerRow {
  std::uint8_t tile;
  std::array<char, 6> digits;
};
using FlowerRows = std::array<FlowerRow, kFlowerPegs>;

// The rows to print, or nothing if they do not solve the set.
std::optional<FlowerRows> verified_rows(const ContestSet& set, const FlowerSolution& solution);

}  // namespace sixfold::contest
