// The scenes of a completed puzzle in each layout: its picture, worksheets and cutting sheets.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "draw/pages/panel.hpp"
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

struct Worksheet {
  std::vector<Scene> pages;         // each is one panel of a page
  std::optional<double> tile_size;  // of the tiles to cut out, or the largest on a key
};

// The tiles have the size of the board's cells, and follow on further panels if they must. But a
// jigsaw, or words that would be too small so, get large tiles and a small picture of the board.
// Throws InputError if the size that was asked for does not fit.
Worksheet worksheet(const Puzzle& puzzle, const WorksheetOptions& options,
                    const Answer& answer = {}, std::span<const Fault> faults = {});
Worksheet tile_worksheet(const TilePuzzle& puzzle, const std::string& title,
                         const WorksheetOptions& options, const Answer& answer,
                         std::span<const Fault> faults);

// Without a solution, it says that there is none. A board whose words come out too small on a page
// of its own is followed by its parts, enlarged.
Worksheet key_sheet(const Puzzle& puzzle, const std::optional<Answer>& solution,
                    const WorksheetOptions& options);

inline constexpr double kDefaultCutTile = 40;
// How much wider than a tile each place in the tray is.
inline constexpr double kTrayPlay = 0.3;

// The tiles, and perhaps a tray that is glued from a frame and a base. Each piece has the layers
// `fill`, `score` and `cut`. Every cut runs half a kerf outside the piece that it makes. Text is
// still text: the cairo module outlines it. Throws InputError for a piece that does not fit the
// bed.
std::vector<Scene> cutting_sheets(const Puzzle& puzzle, const DrawOptions& options);

}  // namespace sixfold::draw
