// A puzzle as a model for another solver. See docs/export.md.
#pragma once

#include <functional>
#include <string_view>

#include "sixfold/puzzle.hpp"

namespace sixfold {

/// `xcc` is exact cover with colours, as Knuth's DLX2 reads it.
enum class ModelFormat { minizinc, dimacs, xcc };

/// Receives a model piece by piece, since it may be far larger than its puzzle.
using TextSink = std::function<void(std::string_view)>;

/// The model's solutions are the puzzle's raw solutions, one for one, and its comments say how to
/// read them. Throws InputError, before it writes anything, if the puzzle is malformed or too
/// large.
void export_model(const Puzzle& puzzle, ModelFormat format, const TextSink& sink);

}  // namespace sixfold
