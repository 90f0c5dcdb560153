// Seeded figures of random lines, and a brute force that reads nothing but the puzzle's members.
#pragma once

#include <algorithm>
#include <map>
#include <numeric>
#include <set>
#include <vector>

#include "search/random.hpp"
#include "sixfold/puzzle.hpp"

namespace sixfold::testing {

using Filling = std::vector<Value>;

inline Value total_on(const MagicLine& line, const Filling& filling) {
  Value total = 0;
  for (const int cell : line.cells) total += filling[cell];
  return total;
}

inline MagicLine random_line(int cells, search::Random& random) {
  MagicLine line{std::vector<int>(cells)};
  std::iota(line.cells.begin(), line.cells.end(), 0);
  random.shuffle(line.cells);
  line.cells.resize(std::min(cells, 1 + random.below(4) + random.below(2)));
  return line;
}

// One hidden filling satisfies the lines, until a given or the sum is spoilt, as some are.
inline MagicPuzzle random_figure(std::uint64_t seed) {
  search::Random random(seed);
  const int cells = 3 + random.below(4);
  const Value step = std::vector<Value>{1, 1, 1, 2, 3, 1'000'003}[random.below(6)];
  const Value first = random.below(9) - 5;
  MagicPuzzle puzzle{.givens = std::vector<std::optional<Value>>(cells), .figure = FigureKind::own};
  for (int rank = 0; rank < 10; ++rank) puzzle.values.push_back(first + step * rank);
  if (random.below(5) == 0) puzzle.values.back() += 700 + random.below(2);
  random.shuffle(puzzle.values);
  puzzle.values.resize(cells + std::max(0, random.below(5) - 2));
  puzzle.pool = puzzle.values.size() > cells;
  const Filling hidden = puzzle.values;

  puzzle.lines = {random_line(cells, random)};
  const Value sum = total_on(puzzle.lines[0], hidden);
  for (int tries = random.below(40); tries > 0 && puzzle.lines.size() < 5; --tries) {
    MagicLine line = random_line(cells, random);
    if (total_on(line, hidden) != sum) line.sum = total_on(line, hidden);
    if (!line.sum || random.below(25) == 0) puzzle.lines.push_back(line);
  }
  MagicLine rest;
  for (int cell = 0; cell < cells; ++cell) {
    puzzle.cells.push_back({std::string(1, static_cast<char>('A' + cell))});
    const auto holds = [&](const MagicLine& line) {
      return std::count(line.cells.begin(), line.cells.end(), cell) > 0;
    };
    if (std::none_of(puzzle.lines.begin(), puzzle.lines.end(), holds)) rest.cells.push_back(cell);
    if (random.below(8) == 0)
      puzzle.givens[cell] = hidden[random.below(4) == 0 ? random.below(cells) : cell];
  }
  if (random.below(4) != 0) rest.sum = total_on(rest, hidden);
  if (!rest.cells.empty()) puzzle.lines.push_back(rest);
  if (random.below(3) == 0) puzzle.sum = sum + (random.below(4) == 0 ? random.below(3) : 0);
  return puzzle;
}

// For the user's own figure, with an entry in `givens` for each cell.
class BruteForce {
 public:
  explicit BruteForce(const MagicPuzzle& puzzle) : puzzle_(puzzle) {
    Filling filling;
    extend(filling);
    std::vector<int> move(puzzle.cells.size());
    std::iota(move.begin(), move.end(), 0);
    const auto lines = moved_lines(move);
    do {
      bool keeps_givens = true;
      for (int cell = 0; cell < move.size(); ++cell)
        keeps_givens &= !puzzle.givens[cell] || move[cell] == cell;
      if (keeps_givens && moved_lines(move) == lines) symmetries.push_back(move);
    } while (std::next_permutation(move.begin(), move.end()));
  }

  std::set<Filling> solutions;
  std::map<Value, std::uint64_t> raw_by_sum;
  std::vector<std::vector<int>> symmetries;

 private:
  void extend(Filling& filling) {
    if (filling.size() == puzzle_.cells.size()) return judge(filling);
    for (const Value value : puzzle_.values) {
      if (puzzle_.givens[filling.size()].value_or(value) != value ||
          std::count(filling.begin(), filling.end(), value) > 0)
        continue;
      filling.push_back(value);
      extend(filling);
      filling.pop_back();
    }
  }

  void judge(const Filling& filling) {
    std::optional<Value> sum = puzzle_.sum;
    for (const MagicLine& line : puzzle_.lines) {
      if (!line.sum && !sum) sum = total_on(line, filling);
      if (total_on(line, filling) != (line.sum ? line.sum : sum)) return;
    }
    solutions.insert(filling);
    ++raw_by_sum[sum.value_or(0)];
  }

  std::set<std::pair<unsigned, std::optional<Value>>> moved_lines(
      const std::vector<int>& move) const {
    std::set<std::pair<unsigned, std::optional<Value>>> lines;
    for (const MagicLine& line : puzzle_.lines) {
      unsigned members = 0;
      for (const int cell : line.cells) members |= 1U << move[cell];
      lines.emplace(members, line.sum);
    }
    return lines;
  }

  const MagicPuzzle& puzzle_;
};

}  // namespace sixfold::testing
