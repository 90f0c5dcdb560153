// The boards that have names, for each shape of tile.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "board/shape.hpp"

namespace sixfold::board {

// A board with one measure takes it as both its width and its height.
struct NamedBoard {
  Shape shape = Shape::hexagon;
  std::string_view name;
  std::int64_t (*size)(std::int64_t width, std::int64_t height) = nullptr;
  std::vector<Axial> (*pegs)(int width, int height) = nullptr;
  bool has_height = false;
};

// For each shape, the first is the one that its tiles fill where no board is given.
std::span<const NamedBoard> named_boards();

struct SizedBoard {
  const NamedBoard* board = nullptr;
  int width = 0;
  int height = 0;

  std::vector<Axial> pegs() const { return board->pegs(width, height); }
};

// All with exactly so many cells. Rectangles come by rising width.
std::vector<SizedBoard> boards_of_size(Shape shape, std::int64_t cells);

// The board that so many tiles fill where none is given.
std::optional<SizedBoard> default_board(Shape shape, std::int64_t tiles);

}  // namespace sixfold::board
