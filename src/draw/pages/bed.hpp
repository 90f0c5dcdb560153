// Lays the pieces of a puzzle out on sheets for a cutter's bed.
#pragma once

#include <string>
#include <vector>

#include "draw/scene/geometry.hpp"
#include "draw/scene/group.hpp"
#include "sixfold/draw.hpp"

namespace sixfold::draw {

// A piece about its own origin. The last of its cuts is its outer edge: cutting that frees it.
struct CutPiece {
  std::string name;
  std::vector<Path> cuts;
  Group engraving;  // its lines are scored, and all else is filled
};

// The tray's pieces have one outline, and so have the tiles. Without a bed or paper, there is one
// sheet of whatever size they need. Throws InputError for a piece that does not fit.
std::vector<Scene> packed_sheets(const std::string& title, std::vector<CutPiece> tray,
                                 std::vector<CutPiece> tiles, const DrawOptions& options);

}  // namespace sixfold::draw
