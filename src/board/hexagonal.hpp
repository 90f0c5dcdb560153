// The boards of hexagonal tiles.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "board/shape.hpp"
#include "sixfold/puzzle.hpp"

namespace sixfold::board {

inline constexpr int kSides = 6;

constexpr std::int64_t hexagon_size(std::int64_t order) { return 3 * order * (order - 1) + 1; }
// The order of the hexagon with exactly this many cells.
std::optional<int> hexagon_order(std::int64_t cells);

// The centre, then each ring clockwise from the top.
std::vector<Axial> hexagon_pegs(int order);
// Down each column, from the left.
std::vector<Axial> triangle_pegs(int order);

}  // namespace sixfold::board
