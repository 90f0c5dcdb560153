// The board of a tile puzzle, and its loose tiles. Every tile is kCellSize across.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "draw/scene/geometry.hpp"
#include "draw/scene/group.hpp"
#include "draw/scene/rows.hpp"
#include "draw/tiles/face.hpp"
#include "draw/tiles/label_styles.hpp"
#include "sixfold/solve.hpp"

namespace sixfold::draw {

inline constexpr double kLooseGap = 2.5;

// How loose tiles lie, at this scale.
Rows loose_rows(const board::TileShape& shape, Finish finish, double scale = 1);

// The least tile size at which every word is easy to read; 0 where there are no words.
double readable_size(const TilePuzzle& puzzle, const LabelStyles& styles);

// The frame's or the border's label, if this side is an outer edge.
std::optional<std::string> rim_label(const TilePuzzle& puzzle, const LabelStyles& styles, int peg,
                                     int side);

// That label at every outer edge, about the origin of the pegs' coordinates.
Group border_bands(const TilePuzzle& puzzle, const LabelStyles& styles, Finish finish);

// Numbered pegs, the border, the givens, and the moves as they were written, with faults marked.
Group tile_board(const TilePuzzle& puzzle, const LabelStyles& styles, const Answer& answer = {},
                 std::span<const Fault> faults = {});

// The tiles as they lie, in parts that each fit this room, row by row. It must hold two tiles each
// way.
std::vector<Group> board_parts(const TilePuzzle& puzzle, const LabelStyles& styles,
                               const Answer& answer, Point room);

// Just its cells, to show the shape that the tiles make.
Group board_shape(const TilePuzzle& puzzle);

// The tiles that are neither given nor moved.
std::vector<Tile> loose_tiles(const TilePuzzle& puzzle, const Answer& answer = {});

// In another order and turned, because people type their own sets as they lie in the solution.
std::vector<Tile> scrambled(const TilePuzzle& puzzle, std::vector<Tile> tiles, std::uint64_t seed);

// Each tile followed by its other face, if it has one, named `A'`. Paper and engravings have a
// blank back, so for them a tile that may be turned over has one too.
std::vector<Tile> all_faces(const TilePuzzle& puzzle, const std::vector<Tile>& tiles,
                            Finish finish);

// Rows of tiles.
Group tile_rows(const board::TileShape& shape, std::span<const Tile> tiles,
                const LabelStyles& styles, int columns, Finish finish);

// "Fill the board so that touching edges match."
std::string tile_instructions(const TilePuzzle& puzzle, const LabelStyles& styles);

}  // namespace sixfold::draw
