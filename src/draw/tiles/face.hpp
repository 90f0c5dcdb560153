// The face of one tile, kCellSize across, about the origin.
#pragma once

#include <optional>
#include <string>

#include "draw/tiles/edge_text.hpp"

namespace sixfold::draw {

enum class Finish {
  picture,    // to be looked at: no label is upside down
  cut_out,    // to be handled: every label has its top towards its edge
  engraving,  // the same in black alone, and without the outline that the cutter makes
  plain,      // an engraving without the tile's name and spokes
};

// How far the border's labels reach beyond the board.
inline constexpr double kBorderDepth = 6;

// A given has a dark centre.
Group tile_face(const LabelStyles& styles, TileCell cell, const Tile& tile, Finish finish,
                bool given = false);

// The border's label, just outside this side of a cell.
Group border_band(const LabelStyles& styles, TileCell cell, const std::string& label, int side,
                  Finish finish);

// Of the smallest words on any tile. Nothing if it has only short labels and pictures.
std::optional<double> smallest_text(const LabelStyles& styles, const board::TileShape& shape);

}  // namespace sixfold::draw
