// Boards as text, in both directions: `hexagon N`, `triangle N`, and maps.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "sixfold/puzzle.hpp"

namespace sixfold::reading {

// Reads a map a row at a time. The first cell is at the origin.
class BoardMap {
 public:
  // Takes the text after a row's `|`. Throws InputError, without a line.
  void add_row(std::string_view row);
  const std::vector<Axial>& pegs() const { return pegs_; }

 private:
  std::vector<Axial> pegs_;
  int rows_ = 0;
  int first_row_ = 0;
  int first_column_ = 0;
};

// The pegs that a `board` setting names, such as `hexagon 3`. Throws InputError for other text.
std::vector<Axial> read_board(std::string_view value);

struct WrittenBoard {
  std::string value;         // of the `board` setting, with the lines of a map
  std::vector<int> numbers;  // what each peg's number becomes: a map has them in reading order
};

// Throws InputError for pegs too far apart to be drawn.
WrittenBoard written_board(std::span<const Axial> pegs);

}  // namespace sixfold::reading
