// Every way in which each tile can lie, with the ways that look alike merged.
#pragma once

#include <vector>

#include "tiles/labels.hpp"

namespace sixfold::tiles {

// The same for every turn of a face.
Face least_turn(Face face, int sides);

// What a cell shows once a symmetry has brought this face to it, with side `from` as its side 0.
Face moved_face(const Face& face, int sides, int from, bool mirrored);

// What a tile shows in one orientation. Only tiles of one kind share their looks.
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

  // A *choice* numbers a tile with its orientation, as in a unit.
  int choice_of(const Placement& placement) const {
    return placement.tile * orientations_ + placement.turn + (placement.flipped ? sides_ : 0);
  }
  Placement placement(int peg, int choice) const {
    return {peg, choice / orientations_, choice % sides_, choice % orientations_ >= sides_};
  }

  // kNoLook for an orientation that the tile cannot take.
  static constexpr int kNoLook = -1;
  int of(int choice) const { return look_of_[choice]; }
  int of(const Placement& placement) const { return of(choice_of(placement)); }
  // The tile in the first orientation that shows these labels. It must have one.
  Placement showing(int peg, int tile, const Face& edges) const;
  // In how many of its orientations the tile shows them.
  int ways_to_show(int tile, const Face& edges) const;

  // The same for faces that are turns of each other, on any tiles; kNoLook for a back that is not
  // there.
  int face_class(int tile, bool flipped) const {
    return face_classes_[2 * tile + (flipped ? 1 : 0)];
  }
  // Whether tiles of different kinds can show the same, so that a picture leaves open which lies
  // where.
  bool shares_faces() const { return shares_faces_; }

 private:
  int sides_;
  int orientations_;
  bool shares_faces_ = false;
  std::vector<int> face_classes_;
  std::vector<Look> looks_;
  std::vector<TileKind> kinds_;
  std::vector<int> look_of_;
};

}  // namespace sixfold::tiles
