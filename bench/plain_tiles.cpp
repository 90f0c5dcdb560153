// The baseline for counting tile puzzles: what a careful programmer writes in an afternoon. It
// backtracks along a fixed spiral, and finds each cell's candidates in a table, by the labels that
// its earlier neighbours show. It shares no code with sixfold.
//
// Reads up to 64 tiles that fill a hexagon, each as six digits, and prints the named count.
#include <array>
#include <cstdint>
#include <iostream>
#include <map>
#include <string>
#include <utility>
#include <vector>

namespace {

constexpr int kSides = 6;
constexpr int kDigits = 10;
constexpr int kKeys = kDigits * kDigits * kDigits;  // a cell has at most three earlier neighbours
constexpr std::size_t kMostTiles = 64;

using Place = std::pair<int, int>;
constexpr std::array<Place, kSides> kSteps{{{0, -1}, {1, -1}, {1, 0}, {0, 1}, {-1, 1}, {-1, 0}}};

struct TurnedTile {
  std::uint64_t bit = 0;
  std::array<std::uint8_t, kSides> labels{};
};

struct Neighbour {
  int cell = 0;
  int side = 0;  // its own, that faces us
};

using Table = std::array<std::vector<TurnedTile>, kKeys>;

struct Cell {
  std::vector<Neighbour> earlier;
  const Table* candidates = nullptr;
  TurnedTile held;
};

int opposite(int side) { return (side + kSides / 2) % kSides; }

Place step(Place place, int side) {
  return {place.first + kSteps[side].first, place.second + kSteps[side].second};
}

// Whole rings, until there are enough places. A ring starts beside a corner, so that even its first
// cell has two neighbours to match.
std::vector<Place> spiral(std::size_t size) {
  std::vector<Place> places{{0, 0}};
  for (int ring = 1; places.size() < size; ++ring) {
    Place place{0, -ring};
    for (int index = 0; index < kSides * ring; ++index) {
      place = step(place, (index / ring + 2) % kSides);
      places.push_back(place);
    }
  }
  return places;
}

class Counter {
 public:
  Counter(const std::vector<std::string>& tiles, const std::vector<Place>& places) {
    std::map<Place, int> numbers;
    for (const Place& place : places) {
      Cell cell;
      std::vector<int> sides;
      for (int side = 0; side < kSides; ++side) {
        const auto found = numbers.find(step(place, side));
        if (found == numbers.end()) continue;
        cell.earlier.push_back({found->second, opposite(side)});
        sides.push_back(side);
      }
      if (!tables_.contains(sides)) fill(tables_[sides], tiles, sides);
      cell.candidates = &tables_[sides];
      numbers.emplace(place, cells_.size());
      cells_.push_back(cell);
    }
  }

  std::uint64_t count(std::size_t index = 0, std::uint64_t used = 0) {
    if (index == cells_.size()) return 1;
    Cell& cell = cells_[index];
    int key = 0;
    for (const auto [other, side] : cell.earlier) {
      key = key * kDigits + cells_[other].held.labels[side];
    }
    std::uint64_t total = 0;
    for (const TurnedTile& tile : (*cell.candidates)[key]) {
      if ((used & tile.bit) != 0) continue;
      cell.held = tile;
      total += count(index + 1, used | tile.bit);
    }
    return total;
  }

 private:
  // The centre, which has no sides to match, never turns: that leaves out the board's six turns.
  static void fill(Table& table, const std::vector<std::string>& tiles,
                   const std::vector<int>& sides) {
    for (std::size_t tile = 0; tile < tiles.size(); ++tile) {
      for (int turn = 0; turn < (sides.empty() ? 1 : kSides); ++turn) {
        TurnedTile turned{.bit = std::uint64_t{1} << tile};
        for (int side = 0; side < kSides; ++side) {
          turned.labels[side] = tiles[tile][(side + turn) % kSides] - '0';
        }
        int key = 0;
        for (const int side : sides) key = key * kDigits + turned.labels[side];
        table[key].push_back(turned);
      }
    }
  }

  std::map<std::vector<int>, Table> tables_;  // by the sides that must match
  std::vector<Cell> cells_;
};

}  // namespace

int main() {
  std::vector<std::string> tiles;
  bool well_formed = true;
  for (std::string tile; std::cin >> tile; tiles.push_back(tile)) {
    well_formed &=
        tile.size() == kSides && tile.find_first_not_of("0123456789") == std::string::npos;
  }
  const std::vector<Place> places = spiral(tiles.size());
  if (!well_formed || places.size() != tiles.size() || tiles.size() > kMostTiles) {
    std::cerr << "expected 1, 7, 19, 37 or 61 tiles of six digits each\n";
    return 2;
  }
  std::cout << Counter(tiles, places).count() << '\n';
}
