// One thread's search of tile units: depth first, on the cell with the fewest kinds. Once a
// search has proved long, it only places each unit's first tiles and leaves the rest to a sweeper.
// Where the puzzle has a guide, those tiles follow it, and only units that it could not have led to
// go to the sweeper that chooses cells.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "search/engine.hpp"
#include "tiles/search/catalogue.hpp"
#include "tiles/search/long_search.hpp"
#include "tiles/search/position.hpp"
#include "tiles/search/sweeper.hpp"

namespace sixfold::tiles {

// A node is one option tried in one cell. Work is counted in ticks, so that nodes of all sorts can
// share a budget: a tick is about what one node of a sweep takes.
class TileWorker final : public search::Worker {
 public:
  struct Effort {
    std::int64_t ticks = 0;
    std::int64_t ticks_before_sweeping = 0;
    // A shorter sweep would drop much of its work when it stops.
    std::int64_t least_sweep_ticks = 20'000;
  };

  // Whether a long search may follow a guide and the hidden symmetries.
  enum Guidance { kUnguided, kGuided };

  TileWorker(const LongSearch& long_search, Guidance guidance,
             search::Instructions instructions = search::best_instructions());

  search::Slice run(const search::Unit& unit, std::size_t wanted) override;
  std::vector<search::Unit> split(const search::Unit& unit) override;
  double probe(const search::Unit& unit, int dives, search::Random& random) override;

  // A probe whose dives follow up to `width` paths at once.
  double probe_widely(const search::Unit& unit, int dives, int width, search::Random& random);
  search::Slice run_for(const search::Unit& unit, std::size_t wanted, Effort effort);
  // What the latest run took, what a slice should, and about what making the plan does.
  std::int64_t ticks_spent() const { return ticks_; }
  std::int64_t slice_ticks() const;
  std::int64_t plan_ticks() const;
  std::int64_t ticks_per_node() const { return ticks_per_node_; }  // outside a sweep

 private:
  // A cell, and its options in options_: those from `next` on have not been tried.
  struct Frame {
    int cell = 0;
    int first = 0;
    int next = 0;
    int end = 0;
  };

  search::Slice explore(const search::Unit& unit, std::size_t wanted, Effort effort);
  void try_fresh_starts(const search::Unit& root, search::Slice& slice);
  bool enter(const search::Unit& unit, bool is_long);
  bool assign(int cell, int choice);
  bool place(int cell, int option);
  bool gains_by_starting_afresh() const;
  bool is_guided() const { return guide_ != nullptr && guide_->leads_to(position_); }
  int choose_cell() const;
  Sweeper* ready_sweeper();
  void sweep(search::Slice& slice, std::size_t wanted, std::int64_t ticks);
  bool follow(std::span<const PlacedOption> path, int top);
  void open_frames(const std::vector<Sweep::Branch>& branches);
  double dive(int cell, int width, search::Random& random);
  void open_frame(int cell);
  void open_branch(const search::Unit& unit);
  void record_solution(search::Slice& slice, bool collect);
  const Count& picture_namings();
  search::Unit unit_at_depth(int depth) const;
  std::vector<search::Unit> untried() const;

  const Catalogue& catalogue_;
  Position position_;
  const LongSearch& long_search_;
  Guidance guidance_;
  search::Instructions instructions_;
  const Guide* guide_ = nullptr;  // if the current unit may use it
  search::Unit empty_unit_;       // with the leaders and the group of the current one
  std::unique_ptr<Sweeper> sweeper_;
  std::unique_ptr<Sweeper> guided_sweeper_;
  std::optional<Count> shared_namings_;
  std::int64_t ticks_per_node_;
  std::int64_t ticks_ = 0;
  std::optional<search::Random> shuffler_;  // only during a fresh start
  std::vector<Frame> frames_;
  std::vector<int> options_;
  // Where pictures differ in them: the namings of the first 0, 1, 2, ... placed tiles, as far as
  // they are known.
  std::vector<Count> partial_namings_;
};

}  // namespace sixfold::tiles
