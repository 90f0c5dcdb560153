// Words and formulas along a tile's top edge, broken and scaled to fit its wedge.
#pragma once

#include <string>

#include "draw/scene/group.hpp"
#include "draw/tiles/label_styles.hpp"
#include "draw/tiles/tiling.hpp"

namespace sixfold::draw {

// From where to where a label may reach, measured from the tile's centre, and its largest size.
struct WedgeDepth {
  double inner = 0;
  double outer = 0;
  double largest = 4.4;
};

struct EdgeText {
  Group drawing;  // about the tile's centre
  double size = 0;
};

// Its top is towards the edge; or if it is `inverted`, towards the centre.
EdgeText edge_text(TileCell cell, const std::string& label, const LabelStyle& style,
                   WedgeDepth depth, bool inverted);

}  // namespace sixfold::draw
