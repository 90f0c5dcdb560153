// Each construction gives the rank of the value in a cell, from 0 for the least. Lines of one
// length that are equal in ranks are equal in any progression of values.
#include <algorithm>
#include <array>
#include <numeric>

#include "magic/builder/builder.hpp"
#include "magic/model.hpp"

namespace sixfold::magic {
namespace {

constexpr int kLeastConstructedOrder = 6;

// Associative. As two digits in base `order`, a rank has each digit once in every row and column.
// On a diagonal one digit does the same, and the other is always the middle one.
int odd_rank(int order, int row, int column) {
  const int half = order / 2;
  return (row + column + half + 1) % order * order + (row - column + half + order) % order;
}

// Associative, for a multiple of 4: the ranks in reading order, with half of each line counted from
// the other end.
int doubly_even_rank(int order, int row, int column) {
  const int rank = row * order + column;
  return ((row + 1) & 2) == ((column + 1) & 2) ? rank : order * order - 1 - rank;
}

// Conway's LUX method: each cell of an odd square becomes four, in the order of one of three
// letters.
int singly_even_rank(int order, int row, int column) {
  using Letter = std::array<int, 4>;
  constexpr Letter kL{3, 0, 1, 2};
  constexpr Letter kU{0, 3, 1, 2};
  constexpr Letter kX{0, 3, 2, 1};
  const int middle = order / 4;
  const int row_of_u = column / 2 == middle ? middle : middle + 1;
  const Letter& usual = row / 2 <= middle + 1 ? kL : kX;
  const Letter& letter = row / 2 == row_of_u ? kU : usual;
  return 4 * odd_rank(order / 2, row / 2, column / 2) + letter[row % 2 * 2 + column % 2];
}

int plain_rank(int order, int row, int column) {
  if (order % 2 == 1) return odd_rank(order, row, column);
  return (order % 4 == 0 ? doubly_even_rank : singly_even_rank)(order, row, column);
}

// Reorders the digits so that those of each remainder by 3 add up alike: the first three triples
// are turned, and of the others every second is reversed.
int balanced_digit(int order, int digit) {
  if (order % 3 != 0) return digit;
  const int triple = digit / 3;
  const int place = digit % 3;
  if (triple < 3) return 3 * triple + (place + triple) % 3;
  return 3 * triple + (triple % 2 == 0 ? place : 2 - place);
}

int pandiagonal_rank(int order, int row, int column) {
  if (order % 2 == 1) {
    // Each digit moves as a knight does. A diagonal meets every digit, or if 3 divides the order,
    // perhaps only those of one remainder.
    return balanced_digit(order, (row + 2 * column) % order) * order +
           balanced_digit(order, (row + 2 * (order - column)) % order);
  }
  // Planck's method: with its second halves reversed, an associative square has its opposite pairs
  // on common diagonals.
  const auto folded = [&](int place) {
    return place < order / 2 ? place : order + order / 2 - 1 - place;
  };
  return doubly_even_rank(order, folded(row), folded(column));
}

// A shuffle that leaves opposite places opposite. Made of rows and columns alike, it keeps the
// diagonals and the opposite pairs.
std::vector<int> mirrored_shuffle(int order, search::Random& random) {
  std::vector<int> places(order / 2);
  std::iota(places.begin(), places.end(), 0);
  random.shuffle(places);
  places.resize(order, order / 2);
  for (int place = 0; place < order / 2; ++place) {
    places[order - 1 - place] = order - 1 - places[place];
    if (random.below(2) == 0) std::swap(places[place], places[order - 1 - place]);
  }
  return places;
}

// Moving the first rows or columns to the end keeps the broken diagonals.
std::vector<int> cyclic_shift(int order, search::Random& random) {
  std::vector<int> places(order);
  std::iota(places.begin(), places.end(), 0);
  std::rotate(places.begin(), places.begin() + random.below(order), places.end());
  return places;
}

bool has_construction(FigureKind kind, int order) {
  if (kind == FigureKind::pandiagonal || kind == FigureKind::associative) return order % 4 != 2;
  return kind == FigureKind::square || kind == FigureKind::semimagic;
}

}  // namespace

std::optional<std::vector<Value>> constructed_square(const MagicPuzzle& puzzle,
                                                     search::Random& random) {
  const int order = puzzle.order;
  if (order < kLeastConstructedOrder || !has_construction(puzzle.figure, order) || puzzle.pool ||
      !puzzle.lines.empty() || has_givens(puzzle) || !is_progression(puzzle.values)) {
    return std::nullopt;
  }
  const bool pandiagonal = puzzle.figure == FigureKind::pandiagonal;
  const std::vector<int> rows = (pandiagonal ? cyclic_shift : mirrored_shuffle)(order, random);
  const std::vector<int> columns = pandiagonal ? cyclic_shift(order, random) : rows;
  const auto rank = pandiagonal ? pandiagonal_rank : plain_rank;
  std::vector<Value> cells;
  cells.reserve(puzzle.values.size());
  for (const int row : rows) {
    for (const int column : columns) cells.push_back(puzzle.values[rank(order, row, column)]);
  }
  return cells;
}

}  // namespace sixfold::magic
