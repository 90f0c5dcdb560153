#include "tiles/search/supplies.hpp"

#include <algorithm>
#include <bit>
#include <functional>
#include <map>
#include <utility>

namespace sixfold::tiles {

Supplies::Supplies(const Catalogue& catalogue)
    : catalogue_(catalogue), low_bits_(catalogue.kinds().size()) {
  const std::vector<Kind>& kinds = catalogue.kinds();
  // Single tiles come last, and fill the gaps.
  for (const bool single : {false, true}) {
    for (int kind = 0; kind < kinds.size(); ++kind) {
      const int twin = kinds[kind].twin;
      if ((kinds[kind].copies == 1) != single || twin > kind) continue;
      while ((low_bits_[kind] = add_counter(kinds[kind].copies)) == kNoRoom) {
        words_ *= 2;
        if (words_ > kMostWords) return;
      }
      if (twin >= 0) low_bits_[twin] = low_bits_[kind];
    }
  }
  find_reserves();
}

// Returns its lowest bit, or kNoRoom.
int Supplies::add_counter(int amount) {
  const auto top = static_cast<int>(std::bit_width(std::max(amount, 1) - 1U));
  for (int word = 0; word < words_; ++word) {
    const int low = bits_used_[word];
    if (low + top >= kWordBits) continue;
    full_[word] |= static_cast<Word>(amount) << low;
    tops_[word] |= Word{1} << (low + top);
    bits_used_[word] += top + 1;
    return word * kWordBits + low;
  }
  return kNoRoom;
}

void Supplies::find_reserves() {
  const std::vector<Kind>& kinds = catalogue_.kinds();
  std::map<std::vector<bool>, std::vector<int>> cells_by_kinds;
  for (const int cell : catalogue_.open_cells()) {
    const Word* options = &catalogue_.first_options()[cell * catalogue_.words()];
    std::vector<bool> fitting(kinds.size());
    for (int kind = 0; kind < kinds.size(); ++kind) {
      const int twin = kinds[kind].twin;
      fitting[kind] = turns_in(options, kind) != 0 || (twin >= 0 && turns_in(options, twin) != 0);
    }
    cells_by_kinds[fitting].push_back(cell);
  }
  for (const auto& group : cells_by_kinds) {
    Reserve reserve{group.first, std::vector<bool>(catalogue_.cell_count())};
    int spare = 0;
    for (int kind = 0; kind < kinds.size(); ++kind) {
      if (reserve.kinds[kind] && kinds[kind].twin < kind) spare += kinds[kind].copies;
    }
    int rivals = 0;  // other cells that may take one of these tiles
    for (const auto& [fitting, cells] : cells_by_kinds) {
      const auto all = [&, &own = fitting](auto holds_for) {
        return std::equal(own.begin(), own.end(), reserve.kinds.begin(), holds_for);
      };
      if (all(std::less_equal<>())) {
        spare -= static_cast<int>(cells.size());
        for (const int cell : cells) reserve.cells[cell] = true;
      } else if (!all([](bool one, bool other) { return !one || !other; })) {
        rivals += static_cast<int>(cells.size());
      }
    }
    spare = std::max(spare, 0);
    if (rivals <= spare) continue;
    // A reserve only prunes, and is not worth another word.
    reserve.low_bit = add_counter(spare);
    if (reserve.low_bit != kNoRoom) reserves_.push_back(std::move(reserve));
  }
}

bool Supplies::take(Counters& left, int cell, int option) const {
  const auto take_one = [&](int low_bit) {
    Word& word = left[low_bit / kWordBits];
    const Word clear_tops = ~word & tops_[low_bit / kWordBits];
    word -= Word{1} << (low_bit % kWordBits);
    return (word & clear_tops) == 0;
  };
  const int kind = kind_of(option);
  return take_one(low_bits_[kind]) &&
         std::all_of(reserves_.begin(), reserves_.end(), [&](const Reserve& reserve) {
           return !reserve.kinds[kind] || reserve.cells[cell] || take_one(reserve.low_bit);
         });
}

}  // namespace sixfold::tiles
