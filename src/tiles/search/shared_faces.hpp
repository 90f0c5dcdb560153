// Where two-sided tiles have one face in common but not the other, a picture does not say which
// tile lies where. The search lays faces, and this keeps a matching from those faces to the tiles.
#pragma once

#include <functional>
#include <vector>

#include "tiles/search/catalogue.hpp"

namespace sixfold::tiles {

class SharedFaces {
 public:
  explicit SharedFaces(const Catalogue& catalogue);

  // Finds a tile for one more face of this kind; false, with nothing changed, if there is none.
  bool take(int kind);
  // Frees a tile that shows this kind, and returns it.
  int release(int kind);

  // In how many ways named tiles, in their orientations, can show a picture of the faces taken.
  // That can take exponential time, during which it calls `poll`.
  Count namings(const std::function<void()>& poll) const;

 private:
  bool augment(int kind, std::vector<bool>& visited);

  const Catalogue& catalogue_;
  std::vector<int> shown_;  // for each tile: its kind on the board, or -1
};

}  // namespace sixfold::tiles
