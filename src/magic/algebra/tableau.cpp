#include "magic/algebra/tableau.hpp"

#include <algorithm>
#include <cstdlib>
#include <numeric>

#include "sixfold/puzzle.hpp"

namespace sixfold::magic {

std::int64_t narrowed(Wide number) {
  constexpr Wide kLimit = Wide{1} << 62;
  if (number >= kLimit || number <= -kLimit) {
    throw InputError(
        "the relations among these empty cells need numbers of more than 62 bits: "
        "fill in more cells, or use values that lie closer together");
  }
  return static_cast<std::int64_t>(number);
}

Tableau::Tableau(int rows, int unknowns, int carried)
    : width_(unknowns + carried),
      entries_(rows * width_),
      solved_for_(rows, kNone),
      row_of_(unknowns, kNone) {}

bool Tableau::has_one_unknown(int row) const {
  const auto coefficients = this->row(row).first(row_of_.size());
  return std::count(coefficients.begin(), coefficients.end(), 0) + 1 == std::ssize(coefficients);
}

void Tableau::pivot(int row, int unknown) {
  if (solved_for_[row] != kNone) row_of_[solved_for_[row]] = kNone;
  solved_for_[row] = unknown;
  row_of_[unknown] = row;
  if (at(row, unknown) < 0) {
    for (int column = 0; column < width_; ++column) at(row, column) = -at(row, column);
  }
  shrink(row);
  for (int other = 0; other < row_count(); ++other) {
    if (other != row && at(other, unknown) != 0) cancel(other, row, unknown);
  }
}

void Tableau::reduce() {
  for (int row = 0; row < row_count(); ++row) {
    // The smallest coefficient keeps the numbers small.
    int best = kNone;
    for (int unknown = 0; unknown < row_of_.size(); ++unknown) {
      const std::int64_t size = std::abs(at(row, unknown));
      if (size != 0 && (best == kNone || size < std::abs(at(row, best)))) best = unknown;
    }
    if (best != kNone) pivot(row, best);
  }
}

int Tableau::free_count() const {
  return static_cast<int>(std::count(row_of_.begin(), row_of_.end(), kNone));
}

void Tableau::cancel(int target, int source, int unknown) {
  const Wide keep = at(source, unknown);
  const Wide take = at(target, unknown);
  for (int column = 0; column < width_; ++column) {
    at(target, column) = narrowed(keep * at(target, column) - take * at(source, column));
  }
  shrink(target);
}

void Tableau::shrink(int row) {
  std::int64_t common = solved_for_[row] == kNone ? 0 : at(row, solved_for_[row]);
  for (int column = 0; column < width_ && common != 1; ++column) {
    common = std::gcd(common, at(row, column));
  }
  if (common <= 1) return;
  for (int column = 0; column < width_; ++column) at(row, column) /= common;
}

}  // namespace sixfold::magic
