// The sweep that follows a SweepPlan, and so chooses a cell at each node. One node at a time, a
// search this light spends most of its time on mispredicted branches and on waiting for look-ups.
// So each depth holds a batch of nodes, and loops without branches on the data take a batch one
// depth down:
//
//   filter   keep the tries that leave the cell's two flanks a kind in stock
//   build    make a board for each
//   list     choose each board's next cell, and write down the options in stock: the next tries
//
// A loop writes each result whether or not it is wanted, and moves on only past those that are.
#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <numeric>
#include <vector>

#include "search/lane_operations.hpp"
#include "tiles/search/sweeper.hpp"

HWY_BEFORE_NAMESPACE();
namespace sixfold::tiles::HWY_NAMESPACE {

namespace simd = hwy::HWY_NAMESPACE;
using search::HWY_NAMESPACE::bits_of;
using search::HWY_NAMESPACE::bytes_at;

// Invariant: a level's tries before `next` have been filtered, and the survivors of the latest
// filtering are the nodes of the level below.
template <int Slots>
class ChoosingSweeper final : public Sweeper {
 public:
  explicit ChoosingSweeper(const SweepPlan& plan)
      : Sweeper(static_cast<int>(plan.catalogue.open_cells.size()) - 1), plan_(plan) {}

 private:
  static constexpr int kBatch = Slots <= kWordBits ? 128 : 64;
  static constexpr int kWords = (Slots + kWordBits - 1) / kWordBits;
  static constexpr int kFlanks = SweepPlan::kFlanks;
  using Flags = std::array<Word, kWords>;

  struct alignas(64) Board {
    std::array<Pattern, Slots> patterns;
    std::array<std::uint8_t, Slots> logarithms;
    std::array<std::uint8_t, Slots> weights;
  };
  struct Node {
    Flags stock;
    // How it came about.
    const Try* origin;
    std::array<Pattern, 2 * kFlanks - 1> flank_patterns;  // spaced, or compilers pack them slowly
    // How it goes on.
    std::array<std::uint8_t, kFlanks> flank_sides;
    const SweepPlan::Move* move;
    std::array<const Pattern*, kFlanks> flank_transitions;
  };
  // Its depth is the number of cells filled.
  struct Level : Tries {
    std::array<Board, kBatch> boards;
    std::array<Node, kBatch> nodes;
    bool only_flanks = false;  // no chosen cell has other empty neighbours
  };

  // Takes tries from `next` on, until they end or the level below is full of their nodes.
  void step_down(int depth) override {
    auto& level = level_at<Level>(depth);
    auto& below = level_at<Level>(depth + 1);
    filter(level, below);
    if (level.only_flanks) {
      build<kFlanks>(level, below);
    } else {
      build<kUsualNeighbours>(level, below);
    }
    list(below);
  }

  using Bytes = simd::CappedTag<std::uint8_t, Slots>;
  alignas(64) static constexpr auto kSlotNumbers = [] {
    std::array<std::uint8_t, Slots> numbers{};
    std::iota(numbers.begin(), numbers.end(), 0);
    return numbers;
  }();

  // Few cells are chosen while they have more empty neighbours than this.
  static constexpr int kUsualNeighbours = 4;

  // Local copies: after any store of a byte, the compiler would read the plan again.
  struct Tables {
    explicit Tables(const SweepPlan& plan)
        : entries(plan.patterns.entries.data()),
          transitions(plan.patterns.transitions.data()),
          width(plan.patterns.columns),
          kinds(plan.patterns.kinds.data()),
          moves(plan.moves.data()),
          columns(plan.columns.data()),
          sides(plan.catalogue.sides) {}

    const Pattern* transitions_of(const Board& board, const SweepPlan::Move& move,
                                  int index) const {
      return transitions + (move.rows[index] + board.patterns[move.slots[index]]) * width;
    }

    const Patterns::Entry* entries;
    const Pattern* transitions;
    std::size_t width;
    const Word* kinds;
    const SweepPlan::Move* moves;
    const std::uint8_t* columns;
    int sides;
  };

  static const SweepPlan::Move& aim(const Tables& tables, Node& node, const Board& board,
                                    std::size_t slot) {
    const std::size_t open_sides = tables.entries[board.patterns[slot]].open_sides;
    const SweepPlan::Move& move = tables.moves[(slot << tables.sides) + open_sides];
#pragma GCC unroll 2
    for (int flank = 0; flank < kFlanks; ++flank) {
      node.flank_sides[flank] = move.sides[flank];
      node.flank_transitions[flank] = tables.transitions_of(board, move, flank);
    }
    node.move = &move;
    return move;
  }

  void filter(Level& level, Level& below) const {
    const Tables tables(plan_);
    const Word* one_copy = plan_.one_copy.data();
    const Try* attempt = level.tries.data() + level.next;
    const Try* const end = level.tries.data() + level.try_count;
    Node* child = below.nodes.data();
    for (; attempt != end && child != below.nodes.data() + kBatch; ++attempt) {
      const std::size_t code = code_of(*attempt);
      const Node& node = level.nodes[node_of(*attempt)];
      const std::uint8_t* columns = tables.columns + code * kTurnSlots;
      Flags stock;
#pragma GCC unroll 4
      for (int word = 0; word < kWords; ++word) {
        child->stock[word] = stock[word] = node.stock[word] - one_copy[code * kWords + word];
      }
      child->origin = attempt;
      Word least = ~Word{0};
#pragma GCC unroll 2
      for (int flank = 0; flank < kFlanks; ++flank) {
        const std::size_t pattern = node.flank_transitions[flank][columns[node.flank_sides[flank]]];
        child->flank_patterns[2 * flank] = static_cast<Pattern>(pattern);
        Word fitting = 0;
#pragma GCC unroll 4
        for (int word = 0; word < kWords; ++word) {
          fitting |= tables.kinds[pattern * kWords + word] & stock[word];
        }
        least = std::min(least, fitting);
      }
      child += least != 0;
    }
    level.next = static_cast<int>(attempt - level.tries.data());
    below.size = child - below.nodes.data();
  }

  // The neighbours between the flanks seldom face more than this one label, so their kinds are
  // not counted. One that has nothing left is chosen soon, and has no tries.
  template <int Neighbours>
  void build(const Level& level, Level& below) const {
    const Tables tables(plan_);
    const SweepPlan::PatternScore* scores = plan_.pattern_scores.data();
    const std::uint8_t* logarithms = plan_.logarithms.data();
    const SweepPlan::WeightLine* weight_changes = plan_.weight_changes.data();
    const Node* const end = below.nodes.data() + below.size;
    Board* board = below.boards.data();
    for (const Node* child = below.nodes.data(); child != end; ++child, ++board) {
      const Board& parent = level.boards[node_of(*child->origin)];
      const SweepPlan::Move& move = *level.nodes[node_of(*child->origin)].move;
      const std::uint8_t* columns =
          tables.columns + code_of(*child->origin) * std::size_t{kTurnSlots};
      copy_board(*board, parent, weight_changes[move.weight_changes].bytes.data());
      board->logarithms[move.slot] = SweepPlan::kFilled;
#pragma GCC unroll 2
      for (int flank = 0; flank < kFlanks; ++flank) {
        const std::size_t slot = move.slots[flank];
        const std::size_t pattern = child->flank_patterns[2 * flank];
        std::size_t fitting = 0;
#pragma GCC unroll 4
        for (int word = 0; word < kWords; ++word) {
          fitting += hwy::PopCount(tables.kinds[pattern * kWords + word] & child->stock[word]);
        }
        board->patterns[slot] = static_cast<Pattern>(pattern);
        board->logarithms[slot] = logarithms[fitting] + scores[pattern].surcharge;
      }
      const auto tell = [&](int index) {
        const std::size_t slot = move.slots[index];
        const Pattern pattern =
            tables.transitions_of(parent, move, index)[columns[move.sides[index]]];
        board->patterns[slot] = pattern;
        board->logarithms[slot] = scores[pattern].unseen;
      };
      if constexpr (Neighbours > kFlanks) {
#pragma GCC unroll 2
        for (int index = kFlanks; index < Neighbours; ++index) tell(index);
        if (move.empty <= Neighbours) [[likely]]
          continue;
#pragma GCC unroll 1
        for (int index = Neighbours; index < move.empty; ++index) tell(index);
      }
    }
  }

  void list(Level& level) const {
    const Tables tables(plan_);
    const std::size_t size = level.size;
    // Choosing has a loop of its own, to keep each loop's chain of look-ups short.
    std::array<std::uint32_t, kBatch> slots;
    for (std::size_t index = 0; index < size; ++index) {
      slots[index] = least_score(level.boards[index]);
    }
    std::array<const Patterns::Entry*, kBatch> entries;
    std::size_t room = Patterns::kListStep;
    int most_empty = 0;
    for (std::size_t index = 0; index < size; ++index) {
      const Board& board = level.boards[index];
      entries[index] = &tables.entries[board.patterns[slots[index]]];
      room += entries[index]->size;
      most_empty =
          std::max<int>(most_empty, aim(tables, level.nodes[index], board, slots[index]).empty);
    }
    if (level.tries.size() < room) level.tries.resize(2 * room);

    const Code* codes = plan_.patterns.codes.data();
    Try* end = level.tries.data();
    for (std::size_t index = 0; index < size; ++index) {
      end = keep_usable(codes + entries[index]->first, entries[index]->size, allowed_[slots[index]],
                        level.nodes[index].stock, static_cast<Try>(index << 16), end);
    }
    level.try_count = static_cast<int>(end - level.tries.data());
    level.next = 0;
    level.only_flanks = most_empty <= kFlanks;
  }

  static void copy_board(Board& to, const Board& from, const std::uint8_t* weight_changes) {
    const Bytes bytes;
    auto* target = reinterpret_cast<std::uint8_t*>(&to);
    const auto* source = reinterpret_cast<const std::uint8_t*>(&from);
#pragma GCC unroll 32
    for (std::size_t at = 0; at < offsetof(Board, weights); at += Lanes(bytes)) {
      Store(Load(bytes, source + at), bytes, target + at);
    }
#pragma GCC unroll 8
    for (std::size_t at = 0; at < Slots; at += Lanes(bytes)) {
      Store(Load(bytes, &from.weights[at]) + Load(bytes, weight_changes + at), bytes,
            &to.weights[at]);
    }
  }

  // The first slot with the least score, which stops at 255.
  static std::size_t least_score(const Board& board) {
    const Bytes bytes;
    const simd::RepartitionToWide<Bytes> pairs;
    auto least = Set(pairs, UINT16_MAX);
#pragma GCC unroll 8
    for (std::size_t at = 0; at < Slots; at += Lanes(bytes)) {
      const auto slots = Load(bytes, &kSlotNumbers[at]);
      const auto scores =
          SaturatedAdd(Load(bytes, &board.logarithms[at]), Load(bytes, &board.weights[at]));
      least = Min(least, Min(ZipLower(pairs, slots, scores), ZipUpper(pairs, slots, scores)));
    }
    return GetLane(MinOfLanes(pairs, least)) & UINT8_MAX;
  }

  // Appends `tag | code` for each code of a list whose kind has both flags. It may write up to
  // Patterns::kListStep values past the end that it returns.
  static Try* keep_usable(const Code* list, int size, const Flags& allowed, const Flags& stock,
                          Try tag, Try* end) {
    const simd::FixedTag<Code, Patterns::kListStep> codes;
    const simd::Repartition<std::uint8_t, decltype(codes)> bytes;
    const simd::CappedTag<Word, kWords == 1 ? 1 : 2> words;
    const auto usable = [&](int word, auto index) {
      const auto both = LoadU(words, &allowed[word]) & LoadU(words, &stock[word]);
      return bytes_at(both, index);
    };
    alignas(16) static constexpr std::array<std::uint8_t, 16> kBits{1, 2, 4, 8, 16, 32, 64, 128};
    do {
      const auto code = LoadU(codes, list);
      // A code is a byte of the flags, a bit of that byte and a turn, three bits each.
      auto byte = usable(0, simd::ShiftRight<6>(code) & Set(codes, 15));
      if constexpr (kWords > 2) {
        byte = IfThenElse(TestBit(code, Set(codes, 16 << 6)),
                          usable(2, simd::ShiftRight<6>(code) & Set(codes, 15)), byte);
      }
      const auto bit = bytes_at(Load(bytes, kBits.data()),
                                (simd::ShiftRight<3>(code) & Set(codes, 7)) | Set(codes, 8 << 8));
      const unsigned kept =
          bits_of(codes, TestBit(byte, bit)) & ((1U << std::min(size, Patterns::kListStep)) - 1);
      const auto lanes = PromoteTo(codes, LoadU(simd::Rebind<std::uint8_t, decltype(codes)>(),
                                                search::kSetBits[kept].data()));
      const auto first = bytes_at(code, lanes * Set(codes, 0x202) + Set(codes, 0x100));
      const auto tags = Set(codes, static_cast<Code>(tag >> 16));
      const simd::Repartition<Try, decltype(codes)> tries;
      StoreU(ZipLower(tries, first, tags), tries, end);
      StoreU(ZipUpper(tries, first, tags), tries, end + Lanes(tries));
      end += hwy::PopCount(kept);
      list += Patterns::kListStep;
      size -= Patterns::kListStep;
    } while (size > 0);
    return end;
  }

  // Replays the position, so that the scores are those that a sweep through it would have had.
  int load(const Position& position) override {
    restrict_orbit();
    const int top = position.depth();
    auto& empty = level_at<Level>(top);
    std::copy_n(plan_.first_stock.begin(), kWords, empty.nodes[0].stock.begin());
    std::copy_n(plan_.first_patterns.begin(), Slots, empty.boards[0].patterns.begin());
    std::copy_n(plan_.first_logarithms.begin(), Slots, empty.boards[0].logarithms.begin());
    std::copy_n(plan_.first_weights.begin(), Slots, empty.boards[0].weights.begin());
    empty.size = 1;
    for (int depth = 0; depth < top; ++depth) {
      const int cell = position.cell_at_depth(depth);
      auto& level = level_at<Level>(top);
      aim(Tables(plan_), level.nodes[0], level.boards[0], plan_.catalogue.cells[cell].rank);
      level.tries.resize(std::max<std::size_t>(1, level.tries.size()));
      level.tries[0] = plan_.code_of(position.option_in(cell));
      level.try_count = 1;
      level.next = 0;
      level.only_flanks = false;
      step_down(top);
      std::swap(levels_[top], levels_[top + 1]);
      if (levels_[top]->size == 0) return kDeadEnd;
    }
    return top;
  }

  void restrict_orbit() {
    for (Flags& flags : allowed_) flags.fill(~Word{0});
    for (const Position::Bar& bar : bars_) {
      Flags& flags = allowed_[plan_.catalogue.cells[bar.cell].rank];
      for_each_in(bar.options, [&](int option) {
        const int flag = plan_.stock.flags[kind_of(option)];
        flags[flag / kWordBits] &= ~(Word{1} << (flag % kWordBits));
      });
    }
  }

  int origin_of(int depth, std::size_t node) override {
    return static_cast<int>(level_at<Level>(depth).nodes[node].origin -
                            levels_[depth - 1]->tries.data());
  }

  void append_placed(int depth, Try attempt, std::vector<PlacedOption>& path) override {
    const int slot = level_at<Level>(depth).nodes[node_of(attempt)].move->slot;
    path.push_back({plan_.catalogue.open_cells[slot], plan_.option_for(code_of(attempt))});
  }

  const SweepPlan& plan_;
  std::array<Flags, Slots> allowed_{};  // for each slot, the kinds that it may hold
};

inline std::unique_ptr<Sweeper> make_choosing_sweeper(const SweepPlan& plan) {
  if (plan.slots == 32) return std::make_unique<ChoosingSweeper<32>>(plan);
  if (plan.slots == 64) return std::make_unique<ChoosingSweeper<64>>(plan);
  if (plan.slots == 128) return std::make_unique<ChoosingSweeper<128>>(plan);
  return std::make_unique<ChoosingSweeper<SweepPlan::kMostSlots>>(plan);
}

}  // namespace sixfold::tiles::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
