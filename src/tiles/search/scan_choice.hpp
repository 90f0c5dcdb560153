// Whether a puzzle is scanned, and along which route.
#pragma once

#include <memory>
#include <mutex>

#include "tiles/search/scan_plan.hpp"
#include "tiles/search/sweep_plan.hpp"

namespace sixfold::tiles {

// The choice is made by sampling with fixed seeds and fixed costs, so it is the same everywhere.
// That takes a millisecond or more, and waits until a search proves long. Any thread may ask.
class LazyScanPlan {
 public:
  LazyScanPlan(const Catalogue& catalogue, const LazySweepPlan& rival)
      : catalogue_(catalogue), rival_(rival) {}
  // A plan that is not chosen but given, or none.
  LazyScanPlan(const Catalogue& catalogue, const LazySweepPlan& rival,
               std::unique_ptr<const ScanPlan> plan)
      : LazyScanPlan(catalogue, rival) {
    std::call_once(made_, [&] { plan_ = std::move(plan); });
  }

  // Null unless a scan promises to be faster than choosing a cell at each node.
  const ScanPlan* get() const;

 private:
  const Catalogue& catalogue_;
  const LazySweepPlan& rival_;
  mutable std::once_flag made_;
  mutable std::unique_ptr<const ScanPlan> plan_;
};

// Whether any route of this puzzle can have a plan.
bool can_be_scanned(const Catalogue& catalogue);

}  // namespace sixfold::tiles
