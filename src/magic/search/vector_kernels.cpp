// Compiles the mask kernel for each set of instructions.
#define HWY_TARGET_INCLUDE "magic/search/vector_kernels.cpp"
#include "search/vectors.hpp"
// The rest.
#include <algorithm>
#include <array>
#include <cstdint>
#include <type_traits>
#include <utility>

#include "magic/search/mask_program.hpp"
#include "search/lane_operations.hpp"

HWY_BEFORE_NAMESPACE();
#include "magic/search/lanes.hpp"
// It needs the above.
#include "magic/search/batch_kernel.hpp"
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace sixfold::magic {

std::unique_ptr<MaskKernel> make_kernel(const MaskProgram& program,
                                        search::Instructions instructions) {
  return SIXFOLD_COMPILED_FOR(instructions, make_batch_kernel)(program);
}

}  // namespace sixfold::magic
#endif
