// Which build of a kernel this processor runs. One binary serves every x86-64 and ARM64: a kernel
// is an always-inline template, wrapped once plainly and once under SIXFOLD_TARGET_AVX2.
#pragma once

#include <vector>

#if defined(__x86_64__)
#define SIXFOLD_HAS_AVX2_KERNELS 1
#define SIXFOLD_TARGET_AVX2 __attribute__((target("avx2,bmi,bmi2,popcnt")))
#else
#define SIXFOLD_HAS_AVX2_KERNELS 0
#define SIXFOLD_TARGET_AVX2
#endif

namespace sixfold::search {

enum class Instructions { portable, avx2 };

inline Instructions best_instructions() {
#if SIXFOLD_HAS_AVX2_KERNELS
  static const bool has_avx2 = __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
                               __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("popcnt");
  if (has_avx2) return Instructions::avx2;
#endif
  return Instructions::portable;
}

// All that this processor can run, so that tests cover each.
inline std::vector<Instructions> available_instructions() {
  if (best_instructions() == Instructions::portable) return {Instructions::portable};
  return {Instructions::portable, best_instructions()};
}

}  // namespace sixfold::search
