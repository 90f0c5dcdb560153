// Solves a built-in tile puzzle, and counts the magic hexagons of -9 to 9.
#include <exception>
#include <iostream>
#include <sixfold/sixfold.hpp>

int main() try {
  const sixfold::Puzzle& nuts = sixfold::preset("drive-ya-nuts");
  sixfold::solve(nuts, [&](const sixfold::Solution& solution) {
    std::cout << sixfold::to_text(nuts, solution);
    return true;
  });

  const sixfold::Result result = sixfold::count(sixfold::MagicPuzzle{.order = 3, .sum = 0});
  std::cout << result.counts->distinct.to_string() << " distinct hexagons have the sum 0\n";
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
