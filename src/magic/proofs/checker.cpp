#include "magic/proofs/checker.hpp"

#include <algorithm>
#include <map>
#include <numeric>
#include <utility>

namespace sixfold::magic {
namespace {

__extension__ using Exact = __int128;

Exact common_divisor(Exact one, Exact other) {
  while (other != 0) one = std::exchange(other, one % other);
  return one < 0 ? -one : one;
}

// Weight times value, over the open cells, totals `right` and `open_sums` times an unknown sum.
struct Claim {
  std::map<Exact, std::int64_t> cells;  // how many have each weight
  std::int64_t cell_count = 0;
  std::vector<Value> values;  // that they may take, rising
  Exact right = 0;
  Exact open_sums = 0;
};

// The rows total the sum so many times, and consecutive values total 0 + 1 + ... and a multiple of
// their number.
bool no_consecutive_values_fit(const board::Figure& figure, Value sum) {
  const Exact cells = figure.cell_count;
  return (Exact{sum} * std::ssize(figure.row_lengths) - cells * (cells - 1) / 2) % cells != 0;
}

// Nothing if a given is repeated, or no value.
std::optional<std::vector<Value>> values_left(const MagicPuzzle& puzzle) {
  std::vector<Value> given;
  for (const std::optional<Value>& value : puzzle.givens) {
    if (value) given.push_back(*value);
  }
  std::sort(given.begin(), given.end());
  std::vector<Value> left;
  std::set_difference(puzzle.values.begin(), puzzle.values.end(), given.begin(), given.end(),
                      std::back_inserter(left));
  if (left.size() + given.size() != puzzle.values.size()) return std::nullopt;
  return left;
}

std::optional<Value> known_sum(const board::Figure& figure, const MagicPuzzle& puzzle) {
  if (puzzle.sum) return puzzle.sum;
  for (int line = 0; line < figure.lines().size(); ++line) {
    bool is_full = figure.is_common(line);
    Value total = 0;
    for (const int cell : figure.lines()[line]) {
      is_full = is_full && puzzle.givens[cell];
      total += puzzle.givens[cell].value_or(0);
    }
    if (is_full) return total;
  }
  return std::nullopt;
}

// Both sides are multiplied by the number of the sum's parts, to keep them whole.
Claim claim_of(const board::Figure& figure, const MagicPuzzle& puzzle,
               std::span<const std::int64_t> weights, bool uses_givens) {
  Claim claim;
  std::vector<Exact> cell_weights(figure.cell_count);
  for (int line = 0; line < weights.size(); ++line) {
    if (weights[line] == 0) continue;
    const Exact weight = Exact{weights[line]} * figure.sum_parts;
    for (const int cell : figure.lines().at(line)) cell_weights[cell] += weight;
    claim.right += weight * figure.target(line).fixed;
    claim.open_sums += Exact{weights[line]} * figure.target(line).parts;
  }
  if (const std::optional<Value> sum = known_sum(figure, puzzle)) {
    claim.right += std::exchange(claim.open_sums, 0) * *sum;
  }
  for (int cell = 0; cell < figure.cell_count; ++cell) {
    if (uses_givens && puzzle.givens[cell]) {
      claim.right -= cell_weights[cell] * *puzzle.givens[cell];
    } else {
      ++claim.cells[cell_weights[cell]];
      ++claim.cell_count;
    }
  }
  return claim;
}

// Values differ by multiples of one step. If all are used, any one weight can be taken from all.
bool has_wrong_remainder(const Claim& claim) {
  const Exact some_value = claim.values.empty() ? 0 : claim.values.front();
  Value step = 0;
  Exact total = 0;
  for (const Value value : claim.values) {
    if (step != 1) step = std::gcd(step, value - claim.values.front());
    total += value;
  }
  const bool uses_all = claim.cell_count > 0 && claim.cell_count == std::ssize(claim.values);
  const Exact base = uses_all ? claim.cells.begin()->first : 0;
  Exact rest = claim.right - base * total;
  Exact modulus = claim.open_sums;
  for (const auto& [weight, count] : claim.cells) {
    rest -= (weight - base) * count * some_value;
    modulus = common_divisor(modulus, (weight - base) * step);
  }
  return modulus == 0 ? rest != 0 : rest % modulus != 0;
}

// The greatest left side if `values` are the rising ones, and the least if they are the falling.
Exact extreme_total(const Claim& claim, auto values) {
  Exact total = 0;
  std::int64_t taken = 0;
  const std::int64_t left_over = std::ssize(claim.values) - claim.cell_count;
  for (const auto& [weight, count] : claim.cells) {
    for (std::int64_t each = 0; each < count; ++each) {
      total += weight * values[taken++ + (weight > 0 ? left_over : 0)];
    }
  }
  return total;
}

// One cell would have to hold what is no value, or two the same.
bool asks_for_a_wrong_value(Claim claim) {
  claim.cells.erase(0);
  if (claim.cells.empty()) return false;
  const auto [weight, count] = *claim.cells.begin();
  if (count != 1) return false;
  if (claim.cells.size() == 1) {
    return std::none_of(claim.values.begin(), claim.values.end(),
                        [&, times = weight](Value value) { return times * value == claim.right; });
  }
  return claim.right == 0 && claim.cells == decltype(claim.cells){{weight, 1}, {-weight, 1}};
}

bool is_impossible(Claim claim) {
  if (has_wrong_remainder(claim)) return true;
  return claim.open_sums == 0 && (claim.right > extreme_total(claim, claim.values.begin()) ||
                                  claim.right < extreme_total(claim, claim.values.rbegin()) ||
                                  asks_for_a_wrong_value(std::move(claim)));
}

}  // namespace

bool proves_unsolvable(const board::Figure& figure, const MagicPuzzle& puzzle,
                       std::span<const std::int64_t> weights) {
  if (puzzle.values.empty()) return no_consecutive_values_fit(figure, puzzle.sum.value());
  std::optional<std::vector<Value>> left = values_left(puzzle);
  if (!left) return true;
  const auto holds = [&](bool uses_givens, std::vector<Value> values) {
    Claim claim = claim_of(figure, puzzle, weights, uses_givens);
    claim.values = std::move(values);
    return is_impossible(std::move(claim));
  };
  return holds(true, std::move(*left)) || holds(false, puzzle.values);
}

}  // namespace sixfold::magic
