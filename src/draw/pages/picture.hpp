// The picture of a puzzle. Here, as for the other pages, the puzzle must be completed.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "draw/scene/scene.hpp"
#include "sixfold/draw.hpp"

namespace sixfold::draw {

// The board with the givens and the answer's moves, and whatever is still to be placed. The faults
// are marked and listed. `cell_size` is in millimetres, across the flats.
Scene picture(const Puzzle& puzzle, const Answer& answer = {}, std::span<const Fault> faults = {},
              std::optional<double> cell_size = {});

// The faults that pictures mark: all but an empty cell.
std::vector<Fault> mistakes(const Puzzle& puzzle, Answer answer);

// The puzzle's own title, or else what kind of puzzle it is.
std::string title_of(const Puzzle& puzzle);

}  // namespace sixfold::draw
