// What a tile puzzle means: which puzzles are well formed, and how their tiles can lie.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "board/shape.hpp"

namespace sixfold::tiles {

inline constexpr int kMaxTiles = 4096;
inline constexpr int kMaxPairs = 4096;
inline constexpr int kMaxCoordinate = 1'000'000;
inline constexpr std::string_view kUnreadable = "?";

// Throws InputError unless the puzzle is well formed. Everything else here assumes that it is.
void validate(const TilePuzzle& puzzle);
// Throws InputError unless the puzzle has this peg, tile and turn.
void validate(const TilePuzzle& puzzle, const Placement& placement);

// The labels that a placed tile shows, clockwise from the top.
std::vector<std::string> shown_edges(const TilePuzzle& puzzle, const Placement& placement);

// Labels as people write them: `665403`, or `red blue ...` where some are longer.
std::string edges_text(std::span<const std::string> edges);

// The number of the tile of this name, or -1.
int tile_named(const TilePuzzle& puzzle, std::string_view name);

// The placement that a move stands for, in the first orientation that fits. Nothing if the puzzle
// has no such peg or tile, or the tile cannot show those labels.
std::optional<Placement> resolve(const TilePuzzle& puzzle, const Move& move);

// The labels of the face that is up, before any turn. Empty for a back that the tile lacks.
std::vector<std::string> face_labels(const TilePuzzle& puzzle, int tile, bool flipped);

bool has_backs(const TilePuzzle& puzzle);

// Orientations are numbered: the turns of the front, and then, where any tile has two faces, those
// of the other. Not every tile can take each.
int orientation_count(const TilePuzzle& puzzle);
Placement oriented(const TilePuzzle& puzzle, int peg, int tile, int orientation);
bool can_lie(const TilePuzzle& puzzle, const Placement& placement);

}  // namespace sixfold::tiles
