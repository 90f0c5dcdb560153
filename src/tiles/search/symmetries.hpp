// The symmetries of a tile puzzle: those of its picture, and the hidden ones, which also mirror
// tiles that cannot be flipped, turn tiles that cannot be turned, or exchange labels.
#pragma once

#include <optional>
#include <vector>

#include "tiles/search/catalogue.hpp"

namespace sixfold::tiles {

// It makes an image of a board, in which each cell has what its source had.
struct TileSymmetry {
  board::Symmetry sources;
  std::vector<int> options;  // what each becomes before it is turned; empty if itself

  int source(int cell) const { return sources[cell].cell; }
  // What the cell holds in the image, if its source held this.
  int image(const Catalogue& catalogue, int cell, int option) const {
    const int from = sources[cell].side;
    return catalogue.turned(options.empty() ? option : options[option],
                            sources.mirrored ? catalogue.sides - from : from);
  }
};

// A group, with the identity first.
using Symmetries = std::vector<TileSymmetry>;

Symmetries picture_symmetries(const Catalogue& catalogue);

struct WholeGroup {
  Symmetries symmetries;
  // What some of them do, and none of the picture's.
  bool turns = false;
  bool mirrors = false;
  bool exchanges_labels = false;
  bool holds_labels = false;  // because there were too many exchanges
};

// Every symmetry of the board with every exchange of labels that together keep the tiles, the
// pairs and what each cell may hold. Where the tiles allow too many exchanges, it has only those
// that hold the first few labels. Nothing if the puzzle is too large or full, or its tiles share
// faces. Checkpoints rely on which group this is.
std::optional<WholeGroup> whole_group(const Catalogue& catalogue);

// Among a full board's images under `whole`, the least of each class under `picture`, compared at
// `leader` first. Boards list the option in each open cell.
std::vector<std::vector<int>> distinct_images(const Catalogue& catalogue, const Symmetries& whole,
                                              const Symmetries& picture,
                                              const std::vector<int>& board, int leader);

}  // namespace sixfold::tiles
