// The few operations of a sweep that depend on the processor. Both sets give the same results.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>

#include "search/processor.hpp"
#include "tiles/search/patterns.hpp"

#if SIXFOLD_HAS_AVX2_KERNELS
#include <immintrin.h>
#endif

namespace sixfold::tiles {

// For each byte, the numbers of its set bits, a byte each.
inline constexpr std::array<Word, 256> kSetLanes = [] {
  std::array<Word, 256> lanes{};
  for (unsigned bits = 1; bits < lanes.size(); ++bits) {
    lanes[bits] = lanes[bits & (bits - 1)] << 8 | std::countr_zero(bits);
  }
  return lanes;
}();

struct PortableOperations {
  // On baseline x86-64, std::popcount is a call.
  static std::size_t count_bits(Word bits) {
#if defined(__x86_64__) && !defined(__POPCNT__)
    bits -= bits >> 1 & 0x5555555555555555;
    bits = (bits & 0x3333333333333333) + (bits >> 2 & 0x3333333333333333);
    return ((bits + (bits >> 4)) & 0x0f0f0f0f0f0f0f0f) * 0x0101010101010101 >> 56;
#else
    return std::popcount(bits);
#endif
  }

  // The first index with the least sum, where sums stop at 255.
  template <int Slots>
  static std::size_t least_sum(const std::uint8_t* left, const std::uint8_t* right) {
    std::int16_t least = INT16_MAX;
    for (std::int16_t slot = 0; slot < std::int16_t{Slots}; ++slot) {
      const std::uint8_t room = ~right[slot];
      const std::uint8_t sum = std::min(left[slot], room) + right[slot];
      least = std::min(least, static_cast<std::int16_t>((sum - 128) * 256 + slot));
    }
    return least & UINT8_MAX;
  }

  // Appends `tag | code` for each code of a list whose flag is set. It may write up to
  // Patterns::kListStep values past the end that it returns.
  template <std::size_t Words>
  static std::uint32_t* keep_flagged(const Code* codes, int size,
                                     const std::array<Word, Words>& flags, std::uint32_t tag,
                                     std::uint32_t* end) {
    constexpr int kStep = Patterns::kListStep / 2;
    do {
#pragma GCC unroll 4
      for (int step = 0; step < kStep; ++step) {
        const unsigned flag = codes[step] / kTurnSlots;
        *end = tag | codes[step];
        end +=
            flags[flag / kWordBits % Words] >> (flag % kWordBits) & static_cast<Word>(step < size);
      }
      codes += kStep;
      size -= kStep;
    } while (size > 0);
    return end;
  }

  // For eight costs, a bit each: whether taking it from `left` sets none of the clear `tops`.
  static unsigned payable(Word left, Word tops, const Word* costs) {
    unsigned flags = 0;
#pragma GCC unroll 8
    for (int index = 7; index >= 0; --index) {
      flags = 2 * flags + static_cast<unsigned>(((left - costs[index]) & ~left & tops) == 0);
    }
    return flags;
  }

  // Appends `first + index` for each of eight flags that is set. It writes eight values in any
  // case.
  static std::uint32_t* append_set(unsigned flags, std::uint32_t first, std::uint32_t* end) {
    const Word lanes = kSetLanes[flags];
#pragma GCC unroll 8
    for (int index = 0; index < 8; ++index) end[index] = first + (lanes >> (8 * index) & 0xff);
    return end + count_bits(flags);
  }

  template <int Bytes>
  static void copy(void* to, const void* from) {
    std::memcpy(to, from, Bytes);
  }
};

#if SIXFOLD_HAS_AVX2_KERNELS
struct Avx2Operations {
  SIXFOLD_TARGET_AVX2 static std::size_t count_bits(Word bits) { return _mm_popcnt_u64(bits); }

  template <int Slots>
  SIXFOLD_TARGET_AVX2 static std::size_t least_sum(const std::uint8_t* left,
                                                   const std::uint8_t* right) {
    __m256i least = sum_at(left, right, 0);
#pragma GCC unroll 8
    for (int slot = 32; slot < Slots; slot += 32) {
      least = _mm256_min_epu8(least, sum_at(left, right, slot));
    }
    __m128i half = _mm_min_epu8(_mm256_castsi256_si128(least), _mm256_extracti128_si256(least, 1));
    half = _mm_min_epu8(half, _mm_srli_epi16(half, 8));
    least = _mm256_broadcastb_epi8(_mm_minpos_epu16(half));
    std::size_t first = 0;
    std::size_t none_yet = 1;
#pragma GCC unroll 4
    for (int slot = 0; slot < Slots; slot += kWordBits) {
      Word hits = equal_bytes(least, sum_at(left, right, slot));
      if constexpr (Slots > 32) hits |= equal_bytes(least, sum_at(left, right, slot + 32)) << 32;
      first += none_yet * _tzcnt_u64(hits);
      none_yet &= static_cast<std::size_t>(hits == 0);
    }
    return first;
  }

  template <std::size_t Words>
  SIXFOLD_TARGET_AVX2 static std::uint32_t* keep_flagged(const Code* codes, int size,
                                                         const std::array<Word, Words>& flags,
                                                         std::uint32_t tag, std::uint32_t* end) {
    const __m256i halves =
        _mm256_setr_epi64x(flags[0], flags[1 % Words], flags[2 % Words], flags[3 % Words]);
    do {
      const __m256i wide =
          _mm256_cvtepu16_epi32(_mm_loadu_si128(reinterpret_cast<const __m128i*>(codes)));
      // Shifts each code's flag to the top of the half word that holds it.
      const __m256i half = _mm256_permutevar8x32_epi32(halves, _mm256_srli_epi32(wide, 8));
      const __m256i shift = _mm256_andnot_si256(_mm256_srli_epi32(wide, 3), _mm256_set1_epi32(31));
      const Word kept =
          _bzhi_u32(_mm256_movemask_ps(_mm256_castsi256_ps(_mm256_sllv_epi32(half, shift))),
                    std::min(size, Patterns::kListStep));
      const __m256i lanes =
          _mm256_cvtepu8_epi32(_mm_loadl_epi64(reinterpret_cast<const __m128i*>(&kSetLanes[kept])));
      _mm256_storeu_si256(reinterpret_cast<__m256i*>(end),
                          _mm256_or_si256(_mm256_permutevar8x32_epi32(wide, lanes),
                                          _mm256_set1_epi32(static_cast<int>(tag))));
      end += _mm_popcnt_u64(kept);
      codes += Patterns::kListStep;
      size -= Patterns::kListStep;
    } while (size > 0);
    return end;
  }

  SIXFOLD_TARGET_AVX2 static unsigned payable(Word left, Word tops, const Word* costs) {
    const __m256i lefts = _mm256_set1_epi64x(static_cast<std::int64_t>(left));
    const __m256i clear = ~lefts & _mm256_set1_epi64x(static_cast<std::int64_t>(tops));
    unsigned flags = 0;
#pragma GCC unroll 2
    for (int index = 0; index < 8; index += 4) {
      const __m256i after =
          lefts - _mm256_loadu_si256(reinterpret_cast<const __m256i*>(costs + index));
      const __m256i paid = _mm256_cmpeq_epi64(after & clear, _mm256_setzero_si256());
      flags |= _mm256_movemask_pd(_mm256_castsi256_pd(paid)) << index;
    }
    return flags;
  }

  SIXFOLD_TARGET_AVX2 static std::uint32_t* append_set(unsigned flags, std::uint32_t first,
                                                       std::uint32_t* end) {
    const __m256i lanes =
        _mm256_cvtepu8_epi32(_mm_loadl_epi64(reinterpret_cast<const __m128i*>(&kSetLanes[flags])));
    _mm256_storeu_si256(reinterpret_cast<__m256i*>(end),
                        _mm256_add_epi32(lanes, _mm256_set1_epi32(static_cast<int>(first))));
    return end + _mm_popcnt_u32(flags);
  }

  // Compilers split a memcpy into halves of a register.
  template <int Bytes>
  SIXFOLD_TARGET_AVX2 static void copy(void* to, const void* from) {
#pragma GCC unroll 32
    for (int part = 0; part < Bytes / 32; ++part) {
      static_cast<__m256i*>(to)[part] = static_cast<const __m256i*>(from)[part];
    }
  }

 private:
  SIXFOLD_TARGET_AVX2 static __m256i sum_at(const std::uint8_t* left, const std::uint8_t* right,
                                            int slot) {
    return _mm256_adds_epu8(*reinterpret_cast<const __m256i*>(left + slot),
                            *reinterpret_cast<const __m256i*>(right + slot));
  }
  SIXFOLD_TARGET_AVX2 static Word equal_bytes(__m256i left, __m256i right) {
    return static_cast<std::uint32_t>(_mm256_movemask_epi8(_mm256_cmpeq_epi8(left, right)));
  }
};
#endif

}  // namespace sixfold::tiles
