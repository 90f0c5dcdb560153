// The common sum: where the values fix it, and what it can be where they do not.
#pragma once

#include <optional>
#include <vector>

#include "magic/algebra/equations.hpp"
#include "magic/model.hpp"

namespace sixfold::magic {

// With these weights the lines count every cell `cover` times, so `times` x sum = `total`.
struct SumEquation {
  LineWeights weights;
  Value cover = 1;
  Value times = 1;  // positive
  Value total = 0;
};

// None for a pool, and where the lines leave the sum open or are too many to eliminate.
std::optional<SumEquation> sum_equation(const board::Figure& figure,
                                        const std::vector<Value>& values);
// "Adding up all the lines counts every cell 2 times"
std::string sharing_text(const board::Figure& figure, const SumEquation& equation);
// The sum, if the values fix a whole one.
std::optional<Value> implied_sum(const board::Figure& figure, const std::vector<Value>& values);

// Where every value is used, all the cells add up to their total. This is the figure with that as
// its last line, unless a group of its lines says as much.
board::Figure with_total(board::Figure figure, const std::vector<Value>& values);

// For a completed puzzle that is not refuted: whether every sum counts.
inline bool has_open_sum(const board::Figure& figure, const MagicPuzzle& puzzle) {
  return !puzzle.sum && figure.has_common_sum;
}

// Of a solution. The figure must have a common sum.
Value common_sum_of(const board::Figure& figure, std::span<const Value> cells);

inline constexpr std::int64_t kMostSums = 1'000'000;

// Rising: each total that the unused values can give to the line with the common sum that has the
// fewest empty cells, the first among equals. Checkpoints name sums by their rank in this list, so
// it never changes. Throws InputError if there are more than kMostSums.
std::vector<Value> listed_sums(const board::Figure& figure, const MagicPuzzle& puzzle);

}  // namespace sixfold::magic
