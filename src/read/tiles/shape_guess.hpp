// What the rows of a puzzle show of its tiles' shape, where no setting gives it.
#pragma once

#include <optional>

#include "read/table/table.hpp"

namespace sixfold::reading {

struct ShapeGuess {
  Shape shape = Shape::square;
  std::string doubt;  // where the rows allow another reading too: the settings to choose from
};

// Nothing unless a heading, the keys or most rows speak for another shape than the hexagon. A board
// with a name rules out squares, and any setting for tiles rules out a magic square.
std::optional<ShapeGuess> guess_shape(const Table& table, bool may_be_squares, bool may_be_magic);

}  // namespace sixfold::reading
