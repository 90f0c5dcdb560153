#include "board/boards.hpp"

#include <algorithm>
#include <array>

#include "board/hexagonal.hpp"

namespace sixfold::board {
namespace {

using Size = std::int64_t;

std::vector<Axial> rectangle_of_squares(int width, int height) {
  std::vector<Axial> pegs;
  pegs.reserve(static_cast<std::size_t>(width) * height);
  for (int cell = 0; cell < width * height; ++cell) pegs.push_back({cell % width, cell / width});
  return pegs;
}

// Rows that widen by a triangle at each end down to row `order`, and then narrow again.
std::vector<Axial> rows_of_triangles(int order, int rows, int widest) {
  std::vector<Axial> pegs;
  const int left = order % 2;  // so that the first points up
  for (int row = 0; row < rows; ++row) {
    const int indent = row < order ? order - 1 - row : row - order;
    for (int column = indent; column < widest - indent; ++column)
      pegs.push_back({left + column, row});
  }
  return pegs;
}

constexpr auto kBoards = std::to_array<NamedBoard>({
    {Shape::hexagon, "hexagon", [](Size side, Size) { return hexagon_size(side); },
     [](int side, int) { return hexagon_pegs(side); }},
    {Shape::hexagon, "triangle", [](Size side, Size) { return side * (side + 1) / 2; },
     [](int side, int) { return triangle_pegs(side); }},
    {Shape::square, "rectangle", [](Size width, Size height) { return width * height; },
     rectangle_of_squares, true},
    {Shape::triangle, "triangle", [](Size side, Size) { return side * side; },
     [](int side, int) { return rows_of_triangles(side, side, 2 * side - 1); }},
    {Shape::triangle, "hexagon", [](Size side, Size) { return 6 * side * side; },
     [](int side, int) { return rows_of_triangles(side, 2 * side, 4 * side - 1); }},
});

}  // namespace

std::span<const NamedBoard> named_boards() { return kBoards; }

std::vector<SizedBoard> boards_of_size(Shape shape, std::int64_t cells) {
  std::vector<SizedBoard> found;
  for (const NamedBoard& board : kBoards) {
    for (int width = 1; board.shape == shape && board.size(width, 1) <= cells; ++width) {
      const int height = board.has_height ? static_cast<int>(cells / width) : width;
      if (board.size(width, height) == cells) found.push_back({&board, width, height});
    }
  }
  return found;
}

std::optional<SizedBoard> default_board(Shape shape, std::int64_t tiles) {
  const auto* const board = std::find_if(
      kBoards.begin(), kBoards.end(), [&](const NamedBoard& each) { return each.shape == shape; });
  int side = 1;
  while (board->size(side, side) < tiles) ++side;
  if (tiles < 2 || board->size(side, side) != tiles) return std::nullopt;
  return SizedBoard{board, side, side};
}

}  // namespace sixfold::board
