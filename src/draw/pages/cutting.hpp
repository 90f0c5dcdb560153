// Sheets for a laser cutter: the tiles, and perhaps a tray that is glued from a frame and a base.
#pragma once

#include <vector>

#include "draw/scene/scene.hpp"
#include "sixfold/draw.hpp"

namespace sixfold::draw {

inline constexpr double kDefaultCutTile = 40;
// How much wider than a tile each place in the tray is.
inline constexpr double kTrayPlay = 0.3;

// Each piece has the layers `fill`, `score` and `cut`. Every cut runs half a kerf outside the piece
// that it makes. Text is still text: the cairo module outlines it. Throws InputError for a piece
// that does not fit the bed.
std::vector<Scene> cutting_sheets(const Puzzle& puzzle, const DrawOptions& options);

}  // namespace sixfold::draw
