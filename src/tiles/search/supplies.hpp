// What a scan can run out of: the tiles of each kind, and the tiles and labels that the rim can
// spare.
#pragma once

#include <array>
#include <vector>

#include "tiles/search/catalogue.hpp"

namespace sixfold::tiles {

// Counters in a few words. Each holds at most its top bit, and no more is ever taken from it at
// once. So taking is one subtraction, and has overdrawn exactly if it sets a top bit that was
// clear.
class Supplies {
 public:
  using Counter = std::uint32_t;  // a word of them
  static constexpr int kBits = 32;
  static constexpr int kMostWords = 8;
  static constexpr int kMostKinds = 2 * kMostWords * kBits;
  using Counters = std::array<Counter, kMostWords>;

  explicit Supplies(const Catalogue& catalogue);

  // Nothing else may be asked if this is above kMostWords.
  int words() const { return words_; }
  const Counters& full() const { return full_; }
  const Counters& tops() const { return tops_; }

  // Pays for an option in a cell, and for both labels of the edges on the sides that have a bit in
  // `onward`. False if it cannot.
  bool take(Counters& left, int cell, int option, unsigned onward = 0) const;

 private:
  // Some cells can hold only certain kinds, as corners do. This counts how many tiles of those
  // kinds may still go elsewhere.
  struct Reserve {
    std::vector<bool> kinds;
    std::vector<bool> cells;
    int low_bit = 0;
  };

  static constexpr int kNoRoom = -1;

  int add_counter(int amount);
  void find_reserves();
  void find_scarce_labels();

  const Catalogue& catalogue_;
  int words_ = 1;
  std::array<int, kMostWords> bits_used_{};
  std::vector<int> low_bits_;  // of each kind's counter, which twins share
  Counters full_{};
  Counters tops_{};
  std::vector<Reserve> reserves_;
  std::vector<int> label_bits_;  // the low bit of each label's counter, or kNoRoom; may be empty
};

}  // namespace sixfold::tiles
