// Sets of small numbers as the bits of a few 64-bit words.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <type_traits>

// Before a loop over a mask's words, so that they can stay in registers.
#define SIXFOLD_EACH_WORD _Pragma("GCC unroll 4")

namespace sixfold::magic {

inline constexpr int kWordBits = 64;
inline constexpr int kMostMaskWords = 8;

// The words in a mask for the numbers from 0 to `range`: 1, 2, 4 or 8, or 0 if none is wide enough.
constexpr int mask_words(std::int64_t range) {
  for (int words = 1; words <= kMostMaskWords; words *= 2) {
    if (range < words * kWordBits) return words;
  }
  return 0;
}

// Calls `work` with that number as a std::integral_constant.
template <typename Work>
auto with_mask_words(int words, Work work) {
  if (words == 1) return work(std::integral_constant<int, 1>{});
  if (words == 2) return work(std::integral_constant<int, 2>{});
  if (words == 4) return work(std::integral_constant<int, 4>{});
  return work(std::integral_constant<int, kMostMaskWords>{});
}

// Every function takes any int, and treats a number that the mask cannot hold as absent.
template <int kWords>
struct Mask {
  static constexpr int kBits = kWords * kWordBits;

  std::array<std::uint64_t, kWords> words{};

  static Mask at_least(int number) {
    Mask mask;
    SIXFOLD_EACH_WORD
    for (int word = 0; word < kWords; ++word) {
      mask.words[word] = -bit(std::max(number - word * kWordBits, 0));
    }
    return mask;
  }

  // From `first` to below `end`.
  static Mask between(int first, int end) { return at_least(first).without(at_least(end)); }

  static Mask only(int number) {
    Mask mask;
    mask.toggle(number);
    return mask;
  }

  void toggle(int number) {
    SIXFOLD_EACH_WORD
    for (int word = 0; word < kWords; ++word) words[word] ^= bit(number - word * kWordBits);
  }

  bool has(int number) const {
    return (word_at(number >> kWordShift) >> (number & kLastBit) & 1) != 0;
  }

  Mask& operator&=(const Mask& other) {
    SIXFOLD_EACH_WORD
    for (int word = 0; word < kWords; ++word) words[word] &= other.words[word];
    return *this;
  }
  friend Mask operator&(Mask left, const Mask& right) { return left &= right; }

  Mask without(Mask other) const {
    SIXFOLD_EACH_WORD
    for (int word = 0; word < kWords; ++word) other.words[word] = words[word] & ~other.words[word];
    return other;
  }

  bool any() const {
    std::uint64_t all = 0;
    SIXFOLD_EACH_WORD
    for (int word = 0; word < kWords; ++word) all |= words[word];
    return all != 0;
  }

  int size() const {
    int members = 0;
    for (const std::uint64_t word : words) members += std::popcount(word);
    return members;
  }

  // Removes the least member, which must exist.
  int take_least() {
    int word = 0;
    while (word + 1 < kWords && words[word] == 0) ++word;
    const int least = word * kWordBits + std::countr_zero(words[word]);
    words[word] &= words[word] - 1;
    return least;
  }

  // The numbers x for which x + offset is a member.
  Mask shifted(int offset) const {
    const int skipped = offset >> kWordShift;
    const int bits = offset & kLastBit;
    Mask mask;
    SIXFOLD_EACH_WORD
    for (int word = 0; word < kWords; ++word) {
      mask.words[word] = word_at(word + skipped) >> bits | word_at(word + skipped + 1)
                                                               << 1 << (kLastBit - bits);
    }
    return mask;
  }

 private:
  static constexpr int kWordShift = 6;
  static constexpr int kLastBit = kWordBits - 1;

  static std::uint64_t bit(int number) {
    return std::uint64_t{static_cast<unsigned>(number) < kWordBits} << (number & kLastBit);
  }

  std::uint64_t word_at(int word) const {
    return words[word & (kWords - 1)] & -std::uint64_t{static_cast<unsigned>(word) < kWords};
  }
};

using WidestMask = Mask<kMostMaskWords>;

// A set with its mirror image, in which the last bit stands for 0.
template <int kWords>
struct MirroredSet {
  static constexpr int kLast = Mask<kWords>::kBits - 1;

  Mask<kWords> members;
  Mask<kWords> mirror;

  void toggle(int number) {
    members.toggle(number);
    mirror.toggle(kLast - number);
  }

  // The numbers x for which offset + slope * x is a member, where the slope is 1 or -1. With -1,
  // that member is never x itself.
  Mask<kWords> partners(int offset, int slope) const {
    if (slope > 0) return members.shifted(offset);
    return mirror.shifted(kLast - offset).without(Mask<kWords>::only(offset >> 1 | -(offset & 1)));
  }
};

}  // namespace sixfold::magic
