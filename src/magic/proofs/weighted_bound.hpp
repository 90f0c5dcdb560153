// The weighted-line bound. Give each line a weight, and each cell the total of its lines' weights.
// The lines then fix the weighted total of the empty cells, yet no filling can pass the one that
// puts the greatest values in the heaviest cells.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "magic/algebra/equations.hpp"
#include "search/limits.hpp"

namespace sixfold::magic {

// Sorted values, of which any run can be added up at once.
class PrefixSums {
 public:
  explicit PrefixSums(std::span<const Value> sorted);
  // The consecutive values from `first`.
  PrefixSums(Value first, std::int64_t count) : first_(first), count_(count) {}

  std::int64_t size() const { return count_; }
  Value total(std::int64_t first, std::int64_t count) const {
    if (!totals_.empty()) return totals_[first + count] - totals_[first];
    return count * (first_ + first) + count * (count - 1) / 2;
  }

 private:
  Value first_ = 0;
  std::int64_t count_ = 0;
  std::vector<Value> totals_;  // none for consecutive values
};

// Lines that are to get one weight may be added up into one equation, which may then repeat a slot.
// Cells that are on the same equations may share a slot.
struct WeightedLines {
  std::vector<Equation> lines;
  std::vector<int> cell_counts;  // for each slot
  // Where one covers every cell alike, a constant added to its weights changes nothing.
  std::vector<board::LineGroup> groups;
  int left_over = 0;  // how many of the cells only stand for the values that a pool has to spare
};

// `needed` is more than `most` or less than `least`.
struct WeightedProof {
  std::vector<int> weights;  // for each equation
  Wide needed = 0;
  Wide least = 0;
  Wide most = 0;
};

// An empty hexagon, with an equation for each distance from the centre.
WeightedLines lines_by_distance(int order, Value sum);

// Looks for small weights that prove the cells cannot be filled, with effort bounded by the number
// of cells. A proof is checked in exact integers; finding none shows nothing.
std::optional<WeightedProof> find_weighted_proof(const WeightedLines& system,
                                                 const PrefixSums& values,
                                                 const search::Limits& limits);

}  // namespace sixfold::magic
