#include "tiles/search/shared_faces.hpp"

#include <algorithm>
#include <map>
#include <utility>

namespace sixfold::tiles {

SharedFaces::SharedFaces(const Catalogue& catalogue)
    : catalogue_(catalogue), shown_(catalogue.tile_count, -1) {}

bool SharedFaces::take(int kind) {
  std::vector<bool> visited(catalogue_.kinds.size());
  return augment(kind, visited);
}

bool SharedFaces::augment(int kind, std::vector<bool>& visited) {
  visited[kind] = true;
  for (const bool displacing : {false, true}) {
    for (const int tile : catalogue_.kinds[kind].tiles) {
      const int other = shown_[tile];
      if (other >= 0 && (!displacing || visited[other] || !augment(other, visited))) continue;
      shown_[tile] = kind;
      return true;
    }
  }
  return false;
}

int SharedFaces::release(int kind) {
  const auto tile = std::find(shown_.begin(), shown_.end(), kind);
  *tile = -1;
  return static_cast<int>(tile - shown_.begin());
}

// Goes through the tiles, with the ways to reach each tally of the faces that still lack one.
// Identical tiles come together, so that few kinds are part way through at once.
Count SharedFaces::namings(const std::function<void()>& poll) const {
  const std::vector<Kind>& kinds = catalogue_.kinds;
  std::vector<int> lacking(kinds.size());
  std::vector<int> tiles_to_come(kinds.size());
  std::vector<std::vector<int>> kinds_of(shown_.size());
  for (int kind = 0; kind < kinds.size(); ++kind) {
    lacking[kind] = static_cast<int>(std::count(shown_.begin(), shown_.end(), kind));
    tiles_to_come[kind] = kinds[kind].copies;
    for (const int tile : kinds[kind].tiles) kinds_of[tile].push_back(kind);
  }
  std::map<std::vector<int>, Count> ways{{lacking, 1}};
  for (const TileKind& identical : catalogue_.looks.kinds()) {
    for (const int tile : identical.tiles) {
      for (const int kind : kinds_of[tile]) --tiles_to_come[kind];
      std::map<std::vector<int>, Count> next;
      const auto reach = [&](const std::vector<int>& tally, const Count& count) {
        const auto can_finish = [&](int kind) { return tally[kind] <= tiles_to_come[kind]; };
        if (std::all_of(kinds_of[tile].begin(), kinds_of[tile].end(), can_finish))
          next[tally] += count;
      };
      for (const auto& [tally, count] : ways) {
        poll();
        reach(tally, count);
        for (const int kind : kinds_of[tile]) {
          std::vector<int> fewer = tally;
          const int cells = fewer[kind]--;
          if (cells > 0)
            reach(fewer, count * (cells * catalogue_.looks.ways_to_show(
                                              tile, catalogue_.face_of(option_of(kind, 0)))));
        }
      }
      ways = std::move(next);
    }
  }
  return ways[std::vector<int>(kinds.size())];
}

}  // namespace sixfold::tiles
