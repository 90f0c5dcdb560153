// The face of one tile, kCellSize across, about the origin.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "draw/scene/group.hpp"
#include "draw/tiles/label_styles.hpp"
#include "draw/tiles/tiling.hpp"

namespace sixfold::draw {

enum class Finish {
  picture,    // to be looked at: no label is upside down
  cut_out,    // to be handled: every label has its top towards its edge
  engraving,  // the same in black alone, and without the outline that the cutter makes
};

// How far the border's labels reach beyond the board.
inline constexpr double kBorderDepth = 6;

// A given has a dark centre.
Group tile_face(const LabelStyles& styles, TileCell cell, std::string_view name,
                std::span<const std::string> edges, Finish finish, bool given = false);

// The border's label, just outside this side of a cell.
Group border_band(const LabelStyles& styles, TileCell cell, const std::string& label, int side,
                  Finish finish);

// Writes the text with a line under it, which shows which way is up.
void write_underlined(Group& group, const Text& text);

}  // namespace sixfold::draw
