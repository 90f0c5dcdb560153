#include "tiles/search/sweep_plan.hpp"

#include <algorithm>
#include <bit>

namespace sixfold::tiles {
namespace {

// Scores count in steps of this factor, an eighth of a doubling. The weights were fitted to random
// puzzles of 19 to 91 tiles; they change the time that a search takes, never its result.
constexpr double kScoreStep = 1.0905077326652577;
// Taken off for each label that an empty neighbour already faces.
constexpr int kPressureWeight = 5;
constexpr int kFilledNeighbourWeight = 2;
constexpr int kOneNeighbourSurcharge = 10;
// Above any true logarithm with its surcharge, so that the search grows from what is there.
constexpr int kUntouched = 110;

// A weight must not wrap, nor an empty cell's score reach that of a filled one. In a tiling by
// hexagons, squares or triangles, a cell's empty neighbours face at most 18 labels.
constexpr int kFirstWeight = 18 * kPressureWeight;
static_assert(kFirstWeight + kTurnSlots * kFilledNeighbourWeight + kUntouched < SweepPlan::kFilled);

}  // namespace

SweepPlan::SweepPlan(const Catalogue& catalogue_in)
    : catalogue(catalogue_in), stock(catalogue), patterns(catalogue, stock) {
  if (!patterns.complete()) return;
  const bool tiny = stock.words == 1 && catalogue.open_cells().size() < kWordBits / 2;
  slots = tiny ? kWordBits / 2 : stock.words * kWordBits;
  take_logarithms();
  index_kinds();
  set_up_board();
  list_moves();
}

void SweepPlan::take_logarithms() {
  double bound = 1;
  int steps = 0;
  for (int kinds = 1; kinds < logarithms.size(); ++kinds) {
    for (; bound < kinds; ++steps) bound *= kScoreStep;
    logarithms[kinds] = steps;
  }
  constexpr int kScale = 16;
  pattern_scores.resize(patterns.size());
  for (int pattern = Patterns::kAlwaysAlive + 1; pattern < patterns.size(); ++pattern) {
    const Patterns::Entry entry = patterns.entries()[pattern];
    if (entry.size == 0) continue;
    const bool one_neighbour = std::popcount(entry.open_sides) == catalogue.sides() - 1;
    const int kinds = kinds_fitting(pattern);
    PatternScore& score = pattern_scores[pattern];
    score.surcharge = logarithms[entry.size * kScale / kinds] - logarithms[kScale] +
                      (one_neighbour ? kOneNeighbourSurcharge : 0);
    score.unseen = logarithms[kinds] + score.surcharge;
  }
}

int SweepPlan::kinds_fitting(int pattern) const {
  int kinds = 0;
  for (int word = 0; word < stock.words; ++word) {
    kinds += std::popcount(patterns.kinds()[pattern * stock.words + word]);
  }
  return kinds;
}

void SweepPlan::index_kinds() {
  const int bits = stock.words * kWordBits;
  kinds_by_flag.resize(bits);
  one_copy.resize(bits * kTurnSlots * stock.words);
  columns.resize(bits * kTurnSlots * kTurnSlots);
  first_stock.resize(stock.words);
  for (int kind = 0; kind < catalogue.kinds().size(); ++kind) {
    const int flag = stock.flags[kind];
    const Word one = Word{1} << (stock.low_bits[kind] % kWordBits);
    kinds_by_flag[flag] = kind;
    first_stock[flag / kWordBits] +=
        (Word{1} << (flag % kWordBits)) + one * (catalogue.kinds()[kind].copies - 1);
    for (int turn = 0; turn < catalogue.kinds()[kind].period; ++turn) {
      for (const int taken : {kind, catalogue.kinds()[kind].twin}) {
        if (taken < 0) break;
        const int bit = stock.low_bits[taken];
        one_copy[option_of(flag, turn) * stock.words + bit / kWordBits] += Word{1}
                                                                           << (bit % kWordBits);
      }
      for (int side = 0; side < catalogue.sides(); ++side) {
        columns[option_of(flag, turn) * kTurnSlots + side] =
            patterns.column_of(catalogue.demand(option_of(kind, turn), side));
      }
    }
  }
}

void SweepPlan::set_up_board() {
  first_patterns.assign(slots, Patterns::kAlwaysAlive);
  first_logarithms.assign(slots, kFilled);
  first_weights.assign(slots, kFilled);
  for (const int cell : catalogue.open_cells()) {
    const int slot = catalogue.rank(cell);
    first_patterns[slot] = patterns.start(cell);
    first_logarithms[slot] = kUntouched;
    int weight = kFirstWeight;
    for (int side = 0; side < catalogue.sides(); ++side) {
      const int other = catalogue.graph().across(cell, side).cell;
      if (other == board::kOutside) continue;
      if (catalogue.is_given(other)) {
        first_logarithms[slot] = pattern_scores[patterns.start(cell)].unseen;
      } else {
        weight -= kPressureWeight * fixed_sides(other);
      }
    }
    first_weights[slot] = weight;
  }
}

void SweepPlan::list_moves() {
  const int subsets = 1 << catalogue.sides();
  moves.resize(catalogue.open_cells().size() * subsets);
  weight_changes.reserve(moves.size() * stock.words);
  for (const int cell : catalogue.open_cells()) {
    Move* row = &moves[catalogue.rank(cell) * subsets];
    for (unsigned sides = 0; sides < subsets; ++sides) {
      const unsigned empty_sides = sides & catalogue.open_sides(cell);
      row[sides] = empty_sides == sides ? make_move(cell, sides) : row[empty_sides];
    }
  }
}

SweepPlan::Move SweepPlan::make_move(int cell, unsigned empty_sides) {
  Move move{.weight_changes = static_cast<std::uint32_t>(weight_changes.size()),
            .slot = static_cast<std::uint8_t>(catalogue.rank(cell))};
  move.slots.fill(slots - 1);
  weight_changes.resize(weight_changes.size() + stock.words);
  const auto change = [&](int other) -> std::uint8_t& {
    const int slot = catalogue.rank(other);
    return weight_changes[move.weight_changes + slot / kWordBits].bytes[slot % kWordBits];
  };
  const int faced = fixed_sides(cell) + std::popcount(catalogue.open_sides(cell) & ~empty_sides);
  for (const int side : flanks_first(cell, empty_sides)) {
    if ((empty_sides >> side & 1) == 0) break;
    const auto [other, other_side] = catalogue.graph().across(cell, side);
    move.slots[move.empty] = catalogue.rank(other);
    move.sides[move.empty] = side;
    move.rows[move.empty++] = other_side * patterns.size();
    change(other) += kFilledNeighbourWeight + kPressureWeight * faced;
    for (int onward = 0; onward < catalogue.sides(); ++onward) {
      if ((catalogue.open_sides(other) >> onward & 1) == 0) continue;
      change(catalogue.graph().across(other, onward).cell) -= kPressureWeight;
    }
  }
  return move;
}

// The sides of empty neighbours, by how much lies beside them, and then the other sides.
std::array<int, SweepPlan::kMostSides> SweepPlan::flanks_first(int cell,
                                                               unsigned empty_sides) const {
  const int sides = catalogue.sides();
  const auto bulk = [&](int side) {
    if (catalogue.graph().across(cell, side).cell == board::kOutside) return 1;
    return (empty_sides >> side & 1) == 0 ? 2 : 0;
  };
  std::array<int, kMostSides> order{};
  for (int side = 0; side < kMostSides; ++side) {
    order[side] = side;
    if ((empty_sides >> side & 1) == 0) continue;
    order[side] -= kTurnSlots * (1 + bulk((side + 1) % sides) + bulk((side + sides - 1) % sides));
  }
  std::sort(order.begin(), order.end());
  for (int& side : order) side &= kTurnSlots - 1;
  return order;
}

// The sides that face a placed tile or the border.
int SweepPlan::fixed_sides(int cell) const {
  int fixed = 0;
  for (int side = 0; side < catalogue.sides(); ++side) {
    const int other = catalogue.graph().across(cell, side).cell;
    fixed += other == board::kOutside ? catalogue.has_border() : catalogue.is_given(other);
  }
  return fixed;
}

const SweepPlan* LazySweepPlan::get() const {
  std::call_once(made_, [this] {
    if (Stock(catalogue_).words > SweepPlan::kMostWords || catalogue_.shares_faces()) return;
    auto plan = std::make_unique<const SweepPlan>(catalogue_);
    if (plan->patterns.complete()) plan_ = std::move(plan);
  });
  return plan_.get();
}

}  // namespace sixfold::tiles
