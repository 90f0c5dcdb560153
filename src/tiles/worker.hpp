// One thread's search of tile units: depth first, on the cell with the fewest kinds.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "search/engine.hpp"
#include "tiles/catalogue.hpp"
#include "tiles/position.hpp"

namespace sixfold::tiles {

// A node is one option tried in one cell.
class TileWorker final : public search::Worker {
 public:
  explicit TileWorker(const Catalogue& catalogue);

  search::Slice run(const search::Unit& unit, std::size_t wanted) override;
  std::vector<search::Unit> split(const search::Unit& unit) override;
  double probe(const search::Unit& unit, int dives, search::Random& random) override;

  // The same as `run`, for about this many nodes.
  search::Slice run_for(const search::Unit& unit, std::size_t wanted, std::uint64_t nodes);
  std::uint64_t slice_nodes() const;
  // Nodes of this puzzle as nodes of a small one, which take the same time, and back.
  std::int64_t cost_of(std::uint64_t nodes) const;
  std::uint64_t nodes_for(std::int64_t cost) const;

 private:
  // A cell, and its options in options_: those from `next` on have not been tried.
  struct Frame {
    int cell = 0;
    int first = 0;
    int next = 0;
    int end = 0;
  };

  bool enter(const search::Unit& unit);
  bool assign(int cell, int choice);
  void open_frame(int cell);
  void open_branch(const search::Unit& unit);
  void record_solution(search::Slice& slice, bool collect);
  const Count& picture_namings();
  search::Unit unit_at_depth(const search::Unit& parent, int depth) const;
  std::vector<search::Unit> untried(const search::Unit& parent) const;

  const Catalogue& catalogue_;
  Position position_;
  Count namings_;  // that all pictures share
  std::vector<Frame> frames_;
  std::vector<int> options_;
  // With spares: the namings of the first 0, 1, 2, ... placed tiles, as far as they are known.
  std::vector<Count> partial_namings_;
};

}  // namespace sixfold::tiles
