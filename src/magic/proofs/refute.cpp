// Proofs of impossibility that need no search, and those among them that need no givens either.
#include <fmt/core.h>

#include <numeric>

#include "board/hexagonal.hpp"
#include "magic/magic.hpp"
#include "magic/model.hpp"
#include "magic/proofs/refutations.hpp"

namespace sixfold::magic {
namespace {

Value remainder_of(Value number, Value divisor) { return (number % divisor + divisor) % divisor; }

std::string range_with_sum(int order, Value sum) {
  const Value first = *first_value(order, sum);
  return fmt::format("{}..{} (sum {})", first, first + board::hexagon_size(order) - 1, sum);
}

// The ranges for this multiple of the number of cells, and for the next.
std::string nearest_ranges(int order, Value lower_sum) {
  return fmt::format("The nearest ranges that pass this test are {} and {}.",
                     range_with_sum(order, lower_sum),
                     range_with_sum(order, lower_sum + board::hexagon_size(order)));
}

Result sum_without_values(int order, Value sum) {
  const Value cells = board::hexagon_size(order);
  const int rows = 2 * order - 1;
  return unsolvable_because(
      "divisibility",
      fmt::format("No consecutive values give the sum {}. The {} rows would total {}, but {} "
                  "consecutive values total {} times the middle one, and {} is not a multiple of "
                  "{}. {}",
                  sum, rows, sum * rows, cells, cells, sum * rows, cells,
                  nearest_ranges(order, sum - remainder_of(sum, cells))));
}

Result total_not_shared(const MagicPuzzle& puzzle, Value total) {
  const int rows = 2 * puzzle.order - 1;
  std::string text = fmt::format(
      "The values total {}, which the {} rows cannot share equally: {} is not a multiple of {}.",
      total, rows, total, rows);
  if (is_consecutive(puzzle.values)) {
    const Value middle = puzzle.values[puzzle.values.size() / 2];
    const Value multiple = (middle - remainder_of(middle, rows)) / rows;
    text += ' ' + nearest_ranges(puzzle.order, multiple * board::hexagon_size(puzzle.order));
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

Result sum_not_a_multiple(Value step, Value sum) {
  return unsolvable_because(
      step == 2 ? "parity" : "remainder",
      fmt::format("Every value is a multiple of {}, and so is the total of any line. But each line "
                  "must total {}, which is not.",
                  step, sum));
}

}  // namespace

std::optional<Result> refute_by_arithmetic(const MagicPuzzle& puzzle) {
  if (puzzle.values.empty()) return sum_without_values(puzzle.order, *puzzle.sum);
  const Value total = std::accumulate(puzzle.values.begin(), puzzle.values.end(), Value{0});
  const int rows = 2 * puzzle.order - 1;
  if (puzzle.order == 2) {
    return unsolvable_because("equal-cells",
                              "The lines A+B and A+C must have the same total, so B and C would "
                              "hold the same value. That rules out order 2, whatever the values.");
  }
  const Value step = std::max<Value>(common_step(puzzle.values), 1);
  const Value each = remainder_of(puzzle.values[0], step);
  if (each != 0) return lengths_disagree(puzzle.order, step, each);
  if (total % rows != 0) return total_not_shared(puzzle, total);
  if (total / rows != puzzle.sum) {
    return unsolvable_because(
        "sum-mismatch",
        fmt::format("The values total {}, so each of the {} rows must total {}, not "
                    "{}.",
                    total, rows, total / rows, *puzzle.sum));
  }
  if (*puzzle.sum % step != 0) return sum_not_a_multiple(step, *puzzle.sum);
  return std::nullopt;
}

std::optional<Result> refute(const MagicPuzzle& puzzle) {
  if (auto result = refute_by_arithmetic(puzzle)) return result;
  const auto by_distance = [&] {
    return refute_by_distance(puzzle.order, *puzzle.sum, ValuePool(puzzle.values));
  };
  if (!has_givens(puzzle)) return by_distance();
  Remainder remainder;
  if (auto result = refute_by_givens(puzzle, remainder)) return result;
  if (auto result = refute_by_relation(puzzle, remainder)) return result;
  // A well-filled grid has a bound of its own that is as strong, and takes less time.
  if (2 * remainder.unused.size() > puzzle.values.size()) {
    if (auto result = by_distance()) return result;
  }
  return refute_by_weights(puzzle, remainder);
}

}  // namespace sixfold::magic
