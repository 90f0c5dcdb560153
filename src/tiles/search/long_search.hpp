// What is worth working out only once a search proves long: plans, and the hidden symmetries.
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
  explicit LongSearch(const Catalogue& catalogue) : catalogue_(catalogue) {}
  // With a guide that is not chosen but given, or none.
  LongSearch(const Catalogue& catalogue, std::unique_ptr<const Guide> guide)
      : LongSearch(catalogue) {
    std::call_once(guided_, [&] { guide_ = std::move(guide); });
  }

  const Catalogue& catalogue() const { return catalogue_; }
  // Null if the puzzle is too large for one.
  const SweepPlan* sweep_plan() const;
  // Null unless one promises to be faster than choosing a cell at each node.
  const Guide* guide() const;
  // Null unless it is larger than the picture's group.
  const Symmetries* hidden_group() const;
  // The whole puzzle under that group, if that promises to be faster.
  const std::optional<search::Unit>& hidden_root() const;

 private:
  const Catalogue& catalogue_;
  mutable std::once_flag planned_;
  mutable std::unique_ptr<const SweepPlan> sweep_plan_;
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
