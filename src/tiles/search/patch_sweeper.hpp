// The sweep that follows a PatchPlan. Loops that do not branch on the data take a batch of nodes
// one move down:
//
//   build    apply each try to its node: pay for the filling, and write its digits to their slots
//   look up  find the key of each of a new node's moves
//   price    count the fillings at the head of each move's list that the node can pay for
//   choose   take the move with the least score
//   append   write down its fillings: the next tries
#include <algorithm>
#include <array>
#include <utility>

#include "search/vectors.hpp"
#include "tiles/search/patch_plan.hpp"
#include "tiles/search/pricing.hpp"

HWY_BEFORE_NAMESPACE();
namespace sixfold::tiles::HWY_NAMESPACE {

// Invariant: a level's nodes come from consecutive tries of the level above, from `origin` on. Its
// tries are exactly the fillings of their chosen moves that they can pay for, less barred ones.
template <int Blocks>
class PatchSweeper final : public Sweeper {
 public:
  explicit PatchSweeper(const PatchPlan& plan)
      : Sweeper(plan.catalogue.cell_count - 1), plan_(plan), patches_(plan) {}

 private:
  static constexpr int kBatch = 128;
  static constexpr int kHead = PatchPlan::kHead;
  static constexpr int kSlots = (Blocks + 1) / 2 * 2 * Patch::kBlock;
  static constexpr int kMostOffers = kBatch * Patch::kMostMoves;
  using Left = std::array<Supplies::Counter, PatchPlan::kMostWords>;

  struct Choice {
    const PatchPlan::Move* move;
    const PatchPlan::Filling* fillings;
    Patch* after;
  };
  // Its depth is the cells that were given, and the moves since.
  struct Level : Tries {
    Level() { tries.resize(kBatch * kHead); }

    alignas(64) std::array<std::array<std::uint8_t, kSlots>, kBatch> slots;
    std::array<Left, kBatch> lefts;
    std::array<Choice, kBatch> choices;
  };

  void step_down(int depth) override {
    auto& level = level_at<Level>(depth);
    auto& below = level_at<Level>(depth + 1);
    below.size = std::min(kBatch, level.try_count - level.next);
    below.origin = std::exchange(level.next, level.next + below.size);
    build(level, below);
    list(below);
  }

  void build(const Level& level, Level& below) {
    const simd::CappedTag<std::int8_t, kSlots % 64 == 0 ? 64 : 32> bytes;
    const simd::FixedTag<Supplies::Counter, PatchPlan::kMostWords> counters;
    const auto load = [&](const std::uint8_t* from) {
      return Load(bytes, reinterpret_cast<const std::int8_t*>(from));
    };
    const Try* tries = level.tries.data() + below.origin;
    const std::size_t size = below.size;
    for (std::size_t node = 0; node < size; ++node) {
      const std::size_t parent = node_of(tries[node]);
      const Choice& choice = level.choices[parent];
      const std::uint8_t* all_sources = choice.move->sources.data();
      patches_of_[node] = choice.after;
      const PatchPlan::Filling& filling = choice.fillings[code_of(tries[node])];
      Store(Load(counters, level.lefts[parent].data()) - Load(counters, filling.cost.data()),
            counters, below.lefts[node].data());
      const auto digits = LoadDup128(bytes, reinterpret_cast<const std::int8_t*>(&filling));
#pragma GCC unroll 8
      for (std::size_t at = 0; at < kSlots; at += Lanes(bytes)) {
        const auto sources = load(all_sources + at);
        Store(IfThenElse(sources < Zero(bytes), load(&level.slots[parent][at]),
                         bytes_at(digits, sources)),
              bytes, reinterpret_cast<std::int8_t*>(&below.slots[node][at]));
      }
    }
  }

  void list(Level& level) {
    const std::size_t offers = look_up(level);
    switch (plan_.supplies.words()) {
      case 1:
        price(level, offers, 1);
        break;
      case 2:
        price(level, offers, 2);
        break;
      default:
        price(level, offers, plan_.supplies.words());
    }
    choose(level);
    append(level);
    if (!bars_.empty()) drop_barred(level);
  }

  // An offer is one move of one node. Returns how many there are.
  std::size_t look_up(const Level& level) {
    const simd::CappedTag<std::uint32_t, Patch::kMostMoves> keys;
    const simd::Repartition<std::uint8_t, decltype(keys)> bytes;
    const simd::Repartition<std::uint16_t, decltype(keys)> halves;
    const auto radix = Set(halves, plan_.radix);
    const auto square = Set(keys, plan_.radix * plan_.radix);
    const std::size_t size = level.size;
    std::size_t offers = 0;
    for (std::size_t node = 0; node < size; ++node) {
      const Patch& patch = *patches_of_[node];
      const std::size_t first = std::exchange(offers, offers + patch.move_count);
      first_offers_[node] = first;
#pragma GCC unroll 2
      for (std::size_t move = 0; move < Patch::kMostMoves; move += Lanes(keys)) {
        auto digits = Zero(bytes);
#pragma GCC unroll 8
        for (int block = 0; block < Blocks; ++block) {
          digits |= bytes_at(LoadDup128(bytes, &level.slots[node][block * Patch::kBlock]),
                             Load(bytes, &patch.key_sources[block][move * PatchPlan::kKeyDigits]));
        }
        const auto twos = BitCast(halves, digits);
        const auto fours =
            BitCast(keys, (twos & Set(halves, 0xff)) + simd::ShiftRight<8>(twos) * radix);
        const auto key = (fours & Set(keys, 0xffff)) + simd::ShiftRight<16>(fours) * square;
        StoreU(key + Load(keys, &patch.first_lists[move]), keys, &lists_[first + move]);
        StoreU(Set(keys, node), keys, &owners_[first + move]);
      }
    }
    return offers;
  }

  HWY_INLINE void price(const Level& level, std::size_t offers, int words) {
    const Supplies::Counters tops = plan_.supplies.tops();
    const PatchPlan::List* lists = plan_.lists.data();
    const Supplies::Counter* costs = plan_.costs.data();
#pragma GCC unroll 2
    for (std::size_t offer = 0; offer < offers; ++offer) {
      const PatchPlan::List& list = lists[lists_[offer]];
      const unsigned flags =
          list.head & payable<kHead>(level.lefts[owners_[offer]].data(), tops, words,
                                     costs + std::size_t{list.first} * words, list.size);
      counts_[offer] = hwy::PopCount(flags) + list.surplus;
      paid_[offer] = flags;
    }
  }

  void choose(Level& level) {
    const simd::FixedTag<std::uint16_t, Patch::kMostMoves> scores;
    const PatchPlan::List* lists = plan_.lists.data();
    const PatchPlan::Filling* fillings = plan_.fillings.data();
    const std::size_t size = level.size;
    for (std::size_t node = 0; node < size; ++node) {
      const Patch& patch = *patches_of_[node];
      const auto score =
          LoadU(scores, &counts_[first_offers_[node]]) * Load(scores, patch.weights.data()) +
          Load(scores, patch.ranks.data());
      ranks_[node] = GetLane(MinOfLanes(scores, score)) % Patch::kMostMoves;
    }
    for (std::size_t node = 0; node < size; ++node) {
      Patch& patch = *patches_of_[node];
      const int rank = ranks_[node];
      if (patch.after[rank] == nullptr) [[unlikely]]
        patch.after[rank] = &patches_.after(patch, rank);
      const std::size_t offer = first_offers_[node] + rank;
      const PatchPlan::List& list = lists[lists_[offer]];
      level.choices[node] = {patch.moves[rank], fillings + list.first, patch.after[rank]};
      chosen_[node] = {paid_[offer], list.size};
    }
  }

  void append(Level& level) {
    const std::size_t size = level.size;
    Try* end = level.tries.data();
    for (std::size_t node = 0; node < size; ++node) {
      end = append_flagged<kHead>(chosen_[node].paid, node << 16, end);
      if (chosen_[node].size > kHead) [[unlikely]]
        end = append_beyond_head(level, node, end);
    }
    level.try_count = static_cast<int>(end - level.tries.data());
    level.next = 0;
  }

  // It leaves room for the heads of a whole batch.
  Try* append_beyond_head(Level& level, std::size_t node, Try* end) {
    const int size = chosen_[node].size;
    const std::size_t used = end - level.tries.data();
    if (const std::size_t room = used + size + kBatch * kHead; level.tries.size() < room)
      level.tries.resize(2 * room);
    end = level.tries.data() + used;
    const int words = plan_.supplies.words();
    const Supplies::Counter* costs =
        &plan_.costs[(level.choices[node].fillings - plan_.fillings.data()) * words];
    for (int at = kHead; at < size; at += kHead) {
      const unsigned flags =
          payable<kHead>(level.lefts[node].data(), plan_.supplies.tops(), words, costs + at, size);
      end = append_flagged<kHead>(flags & ((1U << std::min(size - at, kHead)) - 1),
                                  (node << 16) + at, end);
    }
    return end;
  }

  void drop_barred(Level& level) const {
    Try* kept = level.tries.data();
    for (const Try attempt : std::span(level.tries).first(level.try_count)) {
      const Choice& choice = level.choices[node_of(attempt)];
      bool barred = false;
      for (int index = 0; index < choice.move->size; ++index) {
        const int option = choice.fillings[code_of(attempt)].options[index];  // any turn will do
        for (const Position::Bar& bar : bars_)
          barred |= bar.cell == choice.move->cells[index] && holds(bar.options.data(), option);
      }
      if (!barred) *kept++ = attempt;
    }
    level.try_count = static_cast<int>(kept - level.tries.data());
  }

  int load(const Position& position) override {
    auto& level = level_at<Level>(position.depth());
    Supplies::Counters left = plan_.supplies.full();
    level.slots[0].fill(0);
    for (int depth = 0; depth < position.depth(); ++depth) {
      const int cell = position.cell_at_depth(depth);
      plan_.supplies.take(left, cell, position.option_in(cell));
      for (int side = 0; side < PatchPlan::kSides; ++side) {
        const int other = plan_.catalogue.graph.across(cell, side).cell;
        if (other != board::kOutside && position.option_in(other) == kNoOption)
          level.slots[0][plan_.slot(cell, side)] = plan_.digit(position.option_in(cell), side);
      }
    }
    std::copy_n(left.begin(), PatchPlan::kMostWords, level.lefts[0].begin());
    patches_of_[0] = &patches_.of(position);
    level.size = 1;
    list(level);
    return position.depth();
  }

  void append_placed(int depth, Try attempt, std::vector<PlacedOption>& path) override {
    const Choice& choice = level_at<Level>(depth).choices[node_of(attempt)];
    for (int index = 0; index < choice.move->size; ++index) {
      path.push_back({choice.move->cells[index],
                      plan_.option_in(*choice.move, choice.fillings[code_of(attempt)], index)});
    }
  }

  struct Chosen {
    std::uint16_t paid;
    std::uint16_t size;
  };

  const PatchPlan& plan_;
  Patches patches_;
  // Of the level that is being listed: by node, and then by offer.
  std::array<Patch*, kBatch> patches_of_{};
  std::array<std::uint32_t, kBatch> first_offers_{};
  std::array<std::uint32_t, kBatch> ranks_{};
  std::array<Chosen, kBatch> chosen_{};
  std::array<std::uint32_t, kMostOffers> lists_{};
  std::array<std::uint32_t, kMostOffers> owners_{};
  std::array<std::uint16_t, kMostOffers> paid_{};
  std::array<std::uint16_t, kMostOffers> counts_{};
};

inline std::unique_ptr<Sweeper> make_patch_sweeper(const PatchPlan& plan) {
  if (plan.slot_count <= 4 * Patch::kBlock) return std::make_unique<PatchSweeper<4>>(plan);
  return std::make_unique<PatchSweeper<PatchPlan::kMostSlots / Patch::kBlock>>(plan);
}

}  // namespace sixfold::tiles::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
