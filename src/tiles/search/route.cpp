#include "tiles/search/route.hpp"

#include <cstdint>
#include <map>
#include <utility>

namespace sixfold::tiles {

Route::Route(const Catalogue& puzzle, std::vector<int> order)
    : catalogue(&puzzle), cells(std::move(order)), indices(puzzle.cell_count, -1) {
  // Most cells begin with the same options.
  std::map<std::pair<std::vector<Word>, int>, std::vector<int>> known_demands;
  for (const int cell : cells) {
    indices[cell] = size();
    Stop& stop = stops.emplace_back();
    for (int side = 0; side < catalogue->sides; ++side) {
      if (!catalogue->cells[cell].is_open(side)) continue;
      const auto [other, other_side] = catalogue->graph.across(cell, side);
      if (indices[other] < 0) {
        stop.onward |= 1U << side;
        continue;
      }
      const std::span<const Word> options = catalogue->first_options(other);
      auto& demands = known_demands[{{options.begin(), options.end()}, other_side}];
      if (demands.empty()) demands = catalogue->demands_across(other, other_side);
      stop.links.push_back({side, indices[other], other_side, demands});
    }
  }
  for (const board::Symmetry& symmetry : catalogue->graph.symmetries) {
    stops[indices[symmetry[cells.front()].cell]].in_orbit = true;
  }
}

std::vector<Route::Load> Route::sample(const Supplies& supplies, std::span<const int> first_options,
                                       int width, search::Random& random) const {
  struct Child {
    Supplies::Counters left;
    int parent;
    int option;
  };
  std::vector<Load> loads(size());
  std::vector<Child> children;
  std::vector<Supplies::Counters> lefts{supplies.full()};
  std::vector<std::int16_t> held(size());  // for each board in turn
  std::vector<std::int16_t> next_held;
  double boards = 1;
  for (int index = 0; index < size() && !lefts.empty(); ++index) {
    const Stop& stop = stops[index];
    double options = 0;
    children.clear();
    for (int parent = 0; parent < lefts.size(); ++parent) {
      const std::int16_t* board = &held[parent * size()];
      const auto demand_across = [&](const Link& link) {
        return catalogue->demand(board[link.earlier], link.earlier_side);
      };
      const auto visit = [&](int option) {
        ++options;
        Child child{lefts[parent], parent, option};
        if (stop.in_orbit && kind_of(option) < kind_of(board[0])) return;
        if (supplies.take(child.left, cells[index], option, stop.onward)) children.push_back(child);
      };
      if (index == 0) std::for_each(first_options.begin(), first_options.end(), visit);
      if (index > 0) for_each_option(index, demand_across, visit);
    }
    const auto parents = static_cast<double>(lefts.size());
    loads[index] = {boards, options / parents};
    boards *= static_cast<double>(children.size()) / parents;

    // One from each of as many equal stretches: that keeps the most lines of descent.
    lefts.resize(std::min<std::size_t>(width, children.size()));
    next_held.resize(lefts.size() * size());
    for (std::size_t kept = 0; kept < lefts.size(); ++kept) {
      const std::size_t jitter = children.size() > width ? random.below(children.size()) : 0;
      const Child& child = children[(kept * children.size() + jitter) / lefts.size()];
      lefts[kept] = child.left;
      std::copy_n(&held[child.parent * size()], index, &next_held[kept * size()]);
      next_held[kept * size() + index] = static_cast<std::int16_t>(child.option);
    }
    std::swap(held, next_held);
  }
  return loads;
}

}  // namespace sixfold::tiles
