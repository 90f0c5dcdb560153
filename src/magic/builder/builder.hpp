// Finds one magic hexagon of consecutive values, at orders that no exact search could finish.
// Its moves rest on three lines through each cell, so it serves no other figure.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "search/limits.hpp"
#include "sixfold/puzzle.hpp"

namespace sixfold::magic {

// The cells in reading order. It proves nothing: it gives up only when a limit is reached. The
// order is at least 4, and consecutive values must give the sum.
std::optional<std::vector<Value>> build(int order, Value sum, std::uint64_t seed,
                                        search::Limits& limits);

}  // namespace sixfold::magic
