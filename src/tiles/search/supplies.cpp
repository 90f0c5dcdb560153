#include "tiles/search/supplies.hpp"

#include <algorithm>
#include <bit>
#include <functional>
#include <map>
#include <utility>

namespace sixfold::tiles {

Supplies::Supplies(const Catalogue& catalogue)
    : catalogue_(catalogue), low_bits_(catalogue.kinds.size()) {
  const std::vector<Kind>& kinds = catalogue.kinds;
  // Single tiles come last, and fill the gaps.
  for (const bool single : {false, true}) {
    for (int kind = 0; kind < kinds.size(); ++kind) {
      const int twin = kinds[kind].twin;
      if ((kinds[kind].copies == 1) != single || twin > kind) continue;
      low_bits_[kind] = add_counter(kinds[kind].copies);
      if (low_bits_[kind] == kNoRoom) {
        words_ = kMostWords + 1;
        return;
      }
      if (twin >= 0) low_bits_[twin] = low_bits_[kind];
    }
  }
  find_reserves();
  find_scarce_labels();
}

// Returns its lowest bit, or kNoRoom.
int Supplies::add_counter(int amount) {
  const auto top = static_cast<int>(std::bit_width(std::max(amount, 1) - 1U));
  for (int word = 0; word < kMostWords; ++word) {
    const int low = bits_used_[word];
    if (low + top >= kBits) continue;
    full_[word] |= static_cast<Counter>(amount) << low;
    tops_[word] |= Counter{1} << (low + top);
    bits_used_[word] += top + 1;
    words_ = std::max(words_, word + 1);
    return word * kBits + low;
  }
  return kNoRoom;
}

void Supplies::find_reserves() {
  const std::vector<Kind>& kinds = catalogue_.kinds;
  std::map<std::vector<bool>, std::vector<int>> cells_by_kinds;
  for (const int cell : catalogue_.open_cells) {
    const Word* options = catalogue_.first_options(cell).data();
    std::vector<bool> fitting(kinds.size());
    for (int kind = 0; kind < kinds.size(); ++kind) {
      const int twin = kinds[kind].twin;
      fitting[kind] = turns_in(options, kind) != 0 || (twin >= 0 && turns_in(options, twin) != 0);
    }
    cells_by_kinds[fitting].push_back(cell);
  }
  for (const auto& group : cells_by_kinds) {
    Reserve reserve{group.first, std::vector<bool>(catalogue_.cell_count)};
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
    reserve.low_bit = add_counter(spare);
    if (reserve.low_bit != kNoRoom) reserves_.push_back(std::move(reserve));
  }
}

// Where the rim needs much of a label, a search would spend too much of it on the inner edges, and
// learn that only at its end.
void Supplies::find_scarce_labels() {
  const int labels = catalogue_.label_count;
  if (catalogue_.unreadable_edges > 0 || catalogue_.labels.demand_count() > labels + 1) return;
  std::vector<int> supply(labels);
  const std::vector<Kind>& kinds = catalogue_.kinds;
  for (int kind = 0; kind < kinds.size(); ++kind) {
    if (kinds[kind].twin > kind) continue;
    const auto shows = [&](int face_kind, int label) {
      const Face& face = catalogue_.face_of(option_of(face_kind, 0));
      return static_cast<int>(std::count(face.begin(), face.begin() + catalogue_.sides, label));
    };
    const int twin = kinds[kind].twin < 0 ? kind : kinds[kind].twin;
    for (int label = 0; label < labels; ++label)
      supply[label] += kinds[kind].copies * std::max(shows(kind, label), shows(twin, label));
  }
  std::vector<int> needed(labels);
  std::vector<bool> goes_inside(labels);
  for (const int cell : catalogue_.open_cells) {
    for (int side = 0; side < catalogue_.sides; ++side) {
      const bool is_inner = catalogue_.cells[cell].is_open(side);
      int least = labels;
      int greatest = -1;
      for_each_in(catalogue_.first_options(cell), [&](int option) {
        const int label = catalogue_.shown(option, side);
        least = std::min(least, label);
        greatest = std::max(greatest, label);
        if (is_inner) goes_inside[label] = true;
      });
      if (!is_inner && least == greatest) ++needed[least];
    }
  }
  for (int label = 0; label < labels; ++label) {
    if (!goes_inside[label] || 3 * needed[label] < supply[label]) continue;
    label_bits_.resize(labels + 1, kNoRoom);  // and the demand that no tile satisfies
    label_bits_[label] = add_counter(std::max(supply[label] - needed[label], 0));
  }
}

bool Supplies::take(Counters& left, int cell, int option, unsigned onward) const {
  const auto take_one = [&](int low_bit) {
    Counter& word = left[low_bit / kBits];
    const Counter clear_tops = ~word & tops_[low_bit / kBits];
    word -= Counter{1} << (low_bit % kBits);
    return (word & clear_tops) == 0;
  };
  for (int side = 0; side < catalogue_.sides && !label_bits_.empty(); ++side) {
    if ((onward >> side & 1) == 0) continue;
    for (const int label : {catalogue_.shown(option, side), catalogue_.demand(option, side)}) {
      if (label_bits_[label] != kNoRoom && !take_one(label_bits_[label])) return false;
    }
  }
  const int kind = kind_of(option);
  return take_one(low_bits_[kind]) &&
         std::all_of(reserves_.begin(), reserves_.end(), [&](const Reserve& reserve) {
           return !reserve.kinds[kind] || reserve.cells[cell] || take_one(reserve.low_bit);
         });
}

}  // namespace sixfold::tiles
