// Pictures of puzzles. The browser page needs only this header: `picture_svg`, `tile_svg` and
// `label_colours`. Each throws InputError for a malformed puzzle. An SVG states its size in
// millimetres and has a viewBox, so CSS can scale it; users' text in it is escaped.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "draw/scene/scene.hpp"
#include "sixfold/solve.hpp"

namespace sixfold::draw {

// The board with the givens and the answer's moves, and whatever is still to be placed. `faults`
// are those of `check`: they are marked and listed, except that the answer is unfinished. For a
// solution, pass `to_answer(puzzle, solution)`. `cell_size` is in millimetres, across the flats.
Scene picture(const Puzzle& puzzle, const Answer& answer = {}, std::span<const Fault> faults = {},
              std::optional<double> cell_size = {});
std::string picture_svg(const Puzzle& puzzle, const Answer& answer = {},
                        std::span<const Fault> faults = {});

// One flat-topped tile, turned as in a Placement, on no background. The viewBox is exactly the
// hexagon's box, so tiles that are set side by side touch. A given has a dark centre.
std::string tile_svg(const TilePuzzle& puzzle, int tile, int turn, bool given = false);

// As #rrggbb: the colour of this label's wedge, and that of the text on it.
struct LabelColours {
  std::string fill;
  std::string ink;
};
LabelColours label_colours(const TilePuzzle& puzzle, std::string_view label);

// The faults that pictures mark: all but an empty cell.
std::vector<Fault> mistakes(std::span<const Fault> faults);

// The puzzle's own title, or else what kind of puzzle it is.
std::string title_of(const Puzzle& puzzle);

}  // namespace sixfold::draw
