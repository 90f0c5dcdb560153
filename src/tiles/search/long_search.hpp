// What is worth working out only once a search proves long: a guide, and the hidden symmetries.
#pragma once

#include <memory>
#include <mutex>
#include <optional>

#include "tiles/search/guide.hpp"
#include "tiles/search/sweep_plan.hpp"

namespace sixfold::tiles {

// The guide is chosen by sampling with fixed seeds and fixed costs, so it is the same everywhere.
// Each answer takes a millisecond or more at first. Any thread may ask.
class LongSearch {
 public:
  LongSearch(const Catalogue& catalogue, const LazySweepPlan& rival)
      : catalogue_(catalogue), rival_(rival) {}
  // With a guide that is not chosen but given, or none.
  LongSearch(const Catalogue& catalogue, const LazySweepPlan& rival,
             std::unique_ptr<const Guide> guide)
      : LongSearch(catalogue, rival) {
    std::call_once(guided_, [&] { guide_ = std::move(guide); });
  }

  // Null unless one promises to be faster than choosing a cell at each node.
  const Guide* guide() const;
  // Null unless it is larger than the picture's group.
  const Symmetries* hidden_group() const;
  // The whole puzzle under that group, if that promises to be faster.
  const std::optional<search::Unit>& hidden_root() const;

 private:
  const Catalogue& catalogue_;
  const LazySweepPlan& rival_;
  mutable std::once_flag guided_;
  mutable std::unique_ptr<const Guide> guide_;
  mutable std::once_flag grouped_;
  mutable std::optional<WholeGroup> group_;
  mutable std::once_flag rooted_;
  mutable std::optional<search::Unit> root_;
};

// Whether any route of this puzzle can have a plan.
bool can_be_scanned(const Catalogue& catalogue);

}  // namespace sixfold::tiles
