// The portable vector layer, which is Highway. A family's vector_kernels.cpp is compiled once for
// each set of instructions, by including itself:
//
//   #define HWY_TARGET_INCLUDE "family/search/vector_kernels.cpp"
//   #include "search/vectors.hpp"
//   (ordinary headers)
//   HWY_BEFORE_NAMESPACE();
//   (headers without a guard, whose code is in namespace sixfold::family::HWY_NAMESPACE)
//   HWY_AFTER_NAMESPACE();
//   #if HWY_ONCE
//   (functions that call SIXFOLD_COMPILED_FOR)
//   #endif
//
// Vectors have 16, 32 or 64 bytes, a number known when compiling. A kernel must visit the same
// nodes in the same order with any of them.
#ifndef SIXFOLD_VECTORS_CONFIGURED
#define SIXFOLD_VECTORS_CONFIGURED

#include <array>
#include <bit>
#include <cstdint>

#include "search/processor.hpp"

namespace sixfold::search {

// For each byte, the numbers of its set bits. Use this instead of Highway's Compress, whose tables
// g++ copies to the stack at each call. Only AVX-512 needs none.
inline constexpr auto kSetBits = [] {
  std::array<std::array<std::uint8_t, 8>, 256> numbers{};
  for (unsigned byte = 0; byte < numbers.size(); ++byte) {
    for (unsigned bits = byte, next = 0; bits != 0; bits &= bits - 1)
      numbers[byte][next++] = std::countr_zero(bits);
  }
  return numbers;
}();

}  // namespace sixfold::search

#if defined(__x86_64__) && !defined(__clang_analyzer__)
#define HWY_DISABLED_TARGETS (HWY_SSSE3 | HWY_SSE4 | HWY_AVX3_DL)
// Plain loops are the baseline whatever the compiler's flags, so that tests can choose each target.
#define HWY_BASELINE_TARGETS HWY_EMU128
#else
#define HWY_DISABLED_TARGETS (HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128)
#define HWY_COMPILE_ONLY_STATIC
// Otherwise g++ is told to use the crypto instructions, which not every ARM64 has.
#define TOOLCHAIN_MISS_SYS_AUXV_H
#endif
#define HWY_BROKEN_EMU128 0   // otherwise g++ 12 gets vectors of one lane
#define HWY_IS_DEBUG_BUILD 0  // its assertions need its library, and only its headers are used
#define HWY_DISABLE_PCLMUL_AES
#define HWY_DISABLE_F16C

// The build of a function in a HWY_NAMESPACE for these instructions.
#define SIXFOLD_COMPILED_FOR(instructions, function)                            \
  ::sixfold::search::compiled_for(instructions, &HWY_STATIC_DISPATCH(function), \
                                  HWY_CHOOSE_AVX2(function), HWY_CHOOSE_AVX3(function))

#include <hwy/foreach_target.h>
#endif

#include <hwy/highway.h>
