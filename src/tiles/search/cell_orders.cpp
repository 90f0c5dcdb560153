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

}  // namespace

// The next cell has the most known sides, and then lies nearest to the cells before it.
std::vector<int> grown_order(const Catalogue& catalogue, bool rim_first) {
  const board::TileShape& shape = catalogue.shape;
  std::vector<int> filled_sides(catalogue.cell_count);
  std::vector<double> distances(catalogue.cell_count);
  std::vector<int> cells = catalogue.open_cells;
  const auto key = [&](int cell) {
    const int fixed = catalogue.cells[cell].fixed_sides;
    const int known = fixed + filled_sides[cell];
    const bool waits = rim_first && fixed == 0 && known < catalogue.sides - 1;
    return std::tuple(cell != catalogue.leader, filled_sides[cell] == 0, waits, -known,
                      distances[cell], cell);
  };
  for (auto next = cells.begin(); next != cells.end(); ++next) {
    std::iter_swap(next, std::min_element(next, cells.end(), [&](int left, int right) {
                     return key(left) < key(right);
                   }));
    for (const board::Edge edge : catalogue.graph.around(*next)) {
      if (edge.cell != board::kOutside) ++filled_sides[edge.cell];
    }
    for (const int cell : cells) {
      const double columns = catalogue.pegs[cell].q - catalogue.pegs[*next].q;
      const double rows = catalogue.pegs[cell].r - catalogue.pegs[*next].r;
      const double across = columns * shape.column_x;
      const double down = columns * shape.column_y + rows * shape.row_y;
      distances[cell] += across * across + down * down;
    }
  }
  return cells;
}

std::vector<std::vector<int>> cell_orders(const Catalogue& catalogue) {
  std::vector<std::vector<int>> orders;
  const auto add = [&](std::vector<int> order) {
    if (catalogue.leader != search::kNoCell && order.front() != catalogue.leader) return;
    if (std::find(orders.begin(), orders.end(), order) == orders.end())
      orders.push_back(std::move(order));
  };
  add(grown_order(catalogue));
  if (catalogue.has_border) add(grown_order(catalogue, true));
  std::vector<Axial> places = catalogue.pegs;
  for (int turn = 0; turn < catalogue.shape.direction_count(); ++turn) {
    for (const int way : {1, -1}) add(by_rows(catalogue.open_cells, places, way));
    for (Axial& place : places) place = catalogue.shape.turned(place);
  }
  return orders;
}

}  // namespace sixfold::tiles
