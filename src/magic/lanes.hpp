// Four nodes side by side in an AVX2 vector, one in each 64-bit lane.
#pragma once

#include "search/processor.hpp"

#if SIXFOLD_HAS_AVX2_KERNELS

#include <immintrin.h>

#include <array>
#include <cstdint>

#define SIXFOLD_LANES_INLINE [[gnu::always_inline]] SIXFOLD_TARGET_AVX2 inline

namespace sixfold::magic::lanes {

using Lanes = __m256i;
inline constexpr int kCount = 4;

SIXFOLD_LANES_INLINE Lanes all(std::uint64_t word) {
  return _mm256_set1_epi64x(static_cast<std::int64_t>(word));
}
SIXFOLD_LANES_INLINE Lanes load(const void* from) {
  return _mm256_loadu_si256(static_cast<const Lanes*>(from));
}
SIXFOLD_LANES_INLINE void store(void* to, Lanes lanes) {
  _mm256_storeu_si256(static_cast<Lanes*>(to), lanes);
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

// The number of the one bit that is set in each lane. As a float, a power of two shows it in its
// exponent; the half of the lane that is 0 saturates to 0.
SIXFOLD_LANES_INLINE Lanes bit_number(Lanes bit) {
  constexpr std::uint64_t kExponentBias = 127;
  const Lanes floats = _mm256_castps_si256(_mm256_cvtepi32_ps(bit));
  const Lanes exponents = _mm256_srli_epi32(_mm256_slli_epi32(floats, 1), 24);
  const Lanes halves = _mm256_subs_epu8(exponents, all((kExponentBias - 32) << 32 | kExponentBias));
  return _mm256_sad_epu8(halves, Lanes{});
}

// As in masks.hpp. Offsets are 16-bit numbers alone in their lanes: a negative one is a huge count,
// and a shift by 64 or more gives 0.
SIXFOLD_LANES_INLINE Lanes only(Lanes number) { return _mm256_sllv_epi64(all(1), number); }

SIXFOLD_LANES_INLINE Lanes shifted(Lanes mask, Lanes offset) {
  return _mm256_srlv_epi64(mask, offset) |
         _mm256_sllv_epi64(mask, _mm256_sub_epi16(Lanes{}, offset));
}

SIXFOLD_LANES_INLINE Lanes complements(Lanes mirror, Lanes total) {
  return _mm256_srlv_epi64(mirror, _mm256_sub_epi16(all(63), total)) |
         _mm256_sllv_epi64(mirror, _mm256_sub_epi16(total, all(63)));
}

// The bit of half the total; none if that is odd.
SIXFOLD_LANES_INLINE Lanes half_of(Lanes total) {
  return only(_mm256_srli_epi16(total, 1) | _mm256_slli_epi16(total, 15));
}

}  // namespace sixfold::magic::lanes

#endif
