// The writers behind export_model.
#pragma once

#include <optional>
#include <string>

#include "sixfold/export.hpp"

namespace sixfold::models {

void write_minizinc(const Puzzle& puzzle, const TextSink& sink);
void write_dimacs(const TilePuzzle& puzzle, const TextSink& sink);
// Exact cover with colours, in the input format of Knuth's DLX2.
void write_exact_cover(const TilePuzzle& puzzle, const TextSink& sink);
void write_magic_dimacs(const MagicPuzzle& puzzle, const TextSink& sink);
void write_magic_cover(const MagicPuzzle& puzzle, const TextSink& sink);

// Comment lines, each after `mark`, that name the puzzle.
std::string model_heading(std::string_view mark, std::string_view title, std::string_view what);

// " t0 t1 t2"
std::string numbered_items(char kind, std::size_t count);
// A secondary item whose colour is one of `count` numbers. DLX2 allows one character for a colour,
// so there is an item for each digit, with a letter if there are several or if `lettered`. Without
// a number, just the items' names.
std::string coloured_items(std::string_view name, std::size_t count, std::optional<int> number,
                           bool lettered = false);

}  // namespace sixfold::models
