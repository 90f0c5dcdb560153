// The baseline for counting square tiles inside a border: the scan by rows that programs for
// Eternity II use. A cell's candidates come from a table, by the labels above it and to its left,
// and each cell has code of its own. It shares no code with sixfold.
//
// Compile it with -DSIDE=N, for a board of N by N. It reads up to 64 tiles, each as four numbers
// with 0 for the border, and prints the named count.
#include <array>
#include <cstdint>
#include <iostream>
#include <sstream>
#include <string>
#include <vector>

#ifndef SIDE
#define SIDE 6
#endif

namespace {

constexpr int kSide = SIDE;
constexpr int kCells = kSide * kSide;
constexpr int kLabels = 32;
static_assert(kCells <= 64);

struct TurnedTile {
  std::uint64_t bit = 0;
  int right = 0;
  int bottom = 0;
};

constexpr int key_of(int top, int left, bool at_right, bool at_bottom) {
  return ((at_right ? 2 : 0) + (at_bottom ? 1 : 0)) * kLabels * kLabels + top * kLabels + left;
}

class RowScan {
 public:
  void add(const std::array<int, 4>& labels, int tile) {
    for (int top = 0; top < 4; ++top) {
      const int right = labels[(top + 1) % 4];
      const int bottom = labels[(top + 2) % 4];
      const int key = key_of(labels[top], labels[(top + 3) % 4], right == 0, bottom == 0);
      // Of a solution's four turns, only one has the first corner tile at the top left.
      if (key == 0 && !candidates_[key].empty()) continue;
      candidates_.at(key).push_back({std::uint64_t{1} << tile, right, bottom});
    }
  }

  template <int Cell = 0>
  std::uint64_t count(std::uint64_t used = 0, int left = 0) {
    if constexpr (Cell == kCells) {
      return 1;
    } else {
      const int key = key_of(tops_[Cell], left, Cell % kSide == kSide - 1, Cell >= kCells - kSide);
      std::uint64_t solutions = 0;
      for (const TurnedTile& tile : candidates_[key]) {
        if ((used & tile.bit) != 0) continue;
        tops_[Cell + kSide] = tile.bottom;
        solutions += count<Cell + 1>(used | tile.bit, tile.right);
      }
      return solutions;
    }
  }

 private:
  std::array<std::vector<TurnedTile>, key_of(kLabels, 0, true, true)> candidates_;
  std::array<int, kCells + kSide> tops_{};
};

}  // namespace

int main() {
  static RowScan scan;
  int tiles = 0;
  for (std::string line; std::getline(std::cin, line);) {
    std::array<int, 4> labels{};
    std::istringstream words(line);
    if (words >> labels[0] >> labels[1] >> labels[2] >> labels[3]) scan.add(labels, tiles++);
  }
  std::cout << scan.count() << '\n';
}
