// The weighted-line bound. Give each line a weight, and each cell the total of its lines' weights.
// The lines then fix the weighted total of the empty cells, yet no filling can pass the one that
// puts the greatest values in the heaviest cells.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "magic/algebra/tableau.hpp"
#include "sixfold/puzzle.hpp"

namespace sixfold::magic {

// Empty cells that lie on the same three kinds of line. All lines of a kind get one weight.
struct CellKind {
  std::array<int, 3> lines{};
  int count = 1;
};

// Sorted values, of which any run can be added up at once.
class ValuePool {
 public:
  explicit ValuePool(std::span<const Value> sorted);
  // The consecutive values from `first`.
  ValuePool(Value first, std::int64_t count) : first_(first), count_(count) {}

  std::int64_t size() const { return count_; }
  Value total_of_least(std::int64_t count) const {
    return totals_.empty() ? count * first_ + count * (count - 1) / 2 : totals_[count];
  }

 private:
  Value first_ = 0;
  std::int64_t count_ = 0;
  std::vector<Value> totals_;  // none for consecutive values
};

struct Weighing {
  std::vector<CellKind> cells;
  std::vector<Value> missing;  // for each kind of line: what the empty cells on all of them total
  // Each stretch of this many kinds covers every cell alike, so a constant added to their weights
  // changes nothing.
  int kinds_per_cover = 0;
};

// `needed` is more than `most` or less than `least`.
struct WeightedProof {
  std::vector<int> weights;  // for each kind of line
  Wide needed = 0;
  Wide least = 0;
  Wide most = 0;
};

// An empty hexagon, with a kind of line for each distance from the centre.
Weighing weighing_by_distance(int order, Value sum);

// Looks for small weights that prove the cells cannot be filled, with effort bounded by the number
// of cells. A proof is checked in exact integers; finding none shows nothing.
std::optional<WeightedProof> find_weighted_proof(const Weighing& weighing, const ValuePool& values);

}  // namespace sixfold::magic
