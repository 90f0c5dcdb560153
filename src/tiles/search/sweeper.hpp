// The fast search of all that lies below one position, for puzzles that have a SweepPlan.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <vector>

#include "search/processor.hpp"
#include "search/random.hpp"
#include "tiles/search/position.hpp"
#include "tiles/search/sweep_plan.hpp"

namespace sixfold::tiles {

struct PlacedOption {
  int cell = 0;
  int option = 0;
};

// Receives the steps from the position to a full board; returns whether to go on.
using FullBoardCallback = std::function<bool(std::span<const PlacedOption>)>;

struct Sweep {
  struct Branch {
    int cell = 0;
    std::vector<int> options;
  };

  std::uint64_t nodes = 0;
  std::uint64_t full_boards = 0;
  // Where it stopped, from the top: each branch follows from the first option of the one before.
  // Exactly the boards that these options lead to have not been counted.
  std::vector<Branch> rest;
};

// It knows of symmetry only that no cell in the leader's orbit holds a lesser kind than the leader.
// The position must have an empty cell and a filled one, and its leader must be filled.
class Sweeper {
 public:
  virtual ~Sweeper() = default;

  // Stops after about `nodes` nodes. Without a callback, full boards are only counted.
  virtual Sweep run(const Position& position, std::uint64_t nodes,
                    const FullBoardCallback& on_full_board) = 0;
  // One unbiased estimate of the nodes of a whole sweep.
  virtual double dive(const Position& position, search::Random& random) = 0;
};

// Every choice of instructions visits the same nodes.
std::unique_ptr<Sweeper> make_sweeper(const SweepPlan& plan, search::Instructions instructions);

}  // namespace sixfold::tiles
