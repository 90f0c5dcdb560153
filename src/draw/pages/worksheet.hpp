// Pages to hand out, and their keys. Every function throws InputError for a malformed puzzle.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "draw/pages/paper.hpp"
#include "draw/scene/scene.hpp"
#include "sixfold/solve.hpp"

namespace sixfold::draw {

struct WorksheetOptions {
  Paper paper = kA4;
  std::optional<double> tile_size;  // by default, what suits the page
  std::optional<int> number;        // of the puzzle, where there are several
  std::uint64_t seed = 0;           // for the order and the turns of the loose tiles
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
void number_pages(std::span<Scene> pages);

}  // namespace sixfold::draw
