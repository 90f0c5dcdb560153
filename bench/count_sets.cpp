// Counts each of the contest's sets on standard input, as count_sets.py does. Prints the total of
// the raw counts, and the processor seconds that the loop took.
#include <ctime>
#include <iostream>
#include <sixfold/sixfold.hpp>

int main() try {
  std::vector<std::string> sets;
  for (std::string lines; std::getline(std::cin >> std::ws, lines, '*');) sets.push_back(lines);
  const std::clock_t start = std::clock();
  sixfold::Count total;
  for (const std::string& lines : sets) {
    sixfold::ContestSet set{};
    for (std::size_t tile = 0; tile < set.tiles.size(); ++tile)
      lines.copy(set.tiles[tile].data(), 6, 7 * tile);
    total += sixfold::count(sixfold::to_puzzle(set)).counts->raw;
  }
  std::cout << total.to_string() << ' '
            << static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC << '\n';
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
