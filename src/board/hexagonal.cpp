#include "board/hexagonal.hpp"

namespace sixfold::board {

std::optional<int> hexagon_order(std::int64_t cells) {
  int order = 1;
  while (hexagon_size(order) < cells) ++order;
  return hexagon_size(order) == cells ? std::optional(order) : std::nullopt;
}

std::vector<Axial> hexagon_pegs(int order) {
  std::vector<Axial> pegs{{0, 0}};
  for (int ring = 1; ring < order; ++ring) {
    Axial place{0, -ring};
    for (int leg = 0; leg < kSides; ++leg) {
      for (int step = 0; step < ring; ++step) {
        pegs.push_back(place);
        place = hexagon_shape().neighbour(place, (leg + 2) % kSides);
      }
    }
  }
  return pegs;
}

std::vector<Axial> triangle_pegs(int order) {
  std::vector<Axial> pegs;
  for (int q = 0; q < order; ++q) {
    for (int r = 0; r < order - q; ++r) pegs.push_back({q, r});
  }
  return pegs;
}

}  // namespace sixfold::board
