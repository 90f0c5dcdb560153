// What scans and patches share: which fillings a node can pay for, several at a time.
#if defined(SIXFOLD_TILES_PRICING) == defined(HWY_TARGET_TOGGLE)  // once for each target
#ifdef SIXFOLD_TILES_PRICING
#undef SIXFOLD_TILES_PRICING
#else
#define SIXFOLD_TILES_PRICING
#endif

#include <array>
#include <cstddef>
#include <cstdint>

#include "search/lane_operations.hpp"
#include "tiles/search/supplies.hpp"
#include "tiles/search/sweeper.hpp"

HWY_BEFORE_NAMESPACE();
namespace sixfold::tiles::HWY_NAMESPACE {

namespace simd = hwy::HWY_NAMESPACE;
using search::HWY_NAMESPACE::bits_of;
using search::HWY_NAMESPACE::bytes_at;

// A bit for each of `Count` costs that does not overdraw `left`. A cost's words lie `stride` apart.
template <int Count>
HWY_INLINE unsigned payable(const Supplies::Counter* left, const Supplies::Counters& tops,
                            int words, const Supplies::Counter* costs, std::size_t stride) {
  const simd::CappedTag<Supplies::Counter, Count> counters;
  unsigned flags = 0;
#pragma GCC unroll 2
  for (std::size_t at = 0; at < Count; at += Lanes(counters)) {
    auto overdrawn = Zero(counters);
#pragma GCC unroll 3
    for (int word = 0; word < words; ++word) {
      const auto before = Set(counters, left[word]);
      const auto after = before - LoadU(counters, costs + word * stride + at);
      overdrawn |= after & AndNot(before, Set(counters, tops[word]));
    }
    flags |= bits_of(counters, overdrawn == Zero(counters)) << at;
  }
  return flags;
}

// Appends `first + index` for each of `Count` flags that is set. It writes `Count` values.
template <int Count>
HWY_INLINE Try* append_flagged(std::uint16_t flags, Try first, Try* end) {
  const simd::CappedTag<Try, Count> tries;
  if constexpr (HWY_TARGET == HWY_AVX3) {
    StoreU(CompressBits(Set(tries, first) + Iota(tries, 0),
                        reinterpret_cast<const std::uint8_t*>(&flags)),
           tries, end);
  } else {
    const simd::Rebind<std::uint8_t, decltype(tries)> bytes;
#pragma GCC unroll 2
    for (std::size_t at = 0; at < Count; at += Lanes(tries)) {
      StoreU(Set(tries, first) + PromoteTo(tries, LoadU(bytes, &search::kSetBits[flags][at])),
             tries, end + at);
    }
  }
  return end + hwy::PopCount(flags);
}

}  // namespace sixfold::tiles::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
