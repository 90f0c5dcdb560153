// Seeded magic puzzles with a known solution.
#pragma once

#include <algorithm>
#include <numeric>
#include <set>
#include <vector>

#include "board/hexagonal.hpp"
#include "magic/model.hpp"
#include "search/random.hpp"

namespace sixfold::testing {

// In reading order.
inline std::vector<Axial> hexagon_places(int order) {
  std::vector<Axial> places = board::hexagon_pegs(order);
  std::sort(places.begin(), places.end(), [](Axial left, Axial right) {
    return std::pair(left.r, left.q) < std::pair(right.r, right.q);
  });
  return places;
}

// Adds and subtracts an amount in turn around an inner cell, which changes no line's sum.
inline void stir_ring(std::vector<Value>& grid, const std::vector<Axial>& places, Axial centre,
                      Value amount) {
  for (int side = 0; side < board::hexagon_shape().sides; ++side) {
    const auto cell =
        std::find(places.begin(), places.end(), board::hexagon_shape().neighbour(centre, side));
    grid[cell - places.begin()] += side % 2 == 0 ? amount : -amount;
  }
}

// Different values, none further than `reach` from 0, whose lines all total 0. The reach must be a
// little more than half the number of cells.
inline std::vector<Value> random_magic_grid(int order, Value reach, search::Random& random) {
  const std::vector<Axial> places = hexagon_places(order);
  const std::vector<Axial> inner = hexagon_places(order - 1);
  const auto faults = [&](std::vector<Value> grid) {
    std::sort(grid.begin(), grid.end());
    if (grid.front() < -reach || grid.back() > reach) return 2 * std::ssize(grid);
    return grid.end() - std::unique(grid.begin(), grid.end());
  };
  std::vector<Value> grid(places.size());
  for (auto least = faults(grid); least > 0;) {
    std::vector<Value> next = grid;
    const Value amount = static_cast<Value>(random.next() % (reach + 1)) - reach / 2;
    stir_ring(next, places, inner[random.below(inner.size())], amount);
    const auto found = faults(next);
    if (found > least + (random.below(50) == 0 ? 1 : 0)) continue;
    grid = std::move(next);
    least = found;
  }
  return grid;
}

// The completed puzzle of a grid's values, with so many of its cells emptied.
inline MagicPuzzle with_holes(const std::vector<Value>& grid, int holes, search::Random& random) {
  MagicPuzzle puzzle{.order = *board::hexagon_order(std::ssize(grid)),
                     .values = grid,
                     .givens = {grid.begin(), grid.end()}};
  std::vector<int> cells(grid.size());
  std::iota(cells.begin(), cells.end(), 0);
  random.shuffle(cells);
  for (int hole = 0; hole < holes; ++hole) puzzle.givens[cells[hole]].reset();
  return magic::completed(puzzle);
}

// The same with a given exchanged for the value of another cell, which most often spoils it.
inline MagicPuzzle with_slip(MagicPuzzle puzzle, search::Random& random) {
  const int cell = random.below(puzzle.givens.size());
  const Value value = puzzle.values[random.below(puzzle.values.size())];
  const auto holder = std::find(puzzle.givens.begin(), puzzle.givens.end(), value);
  if (holder != puzzle.givens.end()) *holder = puzzle.givens[cell];
  puzzle.givens[cell] = value;
  return puzzle;
}

}  // namespace sixfold::testing
