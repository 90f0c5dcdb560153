// Writes a puzzle as a model for another solver. The solutions of each model are exactly the
// puzzle's raw solutions, one for one, and its comments say how to read them.
#pragma once

#include <functional>
#include <string_view>

#include "sixfold/puzzle.hpp"

namespace sixfold::models {

// Receives a model piece by piece, since it may be far larger than its puzzle.
using TextSink = std::function<void(std::string_view)>;

// Each throws InputError, before it writes anything, for a puzzle that is malformed or too large.
void write_minizinc(const Puzzle& puzzle, const TextSink& sink);
void write_dimacs(const TilePuzzle& puzzle, const TextSink& sink);
// Exact cover with colours, in the input format of Knuth's DLX2.
void write_exact_cover(const TilePuzzle& puzzle, const TextSink& sink);

}  // namespace sixfold::models
