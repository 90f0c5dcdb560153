// Reads rows as tiles by their form alone.
#pragma once

#include "read/table/table.hpp"

namespace sixfold::reading {

inline constexpr const char* kRemarkNeedsBrackets =
    "expected a remark after a tile to be in round brackets; if this is no tile, put `#` before it";

// How a tile got its name.
enum class Naming {
  none,
  certain,  // before a colon, or under a heading
  bracket,  // before a bracket, where it may be a function's name instead
  column,   // as one item more, where it may be a slip instead
};

struct TypedTile {
  Tile tile;
  Naming naming = Naming::none;
  Items items;                // those of its labels; just one for a tile such as `665403`
  bool name_runs_on = false;  // no quote and no stronger separator shows where it ends
  int copies = 1;
  bool has_keyword = false;  // `tile` stands before its name
};

struct TileRow {
  Row row;
  std::vector<TypedTile> tiles;  // usually one
  std::string fault;             // or else why there is none
};

// The labels that these items spell: a field each, a word each, or a character each.
std::optional<std::vector<std::string>> labels_in(Items items, const board::TileShape& shape);

std::vector<TileRow> read_tile_rows(std::span<const Row> rows, const board::TileShape& shape);

}  // namespace sixfold::reading
