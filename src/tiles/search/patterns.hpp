// Every pattern of labels that an empty cell can come to face, as the states of an automaton. One
// look-up then does what the general search does by intersecting sets of options.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "tiles/search/catalogue.hpp"

namespace sixfold::tiles {

// The tiles that are left, packed in a few words. Each kind has a counter, which starts so that its
// top bit, the kind's flag, falls as the last copy is taken. A single tile needs a single bit.
struct Stock {
  explicit Stock(const Catalogue& catalogue);

  int words = 1;
  std::vector<int> flags;     // for each kind, rising
  std::vector<int> low_bits;  // of its counter
};

// A kind's flag with a turn, numbered like an option.
using Code = std::uint16_t;
using Pattern = std::uint16_t;

struct Patterns {
  static constexpr Pattern kDead = 0;
  static constexpr Pattern kAlwaysAlive = 1;
  // This many codes may be read from anywhere in a list.
  static constexpr int kListStep = 8;

  struct Entry {
    std::uint32_t first = 0;  // in codes
    std::uint16_t size = 0;
    std::uint16_t open_sides = 0;  // a bit for each side whose label is not known yet
  };

  Patterns(const Catalogue& catalogue, const Stock& stock);

  int size() const { return static_cast<int>(entries.size()); }
  int column_of(int demand) const { return demand == Catalogue::kAnything ? columns - 1 : demand; }

  int columns;
  bool complete;  // false if the patterns are too many to be worth a table: then the rest is void
  std::vector<Pattern> starts;       // by cell
  std::vector<Pattern> transitions;  // at (side * size() + pattern) * columns + column
  std::vector<Entry> entries;
  std::vector<Code> codes;
  std::vector<Word> kinds;  // for each pattern, the flags of the kinds that fit it

 private:
  // A pattern of several options is made once, by learning its sides in rising order. This is the
  // last such step.
  struct Origin {
    Pattern parent = kDead;
    int side = -1;
    int column = 0;
    int unreadable = 0;  // how many of its known sides face a `?`
  };

  Pattern add(std::span<const int> options, unsigned open_sides, Origin origin);
  Pattern add_single(int option, unsigned open_sides);
  void add_starts();
  void refine(int pattern, int side);
  void link(int pattern, int side);

  const Catalogue& catalogue_;
  const Stock& stock_;
  std::array<std::vector<Pattern>, kTurnSlots> by_side_;
  std::vector<Origin> origins_;
  std::vector<Pattern> singles_;  // at option << sides | open sides
  std::vector<int> options_;      // beside codes_
  std::vector<std::vector<int>> buckets_;
};

}  // namespace sixfold::tiles
