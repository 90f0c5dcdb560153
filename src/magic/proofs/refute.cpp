// Proofs of impossibility that need no search, and those among them that need no givens either.
#include <fmt/core.h>

#include <numeric>

#include "board/hexagonal.hpp"
#include "magic/magic.hpp"
#include "magic/model.hpp"
#include "magic/proofs/refutations.hpp"
#include "magic/proofs/sums.hpp"

namespace sixfold::magic {
namespace {

Value modulo(Value number, Value divisor) { return (number % divisor + divisor) % divisor; }

Result sum_without_values(int order, const MagicPuzzle& puzzle) {
  const Value sum = *puzzle.sum;
  const Value cells = board::hexagon_size(order);
  const int rows = 2 * order - 1;
  return unsolvable_because(
      "divisibility",
      fmt::format("No consecutive values give the sum {}. The {} rows would total {}, but {} "
                  "consecutive values total {} times the middle one, and {} is not a multiple of "
                  "{}.{}",
                  sum, rows, sum * rows, cells, cells, sum * rows, cells,
                  nearest_ranges(puzzle, (sum - modulo(sum, cells)) / cells)));
}

Result total_not_shared(const board::Figure& figure, const MagicPuzzle& puzzle, Value total,
                        int rows) {
  std::string text = fmt::format(
      "The values total {}, which the {} rows cannot share equally: {} is not a multiple of {}.",
      total, rows, total, rows);
  if (figure.hexagon_order && is_consecutive(puzzle.values)) {
    const Value middle = puzzle.values[puzzle.values.size() / 2];
    const Value multiple = (middle - modulo(middle, rows)) / rows;
    text += nearest_ranges(puzzle, multiple);
  }
  return unsolvable_because("divisibility", text);
}

// The greatest step by which all the values differ; 0 for a single value.
Value common_step(const std::vector<Value>& values) {
  Value step = 0;
  for (std::size_t index = 1; index < values.size() && step != 1; ++index) {
    step = std::gcd(step, values[index] - values[0]);
  }
  return step;
}

// All the values leave one remainder, so a line's length decides the remainder of its total.
Result lengths_disagree(int order, Value step, Value each) {
  if (step == 2) {
    return unsolvable_because(
        "parity", fmt::format("Every value is odd, so a line of {} cells has an odd total and a "
                              "line of {} cells an even one. They can never be equal.",
                              order + 1 - order % 2, order + order % 2));
  }
  return unsolvable_because(
      "remainder",
      fmt::format("Divided by {}, every value leaves {}. So the total of a line of {} cells leaves "
                  "{}, and that of a line of {} cells leaves {}. They can never be equal.",
                  step, each, order, each * order % step, order + 1, each * (order + 1) % step));
}

// What holds only of hexagons.
std::optional<Result> refute_hexagon(int order, const MagicPuzzle& puzzle, Value step) {
  if (puzzle.values.empty()) return sum_without_values(order, puzzle);
  if (order == 2) {
    return unsolvable_because("equal-cells",
                              "The lines A+B and A+C must have the same total, so B and C would "
                              "hold the same value. That rules out order 2, whatever the values.");
  }
  const Value each = modulo(puzzle.values[0], step);
  return each == 0 ? std::nullopt : std::optional(lengths_disagree(order, step, each));
}

// From the values and the sum alone.
std::optional<Result> refute_by_arithmetic(const board::Figure& figure, const MagicPuzzle& puzzle) {
  const Value step = std::max<Value>(common_step(puzzle.values), 1);
  if (figure.hexagon_order) {
    if (auto result = refute_hexagon(*figure.hexagon_order, puzzle, step)) return result;
  }
  if (const std::optional<int> rows = partition_size(figure)) {
    const Value total = std::accumulate(puzzle.values.begin(), puzzle.values.end(), Value{0});
    if (total % *rows != 0) return total_not_shared(figure, puzzle, total, *rows);
    if (total / *rows != puzzle.sum) {
      return unsolvable_because(
          "sum-mismatch",
          fmt::format("The values total {}, so each of the {} rows must total {}, not {}.", total,
                      *rows, total / *rows, *puzzle.sum));
    }
  }
  if (puzzle.values[0] % step != 0 || *puzzle.sum % step == 0) return std::nullopt;
  return unsolvable_because(
      step == 2 ? "parity" : "remainder",
      fmt::format("Every value is a multiple of {}, and so is the total of any line. But each line "
                  "must total {}, which is not.",
                  step, *puzzle.sum));
}

}  // namespace

std::optional<Result> refute(const board::Figure& figure, const MagicPuzzle& puzzle,
                             const search::Limits& limits) {
  if (auto result = refute_by_arithmetic(figure, puzzle)) return result;
  const std::optional<int> order = figure.hexagon_order;
  const auto by_distance = [&] {
    return refute_by_distance(*order, *puzzle.sum, PrefixSums(puzzle.values), limits);
  };
  if (order && !has_givens(puzzle)) return by_distance();
  Remainder remainder{figure};
  if (auto result = refute_by_givens(puzzle, remainder)) return result;
  if (auto result = refute_by_relation(puzzle, remainder)) return result;
  // A well-filled grid has a bound of its own that is as strong, and takes less time.
  if (order && 2 * remainder.unused.size() > puzzle.values.size()) {
    if (auto result = by_distance()) return result;
  }
  return refute_by_weights(remainder, limits);
}

}  // namespace sixfold::magic
