// The tables behind a scan, which fills the cells in a fixed order, several in each step.
#pragma once

#include <algorithm>
#include <compare>
#include <cstdint>
#include <memory>
#include <set>
#include <span>
#include <vector>

#include "tiles/search/position.hpp"
#include "tiles/search/route.hpp"

namespace sixfold::tiles {

// A step's *key* numbers the combination of demands that earlier steps make of its cells. For each
// key it lists its *fillings*: the ways to fill all those cells, whatever is in stock.
//
// A node of a scan is only its supplies, and a lane for each step that it borders on, in which that
// step's key adds up. So a filling is something to subtract from the one, and to add to the other.
struct ScanPlan {
  using Key = std::uint16_t;
  static constexpr int kLanesPerWord = 8;
  static constexpr int kMostCellsInAStep = 6;
  static constexpr int kNodesPerTick = 3;
  // This many costs may be read from anywhere in a list.
  static constexpr int kListStep = 8;

  static unsigned first_flags(int count) { return (1U << std::min(count, kListStep)) - 1; }

  struct List {
    std::uint16_t first;  // its fillings end where those of the next key start
    std::uint8_t head;    // a bit for each of its first kListStep fillings
    bool is_longer;
    auto operator<=>(const List&) const = default;
  };
  struct Step {
    int first = 0;  // index in the route
    int cells = 0;
    int lane = 0;
    int longest_list = 0;
    std::span<const List> lists;  // by key, and an empty one
    // By filling. A list is sorted by its options.
    std::span<const std::uint16_t> options;  // for each cell
    std::span<const Word> costs;             // the first word of every filling, then the second
    std::span<const Key> key_changes;        // for each lane

    int fillings() const { return lists.back().first; }
    std::span<const std::uint16_t> options_of(int filling) const {
      return options.subspan(filling * cells, cells);
    }
  };

  bool starts_a_step(int index) const { return steps[step_of[index]].first == index; }
  // Whether the position's filled cells are the first of the route.
  bool is_on_route(const Position& position) const;

  const Catalogue& catalogue;
  Supplies supplies;
  Route route;
  int words = 0;  // of a node's supplies, which has kLanesPerWord lanes for each
  std::vector<Step> steps;
  std::vector<int> step_of;  // for each index of the route

  // Steps in different rows mostly have equal tables. One copy of each leaves room in the cache.
  std::set<std::vector<List>> list_tables;
  std::set<std::vector<Word>> cost_tables;
  std::set<std::vector<std::uint16_t>> other_tables;
};

// Where to cut a route into steps. A longer step skips the nodes between its cells, but has a
// larger table to build and to keep in the cache.
struct Cuts {
  std::vector<int> ends;  // of the steps; empty if even single cells have too many keys
  double ticks = 0;       // to build the tables and scan the whole tree
};

Cuts cheapest_cuts(const Supplies& supplies, const Route& route,
                   std::span<const Route::Load> loads);

// Null if the tables or a node would be too large.
std::unique_ptr<const ScanPlan> make_scan_plan(const Catalogue& catalogue, const Route& route,
                                               std::vector<int> ends);

}  // namespace sixfold::tiles
