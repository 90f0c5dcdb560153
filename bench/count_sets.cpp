// Counts each set of seven tiles on standard input, as count_sets.py does. With `read` the tiles go
// through the library's reader, as Python's do; with `fill` they go straight into a struct. Prints
// the total of the raw counts, and the processor seconds that the loop took.
#include <ctime>
#include <iostream>
#include <sixfold/sixfold.hpp>

namespace {

sixfold::Puzzle filled(const std::string& lines) {
  sixfold::ContestSet set{};
  for (std::size_t tile = 0; tile < set.tiles.size(); ++tile)
    lines.copy(set.tiles[tile].data(), 6, 7 * tile);
  return sixfold::to_puzzle(set);
}

}  // namespace

int main(int count, char** words) try {
  const bool reads = count > 1 && words[1] == std::string("read");
  std::vector<std::string> sets;
  for (std::string lines; std::getline(std::cin >> std::ws, lines, '*');) sets.push_back(lines);
  const std::clock_t start = std::clock();
  sixfold::Count total;
  for (const std::string& lines : sets)
    total += sixfold::count(reads ? sixfold::read_puzzles(lines)[0] : filled(lines)).counts->raw;
  std::cout << total.to_string() << ' '
            << static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC << '\n';
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
