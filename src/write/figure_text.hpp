// Magic figures in characters: pictures, solutions and puzzle files.
#pragma once

#include <span>
#include <string>

#include "board/figure.hpp"
#include "sixfold/puzzle.hpp"

namespace sixfold::writing {

// Each text where its cell lies, in whole lines. Empty for a figure without rows that is too large
// for a screen, or whose layout means nothing without its lines.
std::string figure_picture(const board::Figure& figure, std::span<const std::string> cells);

// As the reader of answers takes it: rows, or one list, or `A=1 B=2`, under a picture in comments.
std::string solution_text(const board::Figure& figure, std::span<const Value> cells);

// The puzzle's file without its title.
std::string figure_file(const MagicPuzzle& puzzle);

}  // namespace sixfold::writing
