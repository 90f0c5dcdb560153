#include "tiles/looks.hpp"

#include <algorithm>
#include <map>

namespace sixfold::tiles {

Face least_turn(Face face, int sides) {
  Face least = face;
  for (int turn = 1; turn < sides; ++turn) {
    std::rotate(face.begin(), face.begin() + 1, face.begin() + sides);
    least = std::min(least, face);
  }
  return least;
}

Looks::Looks(const TilePuzzle& puzzle, const Labels& labels)
    : orientations_(board::shape_of(puzzle).sides) {
  std::map<Face, int> numbers;
  for (int tile = 0; tile < puzzle.tiles.size(); ++tile) {
    for (int turn = 0; turn < orientations_; ++turn) {
      const Face edges = labels.shown({0, tile, turn});
      const auto [entry, is_new] = numbers.try_emplace(edges, size());
      look_of_.push_back(entry->second);
      if (!is_new) continue;
      if (turn == 0) kinds_.emplace_back();
      kinds_.back().looks.push_back(size());
      looks_.push_back({edges, static_cast<int>(kinds_.size()) - 1, {0, tile, turn}});
    }
    kinds_[kind_of_tile(tile)].tiles.push_back(tile);
  }
}

int Looks::orientation_showing(int tile, int look) const {
  int orientation = 0;
  while (of(tile, orientation) != look) ++orientation;
  return orientation;
}

}  // namespace sixfold::tiles
