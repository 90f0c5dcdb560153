// Why pandiagonal and associative squares of order 6, 10, 14, ... cannot hold a progression. These
// lines are known beforehand, so the proof serves orders at which the search for them is too slow.
#include <fmt/core.h>

#include <algorithm>

#include "magic/model.hpp"
#include "magic/proofs/refutations.hpp"

namespace sixfold::magic {
namespace {

// Half of the rows, half of the columns, and the lines that cover the cells which are on just one
// of those. Together they count three quarters of the cells twice.
LineWeights three_quarters_twice(const board::Figure& figure, int order, bool pandiagonal) {
  LineWeights weights(figure.line_count());
  const int half = order / 2;
  const int first_other = 2 * order + 2;  // after the rows, the columns and the two diagonals
  for (int index = 0; index < half; ++index) {
    const int row = pandiagonal ? 2 * index : index;
    weights[row] = weights[order + row] = 1;
    if (pandiagonal) {
      weights[first_other + row] = 1;
    } else {
      std::fill_n(weights.begin() + (first_other + row * order + half), half, 1);
    }
  }
  return weights;
}

}  // namespace

std::optional<Proof> refute_by_quarters(const board::Figure& figure, const MagicPuzzle& puzzle) {
  const bool pandiagonal = puzzle.figure == FigureKind::pandiagonal;
  if (!pandiagonal && puzzle.figure != FigureKind::associative) return std::nullopt;
  if (puzzle.order % 2 != 0 || !puzzle.sum) return std::nullopt;
  const Value step = common_step(puzzle.values);
  const Value cells = Value{3} * figure.cell_count / 4;
  const Wide total = Wide{*puzzle.sum} * 3 * puzzle.order / 2;
  const Wide excess = total - Wide{puzzle.values[0]} * 2 * cells;
  if (excess % (Wide{step} * 2) == 0) return std::nullopt;
  return Proof{
      "parity",
      fmt::format("Add up {}. That counts {} cells twice each, and no others, for a total of {}. "
                  "This exceeds the total with {} in each of them by {}. But other values change "
                  "it only by multiples of {}.",
                  pandiagonal ? "every second row, column and falling diagonal"
                              : "the upper rows, the left columns and the opposite pairs that "
                                "have a cell in the upper right quarter",
                  cells, total, puzzle.values[0], excess, 2 * step),
      three_quarters_twice(figure, puzzle.order, pandiagonal)};
}

}  // namespace sixfold::magic
