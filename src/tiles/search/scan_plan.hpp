// The tables behind a scan, which fills the cells in a fixed order, several in each step.
#pragma once

#include <algorithm>
#include <compare>
#include <cstdint>
#include <memory>
#include <set>
#include <span>
#include <vector>

#include "tiles/search/guide.hpp"
#include "tiles/search/route.hpp"

namespace sixfold::tiles {

// A step's *key* numbers the combination of demands that earlier steps make of its cells. For each
// key it lists its *fillings*: the ways to fill all those cells, whatever is in stock.
//
// A node of a scan is only its supplies, and then a lane for each step that it borders on, in which
// that step's key adds up. So a filling is one thing to add to a node.
struct ScanPlan final : Guide {
  using Key = std::uint16_t;
  static constexpr int kMostCellsInAStep = 6;
  static constexpr int kNodesPerTick = 3;
  // This many costs may be read from anywhere in a list.
  static constexpr int kWidestPiece = 16;

  // A node has one or a few of these. The first begins with the supplies.
  struct alignas(32) Part {
    static constexpr int kSize = Supplies::kMostWords;
    static constexpr int kLanes = 2 * kSize;
    Supplies::Counters counters{};
  };
  struct List {
    std::uint16_t first;
    std::uint16_t size;
    auto operator<=>(const List&) const = default;
  };
  struct Step {
    int first = 0;  // index in the route
    int cells = 0;
    int lane = 0;
    int parts = 1;  // of the nodes that it makes
    int longest_list = 0;
    std::span<const List> lists;  // by key
    // By filling. A list is sorted by its options.
    std::span<const std::uint16_t> options;    // for each cell
    std::span<const std::uint16_t> in_list;    // a bit for it, and for each later one of its list
    std::span<const Supplies::Counter> costs;  // the first word of every filling, then the second
    std::vector<Part> changes;                 // for each part

    int fillings() const { return static_cast<int>(in_list.size()); }
    std::span<const std::uint16_t> options_of(int filling) const {
      return options.subspan(filling * cells, cells);
    }
  };

  ScanPlan(const Catalogue& puzzle, const Route& way)
      : Guide(puzzle, way.cells, kNodesPerTick), route(way) {}

  bool leads_to(const Position& position) const override;
  int next_cell(const Position& position) const override { return cell_order[position.depth()]; }
  bool can_sweep(const Position& position) const override {
    return steps[step_of[position.depth()]].first == position.depth();
  }
  std::unique_ptr<Sweeper> make_sweeper(search::Instructions instructions) const override;

  Route route;
  std::vector<Step> steps;
  std::vector<int> step_of;  // for each index of the route

  // Steps in different rows mostly have equal tables. One copy of each leaves room in the cache.
  std::set<std::vector<List>> list_tables;
  std::set<std::vector<Supplies::Counter>> cost_tables;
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
