// Proofs of impossibility that need no search, and those among them that need no givens either.
#include <fmt/core.h>

#include <stdexcept>

#include "board/hexagonal.hpp"
#include "magic/magic.hpp"
#include "magic/model.hpp"
#include "magic/proofs/checker.hpp"
#include "magic/proofs/refutations.hpp"
#include "magic/proofs/sums.hpp"
#include "magic/sums.hpp"

namespace sixfold::magic {
namespace {

Value modulo(Value number, Value divisor) { return (number % divisor + divisor) % divisor; }

// Only a hexagon can be left without values.
Proof sum_without_values(const MagicPuzzle& puzzle) {
  const Value sum = *puzzle.sum;
  const Value cells = board::hexagon_size(puzzle.order);
  const int rows = 2 * puzzle.order - 1;
  return {
      "divisibility",
      fmt::format("No consecutive values give the sum {}. The {} rows would total {}, but {} "
                  "consecutive values total {} times the middle one, and {} is not a multiple of "
                  "{}.{}",
                  sum, rows, sum * rows, cells, cells, sum * rows, cells,
                  nearest_ranges(puzzle, (sum - modulo(sum, cells)) / cells))};
}

// "The values total 190", and how the lines turn that into a multiple of the sum, unless they are
// rows.
std::string total_text(const board::Figure& figure, const MagicPuzzle& puzzle,
                       const SumEquation& equation) {
  std::string start = fmt::format("The values total {}", total_of(puzzle.values));
  if (!figure.row_lengths.empty()) return start;
  return fmt::format("{}{}, so {} x sum = {}", equation.cover == 0 ? "" : start + ". ",
                     sharing_text(figure, equation), equation.times, equation.total);
}

Proof total_not_shared(const board::Figure& figure, const MagicPuzzle& puzzle,
                       const SumEquation& equation) {
  const Value rows = equation.times;
  std::string text = total_text(figure, puzzle, equation);
  text += figure.row_lengths.empty()
              ? ". But"
              : fmt::format(", which the {} rows cannot share equally:", rows);
  text += fmt::format(" {} is not a multiple of {}.", equation.total, rows);
  if (figure.hexagon_order && is_consecutive(puzzle.values)) {
    const Value middle = puzzle.values[puzzle.values.size() / 2];
    const Value multiple = (middle - modulo(middle, rows)) / rows;
    text += nearest_ranges(puzzle, multiple);
  }
  return {"divisibility", text, equation.weights};
}

Proof sum_mismatch(const board::Figure& figure, const MagicPuzzle& puzzle,
                   const SumEquation& equation) {
  const std::string lines = figure.row_lengths.empty()
                                ? ". Then each line"
                                : fmt::format(", so each of the {} rows", equation.times);
  return {"sum-mismatch",
          fmt::format("{}{} must total {}, not {}.", total_text(figure, puzzle, equation), lines,
                      equation.total / equation.times, *puzzle.sum),
          equation.weights};
}

// All the values leave one remainder, so a line's length decides the remainder of its total.
std::optional<Proof> lengths_disagree(const board::Figure& figure, Value step, Value each) {
  std::optional<int> first;
  for (int line = 0; each != 0 && line < figure.line_count(); ++line) {
    if (!figure.is_common(line)) continue;
    if (!first) first = line;
    const Value one = std::ssize(figure.lines()[*first]);
    const Value other = std::ssize(figure.lines()[line]);
    if (each * (other - one) % step == 0) continue;
    if (step == 2) {
      return Proof{"parity",
                   fmt::format("Every value is odd, so a line of {} cells has an odd total and a "
                               "line of {} cells an even one. They can never be equal.",
                               one % 2 == 1 ? one : other, one % 2 == 1 ? other : one),
                   weights_for(line, first)};
    }
    return Proof{
        "remainder",
        fmt::format(
            "Divided by {}, every value leaves {}. So the total of a line of {} cells leaves "
            "{}, and that of a line of {} cells leaves {}. They can never be equal.",
            step, each, one, each * one % step, other, each * other % step),
        weights_for(line, first)};
  }
  return std::nullopt;
}

std::optional<Proof> total_has_wrong_remainder(const board::Figure& figure, Value sum, Value step,
                                               Value each) {
  for (int line = 0; step > 1 && line < figure.line_count(); ++line) {
    const Value length = each == 0 ? 0 : std::ssize(figure.lines()[line]);
    const Value total = figure.line_total(line, sum);
    if ((total - each * length) % step == 0) continue;
    const std::string text =
        each == 0 ? fmt::format(
                        "Every value is a multiple of {}, and so is the total of any line. "
                        "But {} line must total {}, which is not.",
                        step, figure.is_common(line) ? "each" : "one", total)
                  : fmt::format(
                        "Divided by {}, every value leaves {}, so the total of a line of {} "
                        "cells leaves {}. But one must total {}, which does not.",
                        step, each, length, each * length % step, total);
    return Proof{step == 2 ? "parity" : "remainder", text, weights_for(line)};
  }
  return std::nullopt;
}

std::optional<Proof> parts_not_whole(const board::Figure& figure, Value sum) {
  for (int line = 0; figure.sum_parts > 1 && line < figure.line_count(); ++line) {
    const int parts = figure.target(line).parts;
    if (parts * sum % figure.sum_parts == 0) continue;
    return Proof{
        "divisibility",
        fmt::format("The line {} must total {}/{} of the sum {}, which is no whole number.",
                    line_text(figure, line), parts, figure.sum_parts, sum),
        weights_for(line)};
  }
  return std::nullopt;
}

// From the values and the sum alone.
std::optional<Proof> refute_by_arithmetic(const board::Figure& figure, const MagicPuzzle& puzzle) {
  if (puzzle.values.empty()) return sum_without_values(puzzle);
  if (puzzle.figure == FigureKind::hexagon && puzzle.order == 2) {
    constexpr int kLineOfAAndC = 6;
    return Proof{"equal-cells",
                 "The lines A+B and A+C must have the same total, so B and C would "
                 "hold the same value. That rules out order 2, whatever the values.",
                 weights_for(0, kLineOfAAndC)};
  }
  const Value step = common_step(puzzle.values);
  const Value each = modulo(puzzle.values[0], step);
  if (auto proof = lengths_disagree(figure, step, each)) return proof;
  if (const auto equation = sum_equation(figure, puzzle.values)) {
    if (equation->total % equation->times != 0) return total_not_shared(figure, puzzle, *equation);
    if (puzzle.sum && equation->total / equation->times != *puzzle.sum) {
      return sum_mismatch(figure, puzzle, *equation);
    }
  }
  if (!puzzle.sum) return std::nullopt;
  if (auto proof = parts_not_whole(figure, *puzzle.sum)) return proof;
  return total_has_wrong_remainder(figure, *puzzle.sum, step, each);
}

// Where the sum is open, the first line that the givens fill settles it.
std::optional<Proof> refute_by_full_line(const board::Figure& figure, const MagicPuzzle& puzzle,
                                         const search::Limits& limits) {
  const std::vector<Equation> lines = equations_of(figure, puzzle.givens).lines;
  for (int line = 0; line < lines.size(); ++line) {
    if (!figure.is_common(line) || !lines[line].slots.empty()) continue;
    MagicPuzzle settled = puzzle;
    settled.sum = -lines[line].total;
    std::optional<Proof> proof = find_proof(figure, settled, limits);
    if (!proof) break;
    proof->text = fmt::format("The line {} is full, so the sum is {}. {}", line_text(figure, line),
                              *settled.sum, proof->text);
    return proof;
  }
  return std::nullopt;
}

}  // namespace

LineWeights weights_for(int added, std::optional<int> subtracted) {
  LineWeights weights(std::max(added, subtracted.value_or(0)) + 1);
  weights[added] = 1;
  if (subtracted) weights[*subtracted] = -1;
  return weights;
}

std::optional<Proof> find_proof(const board::Figure& figure, const MagicPuzzle& puzzle,
                                const search::Limits& limits) {
  if (auto proof = refute_by_arithmetic(figure, puzzle)) return proof;
  const bool is_hexagon = figure.hexagon_order && !puzzle.pool;
  const auto by_distance = [&] {
    return refute_by_distance(lines_by_distance(puzzle.order, *puzzle.sum),
                              PrefixSums(puzzle.values), limits);
  };
  if (is_hexagon && !has_givens(puzzle)) return by_distance();
  Remainder remainder{figure, puzzle};
  if (auto proof = refute_by_givens(remainder)) return proof;
  if (has_open_sum(figure, puzzle)) {
    if (auto proof = refute_by_full_line(figure, puzzle, limits)) return proof;
  }
  if (auto proof = refute_by_relation(remainder)) return proof;
  if (!is_hexagon) {
    if (auto proof = refute_by_equal_cells(remainder)) return proof;
    if (auto proof = refute_by_parity(remainder)) return proof;
    if (auto proof = refute_by_quarters(figure, puzzle)) return proof;
  } else if (2 * remainder.unused.size() > puzzle.values.size()) {
    // A well-filled grid has a bound of its own that is as strong, and takes less time.
    if (auto proof = by_distance()) return proof;
  }
  return refute_by_weights(remainder, limits);
}

Result checked(const board::Figure& figure, const MagicPuzzle& puzzle, const Proof& proof) {
  if (!proves_unsolvable(figure, puzzle, proof.weights)) {
    throw std::logic_error("a proof of impossibility does not pass its check: " + proof.text);
  }
  return {.status = Status::unsolvable, .reason = proof.reason, .text = proof.text};
}

std::optional<Result> refute(const board::Figure& figure, const MagicPuzzle& puzzle,
                             const search::Limits& limits) {
  const std::optional<Proof> proof = find_proof(figure, puzzle, limits);
  return proof ? std::optional(checked(figure, puzzle, *proof)) : std::nullopt;
}

}  // namespace sixfold::magic
