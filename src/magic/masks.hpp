// Sets of small numbers as the bits of a 64-bit or 128-bit word.
#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>

namespace sixfold::magic {

__extension__ using WideMask = unsigned __int128;
inline constexpr int kNarrowBits = 64;
inline constexpr int kWideBits = 128;

template <typename Mask>
inline constexpr int kBitsOf = 8 * sizeof(Mask);

inline int least_member(std::uint64_t mask) { return std::countr_zero(mask); }
inline int least_member(WideMask mask) {
  const auto low = static_cast<std::uint64_t>(mask);
  return low != 0 ? least_member(low)
                  : kNarrowBits + least_member(static_cast<std::uint64_t>(mask >> kNarrowBits));
}

inline int member_count(WideMask mask) {
  const auto high = static_cast<std::uint64_t>(mask >> kNarrowBits);
  return std::popcount(static_cast<std::uint64_t>(mask)) + (high == 0 ? 0 : std::popcount(high));
}

// Empty for a number that no mask can hold.
template <typename Mask>
Mask only(int number) {
  return Mask{static_cast<unsigned>(number) < kBitsOf<Mask>} << (number & (kBitsOf<Mask> - 1));
}

template <typename Mask>
Mask at_least(int number) {
  return -only<Mask>(std::max(number, 0));
}

// The numbers x for which x + offset is in the mask.
template <typename Mask>
Mask shifted(Mask mask, int offset) {
  constexpr int kLast = kBitsOf<Mask> - 1;
  const Mask down = mask >> (offset & kLast);
  const Mask up = mask << (-offset & kLast);
  const bool overlaps = static_cast<unsigned>(offset + kLast) <= 2 * kLast;
  return (offset < 0 ? up : down) & -Mask{overlaps};
}

// A set with its mirror image, in which the last bit stands for 0.
template <typename Mask>
struct MirroredSet {
  Mask members = 0;
  Mask mirror = 0;

  static MirroredSet of(Mask mask) {
    MirroredSet set;
    for (; mask != 0; mask &= mask - 1) set.toggle(least_member(mask));
    return set;
  }

  void toggle(int number) {
    members ^= only<Mask>(number);
    mirror ^= only<Mask>(kBitsOf<Mask> - 1 - number);
  }

  // The numbers x for which total - x is a member.
  Mask complements(int total) const { return shifted(mirror, kBitsOf<Mask> - 1 - total); }

  // The numbers x for which offset + slope * x is a member, where the slope is 1 or -1. With -1,
  // that member is never x itself.
  Mask partners(int offset, int slope) const {
    if (slope > 0) return shifted(members, offset);
    return complements(offset) & ~only<Mask>(offset >> 1 | -(offset & 1));
  }
};

}  // namespace sixfold::magic
