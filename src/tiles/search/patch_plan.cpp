#include "tiles/search/patch_plan.hpp"

#include <algorithm>
#include <bit>
#include <climits>
#include <map>

#include "tiles/search/cell_orders.hpp"

namespace sixfold::tiles {
namespace {

constexpr int kHexagonSides = PatchPlan::kSides;
constexpr int kPairDigits = PatchPlan::kKeyDigits;
// Two cells that know their sides 0 and 1 touch across these.
constexpr int kSideToSecond = 2;
constexpr int kSideToFirst = 5;
// A cell has at most this many filled neighbours, and then lies in an unfinished row.
constexpr int kInRow = 3;
constexpr int kMostRadix = 20;
constexpr std::size_t kMostPatchFillings = 200'000;
constexpr std::size_t kMostPatches = 20'000;
constexpr int kPatchNodesPerTick = 1;

// Fitted to random puzzles; they change the time that a search takes, never its result. A pair's is
// halved for each end at which its row goes on, since a tile seldom fits there.
constexpr int kPairWeight = 4;
constexpr int kSingleWeight = 7;

// What the empty cells around some filled ones know.
class Surroundings {
 public:
  Surroundings(const Catalogue& catalogue, const PatchPlan::Cells& filled) : catalogue_(catalogue) {
    for (int cell = 0; cell < catalogue.cell_count; ++cell) {
      if (filled[cell]) fill(cell);
    }
  }

  void fill(int cell) {
    counts_[cell] = kFilled;
    for (int side = 0; side < kHexagonSides; ++side) {
      const auto [other, other_side] = catalogue_.graph.across(cell, side);
      if (other == board::kOutside) continue;
      sides_[other] |= 1U << other_side;
      ++counts_[other];
    }
  }

  // How many filled neighbours a cell has, or less than 0 if it is filled; and a bit for each.
  int count(int cell) const { return counts_[cell]; }
  unsigned sides(int cell) const { return sides_[cell]; }
  // The innermost of the cells that have the most.
  int best_cell() const {
    return *std::max_element(catalogue_.open_cells.begin(), catalogue_.open_cells.end(),
                             [&](int left, int right) { return count(left) < count(right); });
  }

 private:
  static constexpr int kFilled = -kHexagonSides - 1;

  const Catalogue& catalogue_;
  std::array<int, PatchPlan::kMostCells> counts_{};
  std::array<std::uint8_t, PatchPlan::kMostCells> sides_{};
};

PatchPlan::Cells filled_cells(const Position& position) {
  PatchPlan::Cells filled;
  for (int depth = 0; depth < position.depth(); ++depth) filled.set(position.cell_at_depth(depth));
  return filled;
}

// Of the lines of cells that run across this side.
int line_number(const Catalogue& catalogue, Axial place, int side) {
  const Axial step = catalogue.shape.directions[side].step;
  return place.q * step.r - place.r * step.q;
}

class PatchBuilder {
 public:
  explicit PatchBuilder(PatchPlan& plan) : plan_(plan), catalogue_(plan.catalogue) {}

  bool build() {
    number_slots();
    number_demands();
    if (plan_.slot_count > PatchPlan::kMostSlots || !is_convex() || plan_.radix > kMostRadix)
      return false;
    plan_.fillings.emplace_back();
    close_list();
    const std::span<const Word> all = catalogue_.first_options(0);
    std::vector<Options> suiting{{all.begin(), all.end()}};
    std::vector<Options> two_sides;
    for (int known = 1; known <= kInRow; ++known) {
      suiting = narrowed(suiting, known - 1);
      if (known == 2) two_sides = suiting;
      plan_.first_lists[known] = plan_.lists.size();
      for (const Options& options : suiting) {
        for_each_in(options, [&](int option) { add_filling({option}); });
        if (!close_list()) return false;
      }
    }
    plan_.first_lists[kPairDigits] = plan_.lists.size();
    for (const Options& seconds : two_sides) {
      for (const Options& firsts : two_sides) {
        add_pairs(firsts, seconds);
        if (!close_list()) return false;
      }
    }
    plan_.costs.resize(plan_.costs.size() + PatchPlan::kHead);
    return true;
  }

 private:
  using Options = std::vector<Word>;

  void number_slots() {
    plan_.slots.resize(catalogue_.cell_count * kHexagonSides);
    for (int side = 0; side < kHexagonSides; ++side) {
      auto& [least, most] = lines_[side] = {INT_MAX, INT_MIN};
      for (const Axial peg : catalogue_.pegs) {
        least = std::min(least, line_number(catalogue_, peg, side));
        most = std::max(most, line_number(catalogue_, peg, side));
      }
      for (int cell = 0; cell < catalogue_.cell_count; ++cell) {
        plan_.slots[cell * kHexagonSides + side] =
            plan_.slot_count + line_number(catalogue_, catalogue_.pegs[cell], side) - least;
      }
      plan_.slot_count += most - least + 1;
    }
  }

  // Whether every neighbour that is missing lies beyond one of the outermost lines.
  bool is_convex() const {
    for (int edge = 0; edge < catalogue_.graph.edges.size(); ++edge) {
      if (catalogue_.graph.edges[edge].cell != board::kOutside) continue;
      const Axial place =
          catalogue_.shape.neighbour(catalogue_.pegs[edge / kHexagonSides], edge % kHexagonSides);
      bool beyond = false;
      for (int side = 0; side < kHexagonSides; ++side)
        beyond |= line_number(catalogue_, place, side) > lines_[side].second;
      if (!beyond) return false;
    }
    return true;
  }

  void number_demands() {
    plan_.digits.resize(catalogue_.labels.demand_count() - Catalogue::kAnything);
    for (const int demand : demands_) plan_.digits[demand - Catalogue::kAnything] = plan_.radix++;
  }

  // The sets by keys that have one more digit, the highest, for this side.
  std::vector<Options> narrowed(const std::vector<Options>& sets, int side) const {
    std::vector<Options> longer;
    for (const int demand : demands_) {
      for (const Options& options : sets)
        catalogue_.narrow(longer.emplace_back(options).data(), side, demand);
    }
    return longer;
  }

  void add_pairs(const Options& firsts, const Options& seconds) {
    for_each_in(firsts, [&](int first) {
      beside_ = seconds;
      catalogue_.narrow(beside_.data(), kSideToFirst, catalogue_.demand(first, kSideToSecond));
      for_each_in(beside_, [&](int second) { add_filling({first, second}); });
    });
  }

  void add_filling(std::initializer_list<int> options) {
    PatchPlan::Filling filling;
    Supplies::Counters left = plan_.supplies.full();
    int index = 0;
    for (const int option : options) {
      if (!plan_.supplies.take(left, 0, option)) return;
      for (int side = 0; side < kHexagonSides; ++side)
        filling.digits[index * kHexagonSides + side] = plan_.digit(option, side);
      filling.options[index++] = option;
    }
    for (int word = 0; word < PatchPlan::kMostWords; ++word)
      filling.cost[word] = plan_.supplies.full()[word] - left[word];
    plan_.fillings.push_back(filling);
  }

  // False if the tables are now too large.
  bool close_list() {
    const std::size_t first = plan_.costs.size() / plan_.supplies.words();
    const int size = static_cast<int>(plan_.fillings.size() - first);
    const int beyond_head = std::max(size - PatchPlan::kHead, 0);
    plan_.lists.push_back({static_cast<std::uint32_t>(first), static_cast<std::uint16_t>(size),
                           static_cast<std::uint8_t>((1U << (size - beyond_head)) - 1),
                           static_cast<std::uint8_t>(std::min((beyond_head + 1) / 2, UINT8_MAX))});
    for (int word = 0; word < plan_.supplies.words(); ++word) {
      for (std::size_t filling = first; filling < first + size; ++filling)
        plan_.costs.push_back(plan_.fillings[filling].cost[word]);
    }
    return size <= UINT16_MAX && plan_.fillings.size() <= kMostPatchFillings;
  }

  PatchPlan& plan_;
  const Catalogue& catalogue_;
  std::array<std::pair<int, int>, kHexagonSides> lines_;        // the least number and the greatest
  std::vector<int> demands_ = catalogue_.demands_across(0, 0);  // by digit; all sides are alike
  Options beside_;
};

}  // namespace

// Taking a cell with the most filled neighbours finishes each row before it starts another.
bool PatchPlan::leads_to(const Position& position) const {
  Surroundings known(catalogue, {});
  for (int depth = 0; depth < position.depth(); ++depth) {
    const int cell = position.cell_at_depth(depth);
    if (known.count(cell) != known.count(known.best_cell())) return false;
    known.fill(cell);
  }
  return true;
}

int PatchPlan::next_cell(const Position& position) const {
  return Surroundings(catalogue, filled_cells(position)).best_cell();
}

std::unique_ptr<const PatchPlan> make_patch_plan(const Catalogue& catalogue) {
  if (catalogue.sides != kHexagonSides || catalogue.cell_count > PatchPlan::kMostCells ||
      catalogue.open_cells.size() < catalogue.cell_count || catalogue.has_border ||
      !catalogue.tiles_turn || catalogue.looks.shares_faces()) {
    return nullptr;
  }
  auto plan = std::make_unique<PatchPlan>(catalogue, grown_order(catalogue), kPatchNodesPerTick);
  if (plan->supplies.words() > PatchPlan::kMostWords || !PatchBuilder(*plan).build())
    return nullptr;
  return plan;
}

Patch& Patches::of(const Position& position) {
  if (patches_.size() > kMostPatches) patches_.clear();
  return with(filled_cells(position));
}

Patch& Patches::after(const Patch& patch, int move) {
  PatchPlan::Cells filled = patch.filled;
  for (int index = 0; index < patch.moves[move]->size; ++index)
    filled.set(patch.moves[move]->cells[index]);
  return with(filled);
}

Patch& Patches::with(const PatchPlan::Cells& filled) {
  const auto [entry, is_new] = patches_.try_emplace(filled);
  Patch& patch = entry->second;
  if (!is_new) return patch;
  const Catalogue& catalogue = plan_.catalogue;
  const Surroundings known(catalogue, filled);
  const int most_known = std::max(known.count(known.best_cell()), 0);
  std::multimap<int, const PatchPlan::Move*> moves;  // by weight
  for (const int cell : catalogue.open_cells) {
    if (known.count(cell) != most_known) continue;
    const unsigned sides = known.sides(cell);
    const int first_side = std::countr_zero(sides & ~(sides << 1 | sides >> (kHexagonSides - 1)));
    // The cell across this side of one in the row, if that is in the row too.
    const auto along = [&](int from, int side) {
      const int next = catalogue.graph.across(from, (first_side + side) % kHexagonSides).cell;
      const bool in_row =
          most_known == 2 && next != board::kOutside && !filled[next] && known.sides(next) == sides;
      return in_row ? next : search::kNoCell;
    };
    const int ends_before = along(cell, kSideToFirst) == search::kNoCell ? 0 : 1;
    if (const int second = along(cell, kSideToSecond); second != search::kNoCell) {
      const int ends = ends_before + (along(second, kSideToSecond) == search::kNoCell ? 0 : 1);
      moves.emplace(kPairWeight >> ends, &move(cell, first_side, kPairDigits));
    } else if (ends_before == 0) {
      moves.emplace(kSingleWeight, &move(cell, first_side, most_known));
    }
  }
  if (moves.empty()) moves.emplace(1, &move(0, 0, 0));

  patch.filled = filled;
  patch.ranks.fill(UINT16_MAX);
  for (Patch::KeyBytes& sources : patch.key_sources) sources.fill(PatchPlan::kNoByte);
  for (const auto& [weight, each] : moves) {
    if (patch.move_count == Patch::kMostMoves) break;
    const int rank = patch.move_count++;
    patch.weights[rank] = weight * Patch::kMostMoves;
    patch.ranks[rank] = rank;
    patch.first_lists[rank] = each->first_list;
    patch.moves[rank] = each;
    for (int digit = 0; digit < PatchPlan::kKeyDigits; ++digit) {
      const int slot = each->key_slots[digit];
      if (slot == PatchPlan::kNoByte) break;
      patch.key_sources[slot / Patch::kBlock][rank * PatchPlan::kKeyDigits + digit] =
          slot % Patch::kBlock;
    }
  }
  return patch;
}

const PatchPlan::Move& Patches::move(int cell, int first_side, int key_digits) {
  const auto [entry, is_new] =
      moves_.try_emplace((key_digits * kHexagonSides + first_side) * PatchPlan::kMostCells + cell);
  PatchPlan::Move& move = entry->second;
  if (!is_new) return move;
  const board::EdgeGraph& graph = plan_.catalogue.graph;
  const bool is_pair = key_digits == kPairDigits;
  move.first_list = plan_.first_lists.at(key_digits);
  move.first_side = first_side;
  move.size = is_pair ? 2 : std::min(key_digits, 1);
  move.cells = {cell, graph.across(cell, (first_side + kSideToSecond) % kHexagonSides).cell};
  move.sources.fill(PatchPlan::kNoByte);
  move.key_slots.fill(PatchPlan::kNoByte);
  for (int index = 0, digit = 0; index < move.size; ++index) {
    for (int side = 0; side < kHexagonSides; ++side) {
      const int real_side = (first_side + side) % kHexagonSides;
      if (side < key_digits / move.size) {
        const board::Edge edge = graph.across(move.cells[index], real_side);
        move.key_slots[digit++] = plan_.slot(edge.cell, edge.side);
      } else if (!is_pair || side != (index == 0 ? kSideToSecond : kSideToFirst)) {
        move.sources[plan_.slot(move.cells[index], real_side)] = index * kHexagonSides + side;
      }
    }
  }
  return move;
}

}  // namespace sixfold::tiles
