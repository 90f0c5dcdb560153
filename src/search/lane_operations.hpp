// Operations that Highway 1.0 does a lane at a time in WebAssembly, which has instructions for
// them.
#if defined(SIXFOLD_LANE_OPERATIONS) == defined(HWY_TARGET_TOGGLE)  // once for each target
#ifdef SIXFOLD_LANE_OPERATIONS
#undef SIXFOLD_LANE_OPERATIONS
#else
#define SIXFOLD_LANE_OPERATIONS
#endif

#include <array>
#include <cstdint>

#include "search/vectors.hpp"

HWY_BEFORE_NAMESPACE();
namespace sixfold::search::HWY_NAMESPACE {

// Within each 16 bytes. An index is below 16, or has its top bit set and gives 0.
template <typename Table, typename Indices>
HWY_INLINE Indices bytes_at(Table table, Indices indices) {
#if HWY_ARCH_WASM
  return Indices{wasm_i8x16_swizzle(table.raw, indices.raw)};
#else
  return TableLookupBytesOr0(table, indices);
#endif
}

// A bit for each of up to 16 lanes, which have 16 or 32 bits.
template <typename Tag, typename Mask>
HWY_INLINE unsigned bits_of([[maybe_unused]] Tag tag, Mask mask) {
#if HWY_ARCH_WASM
  return sizeof(hwy::HWY_NAMESPACE::TFromD<Tag>) == 2 ? wasm_i16x8_bitmask(mask.raw)
                                                      : wasm_i32x4_bitmask(mask.raw);
#else
  std::array<std::uint8_t, 8> bits{};
  StoreMaskBits(tag, mask, bits.data());
  return bits[0] | bits[1] << 8U;
#endif
}

}  // namespace sixfold::search::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
