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

Face moved_face(const Face& face, int sides, int from, bool mirrored) {
  Face moved{};
  for (int side = 0; side < sides; ++side)
    moved[side] = face[(from + (mirrored ? sides - side : side)) % sides];
  return moved;
}

Looks::Looks(const TilePuzzle& puzzle, const Labels& labels)
    : sides_(board::shape_of(puzzle).sides), orientations_(tiles::orientation_count(puzzle)) {
  std::map<Face, int> classes;
  std::map<std::pair<int, int>, int> kinds;  // by the classes of their faces
  std::map<int, int> kind_of_class;
  for (int tile = 0; tile < puzzle.tiles.size(); ++tile) {
    for (const bool flipped : {false, true}) {
      Face face = labels.shown({0, tile, 0, flipped});
      if (puzzle.turning != Turning::none) face = least_turn(face, sides_);
      face_classes_.push_back(can_lie(puzzle, {0, tile, 0, flipped})
                                  ? classes.try_emplace(face, classes.size()).first->second
                                  : kNoLook);
    }
    const auto faces = std::minmax({face_class(tile, false), face_class(tile, true)});
    const int kind = kinds.try_emplace(faces, kinds.size()).first->second;
    kinds_.resize(kinds.size());
    kinds_[kind].tiles.push_back(tile);
    for (int orientation = 0; orientation < orientations_; ++orientation) {
      const Placement placement = oriented(puzzle, 0, tile, orientation);
      if (!can_lie(puzzle, placement)) {
        look_of_.push_back(kNoLook);
        continue;
      }
      shares_faces_ |=
          kind_of_class.try_emplace(face_class(tile, placement.flipped), kind).first->second !=
          kind;
      const Face edges = labels.shown(placement);
      std::vector<int>& known = kinds_[kind].looks;
      const auto same = std::find_if(known.begin(), known.end(),
                                     [&](int look) { return looks_[look].edges == edges; });
      look_of_.push_back(same == known.end() ? size() : *same);
      if (look_of_.back() < size()) continue;
      known.push_back(size());
      looks_.push_back({edges, kind, placement});
    }
  }
}

Placement Looks::showing(int peg, int tile, const Face& edges) const {
  int choice = tile * orientations_;
  while (of(choice) == kNoLook || looks_[of(choice)].edges != edges) ++choice;
  return placement(peg, choice);
}

int Looks::ways_to_show(int tile, const Face& edges) const {
  const auto first = look_of_.begin() + tile * orientations_;
  return static_cast<int>(std::count_if(first, first + orientations_, [&](int look) {
    return look != kNoLook && looks_[look].edges == edges;
  }));
}

}  // namespace sixfold::tiles
