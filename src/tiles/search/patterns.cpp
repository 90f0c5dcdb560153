#include "tiles/search/patterns.hpp"

#include <algorithm>
#include <bit>
#include <map>

namespace sixfold::tiles {
namespace {

constexpr int kMostColumns = UINT8_MAX + 1;
constexpr std::size_t kMostPatterns = UINT16_MAX;
constexpr std::size_t kMostTransitionsPerSide = 4'000'000;

}  // namespace

Stock::Stock(const Catalogue& catalogue) {
  int next = 0;
  for (const Kind& kind : catalogue.kinds) {
    const auto top = static_cast<int>(std::bit_width(static_cast<unsigned>(kind.copies - 1)));
    if (next % kWordBits + top >= kWordBits) next += kWordBits - next % kWordBits;
    low_bits.push_back(next);
    flags.push_back(next + top);
    next += top + 1;
  }
  while (words * kWordBits < next || words * kWordBits <= catalogue.open_cells.size()) words *= 2;
}

Patterns::Patterns(const Catalogue& catalogue, const Stock& stock)
    : columns(catalogue.labels.demand_count() + static_cast<int>(catalogue.unreadable_edges > 0)),
      complete(columns <= kMostColumns),
      catalogue_(catalogue),
      stock_(stock),
      buckets_(columns) {
  if (!complete) return;
  singles_.resize(catalogue.kinds.size() * kTurnSlots << catalogue.sides);
  add({}, 0, {});
  add({}, 0, {});
  std::fill(kinds.begin() + stock.words, kinds.end(), ~Word{0});
  int begin = size();
  add_starts();
  // Each round takes the patterns that know one side more.
  while (complete) {
    const int end = size();
    for (int side = 0; side < catalogue.sides; ++side) by_side_[side].resize(end * columns);
    if (begin == end) break;
    for (int side = 0; side < catalogue.sides; ++side) {
      for (int pattern = begin; pattern < end; ++pattern) refine(pattern, side);
    }
    for (int side = 0; side < catalogue.sides; ++side) {
      for (int pattern = begin; pattern < end; ++pattern) link(pattern, side);
    }
    begin = end;
  }
  if (!complete) return;
  std::fill_n(&by_side_[0][kAlwaysAlive * columns], columns, kAlwaysAlive);
  transitions.reserve(by_side_[0].size() * catalogue.sides);
  for (std::vector<Pattern>& part : by_side_) {
    transitions.insert(transitions.end(), part.begin(), part.end());
    part = std::vector<Pattern>();
  }
  codes.resize(codes.size() + kListStep);
}

Pattern Patterns::add(std::span<const int> options, unsigned open_sides, Origin origin) {
  complete &= entries.size() < std::min(kMostPatterns, kMostTransitionsPerSide / columns);
  if (!complete) return kDead;
  entries.push_back({static_cast<std::uint32_t>(codes.size()),
                     static_cast<std::uint16_t>(options.size()),
                     static_cast<std::uint16_t>(open_sides)});
  origins_.push_back(origin);
  const std::size_t first_word = kinds.size();
  for (int word = 0; word < stock_.words; ++word) kinds.push_back(0);
  for (const int option : options) {
    const int flag = stock_.flags[kind_of(option)];
    kinds[first_word + flag / kWordBits] |= Word{1} << (flag % kWordBits);
    codes.push_back(option_of(flag, turn_of(option)));
    options_.push_back(option);
  }
  return static_cast<Pattern>(entries.size() - 1);
}

// Most patterns leave one option, and then it no longer matters which labels led there.
Pattern Patterns::add_single(int option, unsigned open_sides) {
  Pattern& single = singles_[option << catalogue_.sides | open_sides];
  if (single == kDead) single = add({&option, 1}, open_sides, {});
  return single;
}

// Cells that begin with the same options share their patterns.
void Patterns::add_starts() {
  std::map<std::vector<Word>, Pattern> known;
  starts.assign(catalogue_.cell_count, kDead);
  for (const int cell : catalogue_.open_cells) {
    const std::span<const Word> first = catalogue_.first_options(cell);
    const auto [entry, is_new] = known.try_emplace({first.begin(), first.end()});
    if (is_new) {
      std::vector<int> options;
      for_each_in(first, [&](int option) { options.push_back(option); });
      entry->second = add(options, 0, {});
    }
    starts[cell] = entry->second;
    entries[entry->second].open_sides |= catalogue_.cells[cell].open_sides;
  }
}

// Makes the patterns that follow from a side above those that are known.
void Patterns::refine(int pattern, int side) {
  const Entry entry = entries[pattern];
  if ((entry.open_sides >> side & 1) == 0 || side < origins_[pattern].side || !complete) return;
  for (std::size_t index = entry.first; index < entry.first + entry.size; ++index) {
    const int option = options_[index];
    const int label = catalogue_.shown(option, side);
    if (label == Catalogue::kAnything) {
      for (std::vector<int>& bucket : buckets_) bucket.push_back(option);
      continue;
    }
    buckets_[label].push_back(option);
    for (const int demand : catalogue_.shared_demands[label]) buckets_[demand].push_back(option);
    if (catalogue_.unreadable_edges > 0) buckets_.back().push_back(option);
  }
  const unsigned open_sides = entry.open_sides & ~(1U << side);
  for (int column = 0; column < columns; ++column) {
    std::vector<int>& bucket = buckets_[column];
    if (bucket.empty()) continue;
    const int unreadable =
        origins_[pattern].unreadable + static_cast<int>(column == catalogue_.labels.demand_count());
    if (unreadable <= catalogue_.unreadable_edges) {
      by_side_[side][pattern * columns + column] =
          bucket.size() == 1
              ? add_single(bucket[0], open_sides)
              : add(bucket, open_sides, {static_cast<Pattern>(pattern), side, column, unreadable});
    }
    bucket.clear();
  }
}

// The order of learning makes no difference, so a lower side leads where it would have led first.
void Patterns::link(int pattern, int side) {
  const Origin origin = origins_[pattern];
  if ((entries[pattern].open_sides >> side & 1) == 0 || side > origin.side) return;
  for (int column = 0; column < columns; ++column) {
    const Pattern sibling = by_side_[side][origin.parent * columns + column];
    by_side_[side][pattern * columns + column] =
        by_side_[origin.side][sibling * columns + origin.column];
  }
}

}  // namespace sixfold::tiles
