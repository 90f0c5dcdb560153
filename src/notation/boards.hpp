// Boards as text, in both directions: `hexagon N`, `triangle N`, `rectangle WxH`, and maps.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "board/boards.hpp"

namespace sixfold::notation {

inline constexpr std::size_t kMaxMapSide = 16384;  // in lines and in columns

// Reads a map a row at a time. The first cell is at the origin, or beside it if it points up.
class BoardMap {
 public:
  explicit BoardMap(Shape shape) : shape_(board::shape_of(shape)) {}

  // Takes the text after a row's `|`. Throws InputError, without a line.
  void add_row(std::string_view row);
  const std::vector<Axial>& pegs() const { return pegs_; }

 private:
  const board::TileShape& shape_;
  std::vector<Axial> pegs_;
  int rows_ = 0;
  int first_row_ = 0;
  int first_column_ = 0;
};

// The shape that a `board` setting or a row of a map allows, if it allows only one.
std::optional<Shape> shape_for_board(std::string_view value);

// The pegs that a `board` setting names, such as `hexagon 3`. Throws InputError for other text.
std::vector<Axial> read_board(std::string_view value, Shape shape);

std::string board_name(const board::SizedBoard& sized);

struct WrittenBoard {
  std::string value;         // of the `board` setting, with the lines of a map
  std::vector<int> numbers;  // what each peg's number becomes: a map has them in reading order
};

// Throws InputError for pegs too far apart to be drawn.
WrittenBoard written_board(std::span<const Axial> pegs, Shape shape);

}  // namespace sixfold::notation
