// Reads rows as tiles, each row by itself. What depends on the other rows is in tile_list.hpp.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "read/tokens.hpp"
#include "sixfold/puzzle.hpp"

namespace sixfold::reading {

// How a tile got its name.
enum class Naming {
  none,
  certain,  // before a colon
  bracket,  // before a bracket, where it may be a function's name instead
  column,   // as a seventh item, where it may be a slip instead
};

struct TypedTile {
  Tile tile;
  Naming naming = Naming::none;
  Items labels;  // the items that the labels came from; just one for a tile such as `665403`
};

// A row with the tiles that it holds: usually one, and none if it cannot be read as tiles.
struct TileRow {
  Row row;
  std::vector<TypedTile> tiles;
};

// The six labels that these items spell: six fields, six words, or one word of six characters.
std::optional<std::vector<std::string>> six_labels(Items items);

// A name that has no colon after it: `Nut 1`, or the 1 of `1.`
std::string column_name(Items words);

std::vector<TileRow> read_tile_rows(std::span<const Row> rows);

// What is wrong with a row that holds no tiles.
std::string tile_row_fault(const Row& row, bool others_are_named);

}  // namespace sixfold::reading
