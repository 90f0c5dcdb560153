// Finds labels that may not mean what they would be taken to mean.
#pragma once

#include <optional>

#include "sixfold/puzzle.hpp"

namespace sixfold::reading {

struct LabelDoubt {
  std::size_t tile = 0;  // where it shows
  std::string text;      // the question, with its possible answers
};

// What only a `match` setting can settle: a tile that mixes upper- and lower-case letters, the
// halves of a picture that are not written `x+` and `x-`, two spellings of a label, a stray
// bracket, a side that may be a name. A label that is in a pair raises only the first.
std::optional<LabelDoubt> label_doubt(const TilePuzzle& puzzle);

// What earns a warning: a lone label that is one slip from a common one, a half without its sign,
// `NaN` or the like, a lone word among numbers, and a tile or a side whose labels meet nothing.
std::vector<LabelDoubt> likely_slips(const TilePuzzle& puzzle);

// The parts of those two that go by a label's place among the tiles.
std::optional<LabelDoubt> side_doubt(const TilePuzzle& puzzle);
std::vector<LabelDoubt> false_labels(const TilePuzzle& puzzle);

}  // namespace sixfold::reading
