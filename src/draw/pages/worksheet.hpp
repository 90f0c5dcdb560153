// Sheets to hand out, and their keys. Each scene here is one panel of a page.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "draw/pages/panel.hpp"

namespace sixfold::draw {

struct Worksheet {
  std::vector<Scene> pages;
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

}  // namespace sixfold::draw
