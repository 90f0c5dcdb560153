// Finds labels that may not mean what they would be taken to mean.
#pragma once

#include <optional>

#include "tiles/labels.hpp"

namespace sixfold::reading {

struct LabelDoubt {
  std::size_t tile = 0;  // where it shows
  std::string text;      // the question, with its possible answers
};

// What only a `match` setting can settle: a tile that mixes upper- and lower-case letters, the
// halves of a picture that are not written `x+` and `x-`, two spellings of a label, a stray
// bracket. A label that is in a pair raises only the first.
std::optional<LabelDoubt> label_doubt(const TilePuzzle& puzzle);

// What earns a warning: a lone label that is one slip from a common one, a half without its sign,
// `NaN` or the like, and a lone word among numbers.
std::vector<LabelDoubt> likely_slips(const TilePuzzle& puzzle);

// The same two for text that may be no label at all. Where every tile `has_names` before a colon,
// no label is taken for a name, and no tile for a remark.
std::optional<LabelDoubt> side_doubt(const TilePuzzle& puzzle, const tiles::Labels& labels,
                                     bool has_names);
std::vector<LabelDoubt> false_labels(const TilePuzzle& puzzle, const tiles::Labels& labels,
                                     bool has_names);

}  // namespace sixfold::reading
