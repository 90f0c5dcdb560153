// Sheets for a laser cutter: the tiles, and a tray that is glued from a frame and a base.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "draw/pages/paper.hpp"
#include "draw/scene/scene.hpp"
#include "sixfold/puzzle.hpp"

namespace sixfold::draw {

inline constexpr double kDefaultCutTile = 40;
// How much wider than a tile each place in the tray is.
inline constexpr double kTrayPlay = 0.3;

struct CuttingOptions {
  double tile_size = kDefaultCutTile;  // across the flats of a finished tile
  double kerf = 0;                     // the width of what the beam burns away
  std::optional<Paper> paper;          // by default, one sheet as large as it takes
  std::uint64_t seed = 0;              // for the order and the turns of the tiles
};

// Each sheet has the layers `engrave` and `cut`, in the order in which to run them. Every cut runs
// half a kerf outside the piece that it makes. Text is still text: the cairo module outlines it.
// Throws InputError for a malformed puzzle, or a tray that does not fit the paper.
std::vector<Scene> cutting_sheets(const Puzzle& puzzle, const CuttingOptions& options);

}  // namespace sixfold::draw
