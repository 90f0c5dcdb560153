// The weighted-line bound, applied to a puzzle and put in words.
#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>
#include <map>

#include "magic/model.hpp"
#include "magic/proofs/refutations.hpp"
#include "text/words.hpp"

namespace sixfold::magic {
namespace {

// With more empty cells than this, only the bound for the empty grid is tried.
constexpr std::size_t kMostCellsWeighedSingly = 200'000;

int distance_of(int line, int order) { return std::abs(line % (2 * order - 1) - order + 1); }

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

Proof out_of_balance(const std::string& weights_text, LineWeights weights,
                     const WeightedProof& proof, bool hexagon, bool givens) {
  const bool short_of = proof.needed > proof.most;
  const Wide nearest = short_of ? proof.most : proof.least;
  return {
      "weighted-bound",
      fmt::format("{} Let each cell weigh what its {}lines do together. By the lines' sums, "
                  "weight times value must total {} over {}. But even with the {} {}values in the "
                  "heaviest cells, it totals {} {}.",
                  weights_text, hexagon ? "three " : "", proof.needed,
                  givens ? "the empty cells" : "all cells", short_of ? "greatest" : "least",
                  givens ? "unused " : "", short_of ? "only" : "as much as", nearest),
      std::move(weights), proof.needed - nearest};
}

Proof lines_out_of_balance(const Remainder& remainder, const WeightedProof& proof, bool hexagon) {
  const LineWeights weights(proof.weights.begin(), proof.weights.end());
  std::map<std::int64_t, std::vector<std::string>, std::greater<>> names;
  for (int line = 0; line < weights.size(); ++line) {
    if (weights[line] != 0) names[weights[line]].push_back(line_text(remainder.figure, line));
  }
  std::string all = "Weigh the lines: ";
  for (const auto& [weight, named] : names) {
    all += fmt::format("{} for {}; ", weight, text::listed(named));
  }
  return out_of_balance(all + "0 for the others.", weights, proof, hexagon,
                        has_givens(remainder.puzzle));
}

// For a hexagon: adds up the lines at each distance from the centre.
WeightedLines merged_by_distance(const WeightedLines& system, int order) {
  WeightedLines merged{std::vector<Equation>(order), system.cell_counts, {{"Distance", order, 1}}};
  for (int line = 0; line < system.lines.size(); ++line) {
    const Equation& part = system.lines[line];
    Equation& whole = merged.lines[distance_of(line, order)];
    whole.total += part.total;
    whole.slots.insert(whole.slots.end(), part.slots.begin(), part.slots.end());
  }
  return merged;
}

// Lines that cover the cells evenly fix the total of the values that are taken from a pool.
std::optional<Proof> total_out_of_reach(const Remainder& remainder, const PrefixSums& unused) {
  const board::LineGroup& group = remainder.figure.line_groups.front();
  if (group.cover == 0) return std::nullopt;
  const int slots = remainder.equations.slot_count();
  WeightedProof proof{.weights = std::vector(group.count, 1),
                      .least = Wide{group.cover} * unused.total(0, slots),
                      .most = Wide{group.cover} * unused.total(unused.size() - slots, slots)};
  for (int line = 0; line < group.count; ++line)
    proof.needed += remainder.equations.lines[line].total;
  if (proof.least <= proof.needed && proof.needed <= proof.most) return std::nullopt;
  return lines_out_of_balance(remainder, proof, false);
}

}  // namespace

std::optional<Proof> refute_by_distance(const WeightedLines& system, const PrefixSums& values,
                                        const search::Limits& limits, bool givens) {
  const auto proof = find_weighted_proof(system, values, limits);
  if (!proof) return std::nullopt;
  const int order = static_cast<int>(system.lines.size());
  LineWeights all(3 * (2 * order - 1));
  for (int line = 0; line < all.size(); ++line)
    all[line] = proof->weights[distance_of(line, order)];
  return out_of_balance(distance_weights_text(proof->weights), all, *proof, true, givens);
}

std::optional<Proof> refute_by_weights(const Remainder& remainder, const search::Limits& limits) {
  const MagicPuzzle& puzzle = remainder.puzzle;
  if (remainder.unused.size() > kMostCellsWeighedSingly) return std::nullopt;
  const PrefixSums unused(remainder.unused);
  const int slots = remainder.equations.slot_count();
  if (slots == 0) return std::nullopt;
  WeightedLines system{remainder.equations.lines, std::vector(slots, 1),
                       remainder.figure.line_groups};
  if (puzzle.pool) {
    if (puzzle.sum) {
      if (auto proof = total_out_of_reach(remainder, unused)) return proof;
    }
    // The values that are left over go to cells on no line, which no group of lines covers.
    system.left_over = static_cast<int>(unused.size()) - slots;
    system.cell_counts.push_back(system.left_over);
    system.groups.clear();
  }
  const auto proof = find_weighted_proof(system, unused, limits);
  if (!proof) return std::nullopt;

  // Weights by distance are told in fewer words, unless the others are very few.
  const std::optional<int> order = remainder.figure.hexagon_order;
  const auto named =
      std::ssize(proof->weights) - std::count(proof->weights.begin(), proof->weights.end(), 0);
  if (order && !puzzle.pool && named > *order) {
    const WeightedLines merged = merged_by_distance(system, *order);
    if (auto plain = refute_by_distance(merged, unused, limits, true)) return plain;
  }
  return lines_out_of_balance(remainder, *proof, order.has_value());
}

}  // namespace sixfold::magic
