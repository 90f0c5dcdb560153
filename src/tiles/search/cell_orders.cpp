#include "tiles/search/cell_orders.hpp"

#include <algorithm>
#include <tuple>

namespace sixfold::tiles {
namespace {

std::vector<int> by_rows(std::vector<int> cells, const std::vector<Axial>& places, int way) {
  std::sort(cells.begin(), cells.end(), [&](int left, int right) {
    return std::pair(places[left].r, way * places[left].q) <
           std::pair(places[right].r, way * places[right].q);
  });
  return cells;
}

// The next cell has the most known sides, and then lies nearest to the cells before it. With
// `rim_first`, the cells that have no edge on the rim wait, unless all their sides but one are
// known.
std::vector<int> grown(const Catalogue& catalogue, int first, bool rim_first) {
  const board::TileShape& shape = catalogue.shape();
  std::vector<int> known(catalogue.cell_count());
  std::vector<bool> touched(catalogue.cell_count());
  std::vector<double> distances(catalogue.cell_count());
  std::vector<int> cells = catalogue.open_cells();
  for (const int cell : cells) {
    for (int side = 0; side < catalogue.sides(); ++side) {
      const int other = catalogue.graph().across(cell, side).cell;
      known[cell] += other == board::kOutside ? catalogue.has_border() : catalogue.is_given(other);
    }
  }
  const std::vector<int> fixed = known;
  const auto key = [&](int cell) {
    const bool waits = rim_first && fixed[cell] == 0 && known[cell] < catalogue.sides() - 1;
    return std::tuple(cell != first, !touched[cell], waits, -known[cell], distances[cell], cell);
  };
  for (auto next = cells.begin(); next != cells.end(); ++next) {
    std::iter_swap(next, std::min_element(next, cells.end(), [&](int left, int right) {
                     return key(left) < key(right);
                   }));
    for (int side = 0; side < catalogue.sides(); ++side) {
      const int other = catalogue.graph().across(*next, side).cell;
      if (other == board::kOutside) continue;
      ++known[other];
      touched[other] = true;
    }
    for (const int cell : cells) {
      const double columns = catalogue.pegs()[cell].q - catalogue.pegs()[*next].q;
      const double rows = catalogue.pegs()[cell].r - catalogue.pegs()[*next].r;
      const double across = columns * shape.column_x;
      const double down = columns * shape.column_y + rows * shape.row_y;
      distances[cell] += across * across + down * down;
    }
  }
  return cells;
}

}  // namespace

std::vector<std::vector<int>> cell_orders(const Catalogue& catalogue, int leader) {
  std::vector<std::vector<int>> orders;
  const auto add = [&](std::vector<int> order) {
    if (leader != search::kNoCell && order.front() != leader) return;
    if (std::find(orders.begin(), orders.end(), order) == orders.end())
      orders.push_back(std::move(order));
  };
  add(grown(catalogue, leader, false));
  if (catalogue.has_border()) add(grown(catalogue, leader, true));
  std::vector<Axial> places = catalogue.pegs();
  for (int turn = 0; turn < catalogue.shape().direction_count(); ++turn) {
    for (const int way : {1, -1}) add(by_rows(catalogue.open_cells(), places, way));
    for (Axial& place : places) place = catalogue.shape().turned(place);
  }
  return orders;
}

}  // namespace sixfold::tiles
