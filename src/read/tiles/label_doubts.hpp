// Finds labels that may not mean what they would be taken to mean.
#pragma once

#include <optional>
#include <span>

#include "sixfold/puzzle.hpp"

namespace sixfold::reading {

struct LabelDoubt {
  std::size_t tile = 0;  // where it shows
  std::string text;      // the question, with its possible answers
};

// What only a `match` setting can settle: a tile that mixes upper- and lower-case letters, the
// halves of a picture that are not written `x+` and `x-`, two spellings of a label, a stray
// bracket.
std::optional<LabelDoubt> label_doubt(std::span<const Tile> tiles);

// What earns a warning: a lone label that is one slip from a common one, a half without its sign,
// and `NaN` or the like.
std::vector<LabelDoubt> likely_slips(std::span<const Tile> tiles);

}  // namespace sixfold::reading
