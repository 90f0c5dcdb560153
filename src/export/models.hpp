// The writers behind export_model.
#pragma once

#include "sixfold/export.hpp"

namespace sixfold::models {

void write_minizinc(const Puzzle& puzzle, const TextSink& sink);
void write_dimacs(const TilePuzzle& puzzle, const TextSink& sink);
// Exact cover with colours, in the input format of Knuth's DLX2.
void write_exact_cover(const TilePuzzle& puzzle, const TextSink& sink);
// DLX2 allows one character for a colour.
inline constexpr std::string_view kColourDigits =
    "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

void write_magic_dimacs(const MagicPuzzle& puzzle, const TextSink& sink);
void write_magic_cover(const MagicPuzzle& puzzle, const TextSink& sink);

}  // namespace sixfold::models
