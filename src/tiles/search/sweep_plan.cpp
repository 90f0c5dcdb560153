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
  if (!patterns.complete) return;
  const bool tiny = stock.words == 1 && catalogue.open_cells.size() < kWordBits / 2;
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
    const Patterns::Entry entry = patterns.entries[pattern];
    if (entry.size == 0) continue;
    const bool one_neighbour = std::popcount(entry.open_sides) == catalogue.sides - 1;
    int kinds = 0;
    for (int word = 0; word < stock.words; ++word)
      kinds += std::popcount(patterns.kinds[pattern * stock.words + word]);
    PatternScore& score = pattern_scores[pattern];
    score.surcharge = logarithms[entry.size * kScale / kinds] - logarithms[kScale] +
                      (one_neighbour ? kOneNeighbourSurcharge : 0);
    score.unseen = logarithms[kinds] + score.surcharge;
  }
}

void SweepPlan::index_kinds() {
  const int bits = stock.words * kWordBits;
  kinds_by_flag.resize(bits);
  one_copy.resize(bits * kTurnSlots * stock.words);
  columns.resize(bits * kTurnSlots * kTurnSlots);
  first_stock.resize(stock.words);
  for (int kind = 0; kind < catalogue.kinds.size(); ++kind) {
    const int flag = stock.flags[kind];
    const Word one = Word{1} << (stock.low_bits[kind] % kWordBits);
    kinds_by_flag[flag] = kind;
    first_stock[flag / kWordBits] +=
        (Word{1} << (flag % kWordBits)) + one * (catalogue.kinds[kind].copies - 1);
  }
  for (const int option : catalogue.all_options) {
    const int code = code_of(option);
    for (const int taken : {kind_of(option), catalogue.kinds[kind_of(option)].twin}) {
      if (taken < 0) break;
      const int bit = stock.low_bits[taken];
      one_copy[code * stock.words + bit / kWordBits] += Word{1} << (bit % kWordBits);
    }
    for (int side = 0; side < catalogue.sides; ++side)
      columns[code * kTurnSlots + side] = patterns.column_of(catalogue.demand(option, side));
  }
}

void SweepPlan::set_up_board() {
  first_patterns.assign(slots, Patterns::kAlwaysAlive);
  first_logarithms.assign(slots, kFilled);
  first_weights.assign(slots, kFilled);
  for (const int cell : catalogue.open_cells) {
    const Catalogue::Cell& own = catalogue.cells[cell];
    const Pattern start = first_patterns[own.rank] = patterns.starts[cell];
    first_logarithms[own.rank] = own.touches_given ? pattern_scores[start].unseen : kUntouched;
    first_weights[own.rank] = kFirstWeight;
    for (int side = 0; side < catalogue.sides; ++side) {
      if (!own.is_open(side)) continue;
      const int other = catalogue.graph.across(cell, side).cell;
      first_weights[own.rank] -= kPressureWeight * catalogue.cells[other].fixed_sides;
    }
  }
}

void SweepPlan::list_moves() {
  const int subsets = 1 << catalogue.sides;
  moves.resize(catalogue.open_cells.size() * subsets);
  weight_changes.reserve(moves.size() * stock.words);
  for (const int cell : catalogue.open_cells) {
    Move* row = &moves[catalogue.cells[cell].rank * subsets];
    for (unsigned sides = 0; sides < subsets; ++sides) {
      const unsigned empty_sides = sides & catalogue.cells[cell].open_sides;
      row[sides] = empty_sides == sides ? make_move(cell, sides) : row[empty_sides];
    }
  }
}

SweepPlan::Move SweepPlan::make_move(int cell, unsigned empty_sides) {
  Move move{.weight_changes = static_cast<std::uint32_t>(weight_changes.size()),
            .slot = static_cast<std::uint8_t>(catalogue.cells[cell].rank)};
  move.slots.fill(slots - 1);
  weight_changes.resize(weight_changes.size() + stock.words);
  const auto change = [&](int other) -> std::uint8_t& {
    const int slot = catalogue.cells[other].rank;
    return weight_changes[move.weight_changes + slot / kWordBits].bytes[slot % kWordBits];
  };
  const int faced = catalogue.cells[cell].fixed_sides +
                    std::popcount(catalogue.cells[cell].open_sides & ~empty_sides);
  for (const int side : flanks_first(cell, empty_sides)) {
    if ((empty_sides >> side & 1) == 0) break;
    const auto [other, other_side] = catalogue.graph.across(cell, side);
    move.slots[move.empty] = catalogue.cells[other].rank;
    move.sides[move.empty] = side;
    move.rows[move.empty++] = other_side * patterns.size();
    change(other) += kFilledNeighbourWeight + kPressureWeight * faced;
    for (int onward = 0; onward < catalogue.sides; ++onward) {
      if (!catalogue.cells[other].is_open(onward)) continue;
      change(catalogue.graph.across(other, onward).cell) -= kPressureWeight;
    }
  }
  return move;
}

// The sides of empty neighbours, by how much lies beside them, and then the other sides.
std::array<int, board::kMostSides> SweepPlan::flanks_first(int cell, unsigned empty_sides) const {
  const int sides = catalogue.sides;
  const auto bulk = [&](int side) {
    if (catalogue.graph.across(cell, side).cell == board::kOutside) return 1;
    return (empty_sides >> side & 1) == 0 ? 2 : 0;
  };
  std::array<int, board::kMostSides> order{};
  for (int side = 0; side < board::kMostSides; ++side) {
    order[side] = side;
    if ((empty_sides >> side & 1) == 0) continue;
    order[side] -= kTurnSlots * (1 + bulk((side + 1) % sides) + bulk((side + sides - 1) % sides));
  }
  std::sort(order.begin(), order.end());
  for (int& side : order) side &= kTurnSlots - 1;
  return order;
}

std::unique_ptr<const SweepPlan> make_sweep_plan(const Catalogue& catalogue) {
  if (Stock(catalogue).words > SweepPlan::kMostWords || catalogue.looks.shares_faces())
    return nullptr;
  auto plan = std::make_unique<const SweepPlan>(catalogue);
  return plan->patterns.complete ? std::move(plan) : nullptr;
}

}  // namespace sixfold::tiles
