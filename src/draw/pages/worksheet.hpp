// Pages to hand out, and their keys.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "draw/scene/scene.hpp"
#include "sixfold/draw.hpp"

namespace sixfold::draw {

// Upright, in millimetres.
struct PaperSize {
  std::string_view name;
  double width = 0;
  double height = 0;
};

constexpr PaperSize size_of(std::optional<Paper> paper) {
  return paper == Paper::letter ? PaperSize{"Letter", 215.9, 279.4} : PaperSize{"A4", 210, 297};
}

struct WorksheetOptions : DrawOptions {
  std::optional<int> number;  // of the puzzle, where there are several
};

struct Worksheet {
  std::vector<Scene> pages;
  std::optional<double> tile_size;  // of the tiles to cut out, if there are any
};

// The tiles have the size of the board's cells, and follow on further pages if they must. Throws
// InputError if the board does not fit the paper at the size that was asked for.
Worksheet worksheet(const Puzzle& puzzle, const WorksheetOptions& options,
                    const Answer& answer = {}, std::span<const Fault> faults = {});

// Without a solution, the page says that there is none.
Scene key_page(const Puzzle& puzzle, const std::optional<Answer>& solution,
               const WorksheetOptions& options);

// Writes "Page 2 of 5" at the foot of each.
void number_pages(std::span<Scene> pages, std::size_t first, std::size_t total);

}  // namespace sixfold::draw
