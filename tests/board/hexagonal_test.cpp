#include "board/hexagonal.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <set>

namespace sixfold::board {
namespace {

TEST(Board, RingsRunClockwiseFromTheTop) {
  const std::vector<Axial> flower{{0, 0}, {0, -1}, {1, -1}, {1, 0}, {0, 1}, {-1, 1}, {-1, 0}};
  EXPECT_EQ(hexagon_pegs(2), flower);
  EXPECT_EQ(hexagon_pegs(3)[7], (Axial{0, -2}));
  EXPECT_EQ(hexagon_order(61), 5);
  EXPECT_EQ(hexagon_order(60), std::nullopt);
}

TEST(Board, RotationsAreThoseOfTheShape) {
  EXPECT_EQ(edge_graph(hexagon_shape(), hexagon_pegs(1)).symmetries.size(), 6);
  EXPECT_EQ(edge_graph(hexagon_shape(), hexagon_pegs(4)).symmetries.size(), 6);
  EXPECT_EQ(edge_graph(hexagon_shape(), triangle_pegs(3)).symmetries.size(), 3);
  EXPECT_EQ(edge_graph(hexagon_shape(), std::vector<Axial>{{0, 0}, {0, 1}}).symmetries.size(), 2);
  EXPECT_EQ(
      edge_graph(hexagon_shape(), std::vector<Axial>{{0, 0}, {0, 1}, {1, 1}}).symmetries.size(), 1);
}

TEST(Board, RotationsKeepNeighbours) {
  const EdgeGraph graph = edge_graph(hexagon_shape(), triangle_pegs(4));
  for (const auto& image : graph.symmetries) {
    for (int cell = 0; cell < graph.cell_count(); ++cell) {
      for (int side = 0; side < kSides; ++side) {
        const int before = graph.across(cell, side).cell;
        const int after = graph.across(image[cell].cell, (image[cell].side + side) % kSides).cell;
        EXPECT_EQ(after, before == kOutside ? kOutside : image[before].cell);
      }
    }
  }
}

}  // namespace
}  // namespace sixfold::board
