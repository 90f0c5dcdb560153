#include "tiles/search/route.hpp"

#include <cstdint>
#include <map>

namespace sixfold::tiles {

Route::Route(const Catalogue& catalogue, const std::vector<int>& cells)
    : catalogue_(&catalogue), indices_(catalogue.cell_count(), -1) {
  // Most cells begin with the same options.
  std::map<std::pair<std::vector<Word>, int>, std::vector<int>> known_demands;
  for (const int cell : cells) {
    indices_[cell] = size();
    Stop& stop = stops_.emplace_back(Stop{.cell = cell});
    for (int side = 0; side < catalogue.sides(); ++side) {
      if ((catalogue.open_sides(cell) >> side & 1) == 0) continue;
      const auto [other, other_side] = catalogue.graph().across(cell, side);
      if (indices_[other] < 0) {
        stop.onward |= 1U << side;
        continue;
      }
      const Word* options = &catalogue.first_options()[other * catalogue.words()];
      auto& demands = known_demands[{{options, options + catalogue.words()}, other_side}];
      if (demands.empty()) demands = demands_from(indices_[other], other_side);
      stop.links.push_back({side, indices_[other], other_side, demands});
    }
  }
  for (const board::Symmetry& symmetry : catalogue.graph().symmetries) {
    stops_[indices_[symmetry[cells.front()].cell]].in_orbit = true;
  }
}

std::vector<int> Route::demands_from(int index, int side) const {
  std::vector<int> demands;
  for_each_option(
      index, [](const Link&) { return Catalogue::kAnything; },
      [&](int option) { demands.push_back(catalogue_->demand(option, side)); });
  std::sort(demands.begin(), demands.end());
  demands.erase(std::unique(demands.begin(), demands.end()), demands.end());
  return demands;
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
    const Stop& stop = stops_[index];
    double options = 0;
    children.clear();
    for (int parent = 0; parent < lefts.size(); ++parent) {
      const std::int16_t* board = &held[parent * size()];
      const auto demand_across = [&](const Link& link) {
        return catalogue_->demand(board[link.earlier], link.earlier_side);
      };
      const auto visit = [&](int option) {
        ++options;
        Child child{lefts[parent], parent, option};
        if (stop.in_orbit && kind_of(option) < kind_of(board[0])) return;
        if (supplies.take(child.left, stop.cell, option, stop.onward)) children.push_back(child);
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
