// The weighted-line bound, applied to a puzzle and put in words.
#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>
#include <map>

#include "magic/algebra/relations.hpp"
#include "magic/proofs/refutations.hpp"
#include "magic/proofs/weighted_bound.hpp"
#include "text/words.hpp"

namespace sixfold::magic {
namespace {

// With more empty cells than this, only the bound for the empty grid is tried.
constexpr std::size_t kMostCellsWeighedSingly = 200'000;

std::string distance_weights_text(const std::vector<int>& weights) {
  std::vector<std::string> runs;
  for (std::size_t first = 0, last = 0; first < weights.size(); first = ++last) {
    while (last + 1 < weights.size() && weights[last + 1] == weights[first]) ++last;
    const std::string span = first == last ? fmt::format("distance {}", first)
                                           : fmt::format("distances {}..{}", first, last);
    runs.push_back(fmt::format("{} at {}", weights[first], span));
  }
  return fmt::format("Weigh each line by its distance from the centre: {}.", text::listed(runs));
}

std::string line_weights_text(const std::vector<int>& weights,
                              const std::vector<board::Line>& lines) {
  std::map<int, std::vector<std::string>, std::greater<>> names;
  for (int line = 0; line < weights.size(); ++line) {
    if (weights[line] != 0) names[weights[line]].push_back(line_text(lines[line]));
  }
  std::string all = "Weigh the lines: ";
  for (const auto& [weight, named] : names) {
    all += fmt::format("{} for {}; ", weight, text::listed(named));
  }
  return all + "0 for the others.";
}

Result out_of_balance(const std::string& weights_text, const WeightedProof& proof, bool givens) {
  const bool short_of = proof.needed > proof.most;
  return unsolvable_because(
      "weighted-bound",
      fmt::format("{} Let each cell weigh what its three lines do together. By the lines' sums, "
                  "weight times value must total {} over {}. But even with the {} {}values in the "
                  "heaviest cells, it totals {} {}.",
                  weights_text, proof.needed, givens ? "the empty cells" : "all cells",
                  short_of ? "greatest" : "least", givens ? "unused " : "",
                  short_of ? "only" : "as much as", short_of ? proof.most : proof.least));
}

// A kind for each line, which come in three directions.
Weighing weighing_by_line(const MagicPuzzle& puzzle, const Remainder& remainder) {
  const int rows = 2 * puzzle.order - 1;
  Weighing weighing{.cells = std::vector<CellKind>(remainder.unused.size()),
                    .missing = remainder.missing,
                    .kinds_per_cover = rows};
  std::vector<int> place(puzzle.givens.size());
  for (int cell = 0, empty = 0; cell < place.size(); ++cell) {
    if (!puzzle.givens[cell]) place[cell] = empty++;
  }
  for (int line = 0; line < remainder.lines.size(); ++line) {
    for (const int cell : remainder.lines[line]) {
      if (!puzzle.givens[cell]) weighing.cells[place[cell]].lines[line / rows] = line;
    }
  }
  return weighing;
}

Weighing merged_by_distance(Weighing weighing, int order) {
  const auto distance = [order](int line) { return std::abs(line % (2 * order - 1) - order + 1); };
  std::vector<Value> missing(order);
  for (int line = 0; line < weighing.missing.size(); ++line) {
    missing[distance(line)] += weighing.missing[line];
  }
  for (CellKind& cell : weighing.cells) {
    for (int& line : cell.lines) line = distance(line);
  }
  return {.cells = std::move(weighing.cells), .missing = missing, .kinds_per_cover = order};
}

}  // namespace

std::optional<Result> refute_by_distance(int order, Value sum, const ValuePool& values) {
  const auto proof = find_weighted_proof(weighing_by_distance(order, sum), values);
  if (!proof) return std::nullopt;
  return out_of_balance(distance_weights_text(proof->weights), *proof, false);
}

std::optional<Result> refute_by_weights(const MagicPuzzle& puzzle, const Remainder& remainder) {
  if (remainder.unused.size() > kMostCellsWeighedSingly) return std::nullopt;
  const ValuePool pool(remainder.unused);
  const Weighing weighing = weighing_by_line(puzzle, remainder);
  const auto proof = find_weighted_proof(weighing, pool);
  if (!proof) return std::nullopt;

  // Weights by distance are told in fewer words, unless the others are very few.
  const auto named =
      std::ssize(proof->weights) - std::count(proof->weights.begin(), proof->weights.end(), 0);
  if (named > puzzle.order) {
    if (const auto plain = find_weighted_proof(merged_by_distance(weighing, puzzle.order), pool)) {
      return out_of_balance(distance_weights_text(plain->weights), *plain, true);
    }
  }
  return out_of_balance(line_weights_text(proof->weights, remainder.lines), *proof, true);
}

}  // namespace sixfold::magic
