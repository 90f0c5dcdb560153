// The fast search of all that lies below one position, for puzzles that have a plan.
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

// A way to go on from a node: its index in its level, above a code that only the kernel can read.
using Try = std::uint32_t;
constexpr std::size_t node_of(Try attempt) { return attempt >> 16; }
constexpr std::uint16_t code_of(Try attempt) { return static_cast<std::uint16_t>(attempt); }

// What any kernel keeps for each level of the tree. The tries are in depth-first order. Those
// before `next` have been taken, and the nodes of the level below came from the latest of them.
struct Tries {
  virtual ~Tries() = default;

  std::vector<Try> tries;
  int try_count = 0;
  int next = 0;
  std::size_t size = 0;  // how many nodes it has
  int origin = 0;        // the first try above that they came from, if each try makes one
};

// Steers a kernel up and down its levels, and reads paths back out of them.
//
// Of symmetry it knows only the position's bars.
// The position must have an empty cell and a filled one, and its leader must be filled.
class Sweeper {
 public:
  virtual ~Sweeper() = default;

  // Stops after about `nodes` nodes. Without a callback, full boards are only counted.
  Sweep run(const Position& position, std::uint64_t nodes, const FullBoardCallback& on_full_board);
  // One unbiased estimate of the nodes of a whole sweep, which follows up to `width` paths at once.
  double dive(const Position& position, int width, search::Random& random);

  static constexpr int kWidestDive = 64;

 protected:
  static constexpr int kDeadEnd = -1;

  explicit Sweeper(int last_depth) : levels_(last_depth + 2), last_depth_(last_depth) {}

  // Few searches reach every depth.
  template <typename Level>
  Level& level_at(int depth) {
    if (!levels_[depth]) levels_[depth].reset(new Level);  // NOLINT(modernize-make-unique): unset
    return static_cast<Level&>(*levels_[depth]);
  }

  // Makes the position the only node of a level, with its tries. Returns that depth, or kDeadEnd.
  virtual int load(const Position& position) = 0;
  // Takes tries from `next` on, makes their nodes the level below, and lists the tries of those.
  virtual void step_down(int depth) = 0;
  // The index of the try above from which a node came.
  virtual int origin_of(int depth, std::size_t node) {
    return levels_[depth]->origin + static_cast<int>(node);
  }
  // A node's tries fill the same cells, and those that begin alike come together.
  virtual void append_placed(int depth, Try attempt, std::vector<PlacedOption>& path) = 0;

  std::vector<std::unique_ptr<Tries>> levels_;
  std::span<const Position::Bar> bars_;  // of the position that is loaded

 private:
  void trace(int depth, int index);
  std::span<const PlacedOption> path_to(int index);
  std::vector<Sweep::Branch> rest_from(int depth);

  int last_depth_;
  int top_ = 0;
  std::vector<int> trail_;  // by depth: the index of a try on one path
  std::vector<PlacedOption> path_;
};

// The sweeper that chooses a cell at each node. Every choice of instructions visits the same nodes.
std::unique_ptr<Sweeper> make_sweeper(const SweepPlan& plan, search::Instructions instructions);

}  // namespace sixfold::tiles
