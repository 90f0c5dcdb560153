// The two kinds of Report, and the pieces of them that others use.
#pragma once

#include <memory>
#include <span>
#include <string>

#include "sixfold/report.hpp"

namespace sixfold::writing {

std::unique_ptr<Report> json_report(const Puzzle& puzzle, std::int64_t number);

// Throws InputError unless the puzzle has the cells, tiles and turns that the solution names.
void require_fit(const Puzzle& puzzle, const Solution& solution);

// For seven tiles of digits, this is the contest's table.
std::string peg_table(const TilePuzzle& puzzle, std::span<const Placement> placements);

// A blank line and a table of the result's counts by sum, if it has any.
std::string by_sum_text(const Result& result);

std::string hint_text(const Puzzle& puzzle, const Hint& advice);

// How many tiles are placed, or numbers given.
std::size_t count_givens(const Puzzle& puzzle);

}  // namespace sixfold::writing
