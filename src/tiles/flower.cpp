// Seven tiles: every pair of a tile and one of its edges is a bit of one word.
#include "tiles/flower.hpp"

#include <bit>
#include <bitset>

namespace sixfold::tiles {
namespace {

constexpr int kPetals = 6;
constexpr int kDigits = 10;

class FlowerSearch {
 public:
  explicit FlowerSearch(const FlowerSet& set) : set_(set) {
    for (int tile = 0; tile < kFlowerPegs; ++tile) {
      for (int edge = 0; edge < kPetals; ++edge) {
        inward_[digit(tile, edge)] |= std::uint64_t{1} << (tile * 8 + edge);
        behind_[digit(tile, edge + 1)] |= std::uint64_t{1} << (tile * 8 + edge);
      }
    }
  }

  std::optional<FlowerSolution> solve() {
    for (int centre = 0; centre < kFlowerPegs; ++centre) {
      solution_.tile[0] = centre;
      for (closing_ = 0; closing_ < kDigits; ++closing_) {
        dead_ = {};
        if (extend(0, closing_, 1 << centre)) return solution_;
      }
    }
    return std::nullopt;
  }

 private:
  int digit(int tile, int edge) const { return set_.tiles[tile][edge % kPetals] - '0'; }

  bool extend(int petal, int label, int used) {
    if (petal == kPetals) return label == closing_;
    if (dead_[label][used]) return false;
    std::uint64_t options = inward_[digit(solution_.tile[0], petal)] & behind_[label];
    for (; options != 0; options &= options - 1) {
      const int tile = std::countr_zero(options) / 8;
      const int edge = std::countr_zero(options) % 8;
      if (used >> tile & 1) continue;
      solution_.tile[petal + 1] = tile;
      solution_.turn[petal + 1] = (edge + 9 - petal) % kPetals;
      if (extend(petal + 1, digit(tile, edge + 5), used | 1 << tile)) return true;
    }
    dead_[label][used] = true;
    return false;
  }

  const FlowerSet& set_;
  std::array<std::uint64_t, kDigits> inward_{};
  std::array<std::uint64_t, kDigits> behind_{};
  std::array<std::bitset<1 << kFlowerPegs>, kDigits> dead_;
  int closing_ = 0;
  FlowerSolution solution_{};
};

}  // namespace

std::optional<FlowerSolution> solve_flower(const FlowerSet& set) {
  return FlowerSearch(set).solve();
}

}  // namespace sixfold::tiles
