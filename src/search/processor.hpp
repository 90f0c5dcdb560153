// Which build of a kernel this processor runs, so that one binary serves every x86-64.
#pragma once

#include <type_traits>
#include <vector>

#if defined(__x86_64__)
#define SIXFOLD_HAS_AVX2_KERNELS 1
#define SIXFOLD_TARGET_AVX2 __attribute__((target("avx2,bmi,bmi2,popcnt")))
#else
#define SIXFOLD_HAS_AVX2_KERNELS 0
#define SIXFOLD_TARGET_AVX2
#endif

namespace sixfold::search {

// The baseline is NEON on ARM64, SIMD in WebAssembly, and plain loops elsewhere.
enum class Instructions { baseline, avx2, avx512 };

// All that this processor can run, the best last, so that tests cover each. The environment's
// SIXFOLD_INSTRUCTIONS, `baseline` or `avx2`, stops the list there.
const std::vector<Instructions>& available_instructions();
inline Instructions best_instructions() { return available_instructions().back(); }

// A build that the compiler has left out is null.
template <typename Function>
Function compiled_for(Instructions instructions, Function baseline,
                      std::type_identity_t<Function> avx2, std::type_identity_t<Function> avx512) {
  if (instructions >= Instructions::avx512 && avx512 != nullptr) return avx512;
  return instructions >= Instructions::avx2 && avx2 != nullptr ? avx2 : baseline;
}

}  // namespace sixfold::search
