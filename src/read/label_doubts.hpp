// Finds labels whose meaning is unclear while no `match` setting says what they mean.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>

#include "sixfold/puzzle.hpp"

namespace sixfold::reading {

struct LabelDoubt {
  std::size_t tile = 0;  // where it shows
  std::string text;      // the question, with its possible answers
};

// A tile that mixes upper- and lower-case letters; two labels that look like the halves of one
// picture but are not written `x+` and `x-`; two that look like spellings of one; or a stray
// bracket.
std::optional<LabelDoubt> label_doubt(std::span<const Tile> tiles);

}  // namespace sixfold::reading
