// The sweepers, compiled for each set of instructions.
#define HWY_TARGET_INCLUDE "tiles/search/vector_kernels.cpp"
#include "search/vectors.hpp"
// Only now, since these have no guards and are read once for each target.
#include "tiles/search/choosing_sweeper.hpp"
#include "tiles/search/patch_sweeper.hpp"
#include "tiles/search/scan_sweeper.hpp"

#if HWY_ONCE
namespace sixfold::tiles {

std::unique_ptr<Sweeper> make_sweeper(const SweepPlan& plan, search::Instructions instructions) {
  return SIXFOLD_COMPILED_FOR(instructions, make_choosing_sweeper)(plan);
}

std::unique_ptr<Sweeper> ScanPlan::make_sweeper(search::Instructions instructions) const {
  return SIXFOLD_COMPILED_FOR(instructions, make_scan_sweeper)(*this);
}

std::unique_ptr<Sweeper> PatchPlan::make_sweeper(search::Instructions instructions) const {
  return SIXFOLD_COMPILED_FOR(instructions, make_patch_sweeper)(*this);
}

}  // namespace sixfold::tiles
#endif
