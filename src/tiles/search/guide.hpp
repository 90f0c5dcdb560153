// A way of searching that suits some puzzles better than choosing one cell at each node.
#pragma once

#include <memory>
#include <utility>
#include <vector>

#include "search/processor.hpp"
#include "tiles/search/position.hpp"
#include "tiles/search/supplies.hpp"

namespace sixfold::tiles {

class Sweeper;

struct Guide {
  Guide(const Catalogue& puzzle, std::vector<int> order, int speed)
      : catalogue(puzzle), cell_order(std::move(order)), nodes_per_tick(speed) {}
  virtual ~Guide() = default;

  // Whether it could have led to this position. If not, nothing below may be asked of that.
  virtual bool leads_to(const Position& position) const = 0;
  virtual int next_cell(const Position& position) const = 0;
  virtual bool can_sweep(const Position& position) const = 0;

  // Every choice of instructions visits the same nodes.
  virtual std::unique_ptr<Sweeper> make_sweeper(search::Instructions instructions) const = 0;

  const Catalogue& catalogue;
  Supplies supplies{catalogue};
  std::vector<int> cell_order;  // one in which it would fill the open cells
  int nodes_per_tick;
};

}  // namespace sixfold::tiles
