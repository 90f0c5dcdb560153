// Every way in which each tile can lie, with the ways that look alike merged.
#pragma once

#include <vector>

#include "tiles/model.hpp"

namespace sixfold::tiles {

// The same for every turn of a face.
Face least_turn(Face face, int sides);

// What a tile shows in one orientation.
struct Look {
  Face edges;
  int kind = 0;
  Placement example;  // the first tile that shows it, in the first orientation that does
};

// Tiles that are identical but for their orientation.
struct TileKind {
  std::vector<int> tiles;
  std::vector<int> looks;
};

// Looks and kinds are numbered as they first appear.
class Looks {
 public:
  Looks(const TilePuzzle& puzzle, const Labels& labels);

  int size() const { return static_cast<int>(looks_.size()); }
  const Look& operator[](int look) const { return looks_[look]; }
  const std::vector<TileKind>& kinds() const { return kinds_; }
  int orientation_count() const { return orientations_; }

  int of(int tile, int orientation) const { return look_of_[tile * orientations_ + orientation]; }
  int kind_of_tile(int tile) const { return looks_[of(tile, 0)].kind; }
  // The first orientation in which the tile shows the look, which must be one of its kind.
  int orientation_showing(int tile, int look) const;

 private:
  int orientations_;
  std::vector<Look> looks_;
  std::vector<TileKind> kinds_;
  std::vector<int> look_of_;
};

}  // namespace sixfold::tiles
