// Solutions and results as people read them. Every text ends in a newline.
#pragma once

#include <span>
#include <string>

#include "sixfold/solve.hpp"

namespace sixfold::writing {

// For seven tiles of digits, this is the contest's table.
std::string peg_table(const TilePuzzle& puzzle, std::span<const Placement> placements);

// A picture and a peg table, or a honeycomb.
std::string solution_text(const Puzzle& puzzle, const Solution& solution);

// Why there is no solution, with the repairs; or why that is not known.
std::string outcome_text(const Result& result);

// The three counts, each with what it tells apart.
std::string counts_text(const Puzzle& puzzle, const Result& result);

std::string estimate_text(const Estimate& estimate, int threads);

// A large figure to two digits, such as "6.1e10".
std::string rounded(double figure);

// "12 s", "3.4 hours", "150 days".
std::string duration_text(double seconds);

}  // namespace sixfold::writing
