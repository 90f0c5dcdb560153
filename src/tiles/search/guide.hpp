// A way of searching that suits some puzzles better than choosing one cell at each node.
#pragma once

#include <memory>
#include <vector>

#include "search/processor.hpp"
#include "tiles/search/position.hpp"

namespace sixfold::tiles {

class Sweeper;

class Guide {
 public:
  virtual ~Guide() = default;

  // An order in which it would fill the open cells.
  virtual std::vector<int> cell_order() const = 0;
  // Whether it could have led to this position. If not, nothing below may be asked of that.
  virtual bool leads_to(const Position& position) const = 0;
  virtual int next_cell(const Position& position) const = 0;
  virtual bool can_sweep(const Position& position) const = 0;

  // Every choice of instructions visits the same nodes.
  virtual std::unique_ptr<Sweeper> make_sweeper(search::Instructions instructions) const = 0;
  virtual int nodes_per_tick() const = 0;
};

}  // namespace sixfold::tiles
