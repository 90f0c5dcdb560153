// Four nodes side by side in AVX2 vectors, one in each 64-bit lane.
#pragma once

#include "search/processor.hpp"

#if SIXFOLD_HAS_AVX2_KERNELS

#include <immintrin.h>

#include <array>
#include <cstdint>

#include "magic/search/masks.hpp"

#define SIXFOLD_LANES_INLINE [[gnu::always_inline]] SIXFOLD_TARGET_AVX2 inline

namespace sixfold::magic::lanes {

// As __m256i, but with no attribute that a template would drop.
using Lanes [[gnu::vector_size(32)]] = long long;
inline constexpr int kCount = 4;

SIXFOLD_LANES_INLINE Lanes all(std::uint64_t word) {
  return _mm256_set1_epi64x(static_cast<std::int64_t>(word));
}
SIXFOLD_LANES_INLINE Lanes load(const void* from) {
  return _mm256_loadu_si256(static_cast<const __m256i*>(from));
}
SIXFOLD_LANES_INLINE void store(void* to, Lanes lanes) {
  _mm256_storeu_si256(static_cast<__m256i*>(to), lanes);
}

SIXFOLD_LANES_INLINE Lanes is_zero(Lanes lanes) { return _mm256_cmpeq_epi64(lanes, Lanes{}); }
// A bit for each lane in which a comparison was false.
SIXFOLD_LANES_INLINE unsigned where_not(Lanes comparison) {
  return _mm256_movemask_pd(_mm256_castsi256_pd(comparison)) ^ 0xf;
}

// For each set of lanes, the permutation that brings them to the front.
inline constexpr auto kGatherings = [] {
  std::array<std::array<std::int32_t, 2 * kCount>, 1 << kCount> orders{};
  for (int set = 0; set < orders.size(); ++set) {
    for (int lane = 0, next = 0; lane < kCount; ++lane) {
      if ((set >> lane & 1) == 0) continue;
      orders[set][next++] = 2 * lane;
      orders[set][next++] = 2 * lane + 1;
    }
  }
  return orders;
}();

SIXFOLD_LANES_INLINE void store_gathered(void* to, Lanes lanes, Lanes gathering) {
  store(to, _mm256_permutevar8x32_epi32(lanes, gathering));
}

// For each of a word's four 16-bit registers, the shuffle that leaves it alone in its lane.
inline constexpr auto kPicks = [] {
  std::array<std::array<std::uint64_t, kCount>, 4> picks{};
  for (std::uint64_t place = 0; place < picks.size(); ++place) {
    for (std::uint64_t lane = 0; lane < kCount; ++lane) {
      const std::uint64_t byte = 8 * (lane % 2) + 2 * place;
      picks[place][lane] = 0x8080'8080'8080'0000 | (byte + 1) << 8 | byte;
    }
  }
  return picks;
}();

// Copies the first register of each lane to the other three.
SIXFOLD_LANES_INLINE Lanes spread(Lanes number) {
  constexpr long long kEvenLane = 0x0100'0100'0100'0100;
  constexpr long long kOddLane = 0x0908'0908'0908'0908;
  return _mm256_shuffle_epi8(number, Lanes{kEvenLane, kOddLane, kEvenLane, kOddLane});
}

// Numbers here have 16 bits and are alone in their lanes. So a negative one is a huge count for a
// shift, which gives 0, as does any count from 64 up.
SIXFOLD_LANES_INLINE Lanes plus(Lanes number, int more) {
  return more == 0 ? number : _mm256_add_epi16(number, all(static_cast<std::uint16_t>(more)));
}
SIXFOLD_LANES_INLINE Lanes taken_from(int total, Lanes number) {
  return _mm256_sub_epi16(all(static_cast<std::uint16_t>(total)), number);
}

// Half the number, or a huge one if it is odd.
SIXFOLD_LANES_INLINE Lanes exact_half(Lanes number) {
  return _mm256_srli_epi16(number, 1) | _mm256_slli_epi16(number, 15);
}

// The exact quotient, or a huge number if there is none.
SIXFOLD_LANES_INLINE Lanes exact_quotient(Lanes multiple, int divisor) {
  constexpr int kPrecision = 31;
  constexpr std::uint64_t kHuge = 0x8000;
  const Lanes reciprocal = all(((1U << kPrecision) + divisor - 1) / divisor);
  const Lanes quotient = _mm256_srli_epi64(_mm256_mul_epu32(multiple, reciprocal), kPrecision);
  const Lanes exact = _mm256_cmpeq_epi64(_mm256_mul_epu32(quotient, all(divisor)), multiple);
  const Lanes negative = multiple & all(kHuge);
  return quotient | negative | (all(kHuge) & ~exact);
}

// The number of the one bit that is set in each lane, or 0. As a float, a power of two shows it in
// its exponent; a half of the lane that is 0 saturates to 0.
SIXFOLD_LANES_INLINE Lanes bit_number(Lanes bit, int first_number) {
  constexpr std::uint64_t kExponentBias = 127;
  const Lanes floats = _mm256_castps_si256(_mm256_cvtepi32_ps(bit));
  const Lanes exponents = _mm256_srli_epi32(_mm256_slli_epi32(floats, 1), 24);
  const Lanes halves = _mm256_subs_epu8(exponents, all((kExponentBias - 32) << 32 | kExponentBias));
  const Lanes number = _mm256_sad_epu8(halves, Lanes{});
  return first_number == 0 ? number : number | (all(first_number) & ~is_zero(bit));
}

// Four masks, as in masks.hpp.
template <int kWords>
struct Masks {
  std::array<Lanes, kWords> words;

  // Word w lies at `from[w * stride]`.
  SIXFOLD_LANES_INLINE static Masks loaded(const std::uint64_t* from, int stride) {
    Masks masks;
    SIXFOLD_EACH_WORD
    for (int word = 0; word < kWords; ++word) masks.words[word] = load(from + word * stride);
    return masks;
  }

  SIXFOLD_LANES_INLINE void store_at(std::uint64_t* to, int stride) const {
    SIXFOLD_EACH_WORD
    for (int word = 0; word < kWords; ++word) store(to + word * stride, words[word]);
  }

  SIXFOLD_LANES_INLINE void gather_to(std::uint64_t* to, int stride, Lanes gathering) const {
    SIXFOLD_EACH_WORD
    for (int word = 0; word < kWords; ++word)
      store_gathered(to + word * stride, words[word], gathering);
  }

  template <int kAny>
  SIXFOLD_LANES_INLINE static Masks copies_of(const Mask<kAny>& mask) {
    Masks masks;
    SIXFOLD_EACH_WORD
    for (int word = 0; word < kWords; ++word) masks.words[word] = all(mask.words[word]);
    return masks;
  }

  SIXFOLD_LANES_INLINE static Masks only(Lanes number) {
    Masks masks;
    SIXFOLD_EACH_WORD
    for (int word = 0; word < kWords; ++word) {
      masks.words[word] = _mm256_sllv_epi64(all(1), plus(number, -word * kWordBits));
    }
    return masks;
  }

  // Takes a 32-bit number with its sign, in the low half of each lane.
  SIXFOLD_LANES_INLINE static Masks at_least(Lanes number) {
    Masks masks;
    SIXFOLD_EACH_WORD
    for (int word = 0; word < kWords; ++word) {
      const Lanes first =
          _mm256_max_epi32(_mm256_sub_epi32(number, all(word * kWordBits)), Lanes{});
      masks.words[word] = _mm256_sllv_epi64(~Lanes{}, first);
    }
    return masks;
  }

  SIXFOLD_LANES_INLINE void keep(const Masks& other) {
    SIXFOLD_EACH_WORD
    for (int word = 0; word < kWords; ++word) words[word] &= other.words[word];
  }

  SIXFOLD_LANES_INLINE void remove(const Masks& other) {
    SIXFOLD_EACH_WORD
    for (int word = 0; word < kWords; ++word) words[word] &= ~other.words[word];
  }

  SIXFOLD_LANES_INLINE Lanes is_empty() const {
    Lanes any{};
    SIXFOLD_EACH_WORD
    for (int word = 0; word < kWords; ++word) any |= words[word];
    return is_zero(any);
  }

  // Removes each mask's least member, and returns it alone.
  SIXFOLD_LANES_INLINE Masks take_least() {
    Masks least;
    Lanes borrow = ~Lanes{};
    SIXFOLD_EACH_WORD
    for (int word = 0; word < kWords; ++word) {
      const Lanes before = words[word];
      words[word] &= _mm256_add_epi64(before, borrow);
      least.words[word] = before ^ words[word];
      borrow &= is_zero(before);
    }
    return least;
  }

  // Of masks with one member.
  SIXFOLD_LANES_INLINE Lanes member() const {
    Lanes number{};
    SIXFOLD_EACH_WORD
    for (int word = 0; word < kWords; ++word) number |= bit_number(words[word], word * kWordBits);
    return number;
  }

  SIXFOLD_LANES_INLINE Masks shifted(Lanes offset) const {
    Masks masks{};
    SIXFOLD_EACH_WORD
    for (int to = 0; to < kWords; ++to) {
      SIXFOLD_EACH_WORD
      for (int from = 0; from < kWords; ++from) {
        const int apart = (from - to) * kWordBits;
        masks.words[to] |= _mm256_srlv_epi64(words[from], plus(offset, -apart)) |
                           _mm256_sllv_epi64(words[from], taken_from(apart, offset));
      }
    }
    return masks;
  }
};

}  // namespace sixfold::magic::lanes

#endif
