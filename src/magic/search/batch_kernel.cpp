// The mask kernel for AVX2. A depth-first search spends most of its time on mispredicted branches,
// so this one has none that depend on a node. Each level has a stack of waiting nodes, stored by
// columns. A sweep takes them four at a time, makes each one's next choice, and packs the children
// that still have choices into the stack below, and the parents that do back into their own.
#include "magic/search/lanes.hpp"
#include "magic/search/mask_program.hpp"

#if SIXFOLD_HAS_AVX2_KERNELS

#include <algorithm>
#include <bit>
#include <cstring>

namespace sixfold::magic {
namespace {

using lanes::all;
using lanes::Lanes;

// A sweep takes at most this many nodes, so that two stacks stay in the first-level cache.
constexpr int kSweep = 96;
constexpr int kColumnLength = 2 * kSweep + 2 * lanes::kCount;

struct NodeStack {
  int size = 0;
  std::vector<std::uint64_t> columns;
};

// Registers of four nodes in a stack.
struct LaneRegisters {
  const std::uint64_t* words;

  SIXFOLD_LANES_INLINE Lanes operator[](unsigned place) const {
    return _mm256_shuffle_epi8(lanes::load(words + place / kRegistersPerWord * kColumnLength),
                               lanes::load(&lanes::kPicks[place % kRegistersPerWord]));
  }

  // With its sign, in the low half of each lane.
  SIXFOLD_LANES_INLINE Lanes widened(unsigned place) const {
    return _mm256_madd_epi16((*this)[place], all(1));
  }
};

// Four nodes, but for their registers.
template <int kWords>
struct LaneNodes {
  using Masks = lanes::Masks<kWords>;
  static constexpr int kLast = MirroredSet<kWords>::kLast;
  // Where the parts start in a stack. The choices come first.
  static constexpr int kUnusedAt = kWords * kColumnLength;
  static constexpr int kMirrorAt = 2 * kUnusedAt;
  static constexpr int kBudgetAt = 3 * kUnusedAt;
  static constexpr int kRegistersAt = kBudgetAt + kColumnLength;

  Masks choices;
  Masks unused;
  Masks mirror;
  __m256 budget;  // in the low half of each lane

  SIXFOLD_LANES_INLINE static LaneNodes loaded(const std::uint64_t* from) {
    return {Masks::loaded(from, kColumnLength), Masks::loaded(from + kUnusedAt, kColumnLength),
            Masks::loaded(from + kMirrorAt, kColumnLength),
            _mm256_castsi256_ps(lanes::load(from + kBudgetAt))};
  }

  // Stores those in the set of lanes, and returns the gathering for their registers.
  SIXFOLD_LANES_INLINE Lanes store(std::uint64_t* to, unsigned kept) const {
    const Lanes gathering = lanes::load(&lanes::kGatherings[kept]);
    choices.gather_to(to, kColumnLength, gathering);
    unused.gather_to(to + kUnusedAt, kColumnLength, gathering);
    mirror.gather_to(to + kMirrorAt, kColumnLength, gathering);
    lanes::store_gathered(to + kBudgetAt, _mm256_castps_si256(budget), gathering);
    return gathering;
  }

  // As yet they have no choices; in their place stands which lanes hold no node.
  SIXFOLD_LANES_INLINE void store_untested(std::uint64_t* to, Lanes failed) const {
    lanes::store(to, failed);
    unused.store_at(to + kUnusedAt, kColumnLength);
    mirror.store_at(to + kMirrorAt, kColumnLength);
    lanes::store(to + kBudgetAt, _mm256_castps_si256(budget));
  }

  SIXFOLD_LANES_INLINE void use(Lanes number, const Masks& alone) {
    unused.remove(alone);
    mirror.remove(Masks::only(lanes::taken_from(kLast, number)));
  }

  SIXFOLD_LANES_INLINE Masks complements(Lanes total) const {
    return mirror.shifted(lanes::taken_from(kLast, total));
  }

  SIXFOLD_LANES_INLINE Masks fitting(const std::vector<MaskTie>& ties,
                                     LaneRegisters registers) const {
    Masks leads = unused;
    for (const MaskTie& tie : ties) {
      const Lanes offset = registers[tie.place];
      if (tie.slope > 0) {
        leads.keep(unused.shifted(offset));
      } else {
        leads.keep(complements(offset));
        leads.remove(Masks::only(lanes::exact_half(offset)));
      }
    }
    return leads;
  }
};

// Invariant: every node in a stack has filled slots that hold different numbers and satisfy all
// their relations and precedences, has passed its level's tests, and has a choice left. A stack is
// only swept while the one below holds fewer than kSweep nodes.
template <int kWords>
class BatchKernel final : public MaskKernel {
 public:
  explicit BatchKernel(const MaskProgram& program)
      : program_(program),
        last_level_(static_cast<int>(program.levels.size()) - 1),
        stacks_(program.levels.size()),
        children_(Nodes::kRegistersAt +
                  program.sources.size() / kRegistersPerWord * kColumnLength) {}

  std::optional<MaskResult> search(const MaskRoot& root, std::uint64_t most_nodes) override {
    root_ = &root;
    result_ = {};
    for (NodeStack& stack : stacks_) stack.size = 0;
    load_root();
    for (int level = next_level(); level != kAbsent; level = next_level()) {
      const int count = std::min(stacks_[level].size, kSweep);
      result_.nodes += count;
      expand(level, count);
      filter(level + 1, count);
      if (level + 1 == last_level_) collect_solutions();
      if (result_.nodes > most_nodes) return std::nullopt;
    }
    return std::move(result_);
  }

 private:
  using Nodes = LaneNodes<kWords>;
  using Masks = lanes::Masks<kWords>;

  // Small searches never reach most levels, so stacks are allocated on first use.
  std::uint64_t* columns_of(int level) {
    std::vector<std::uint64_t>& columns = stacks_[level].columns;
    if (columns.empty()) {
      columns.resize(Nodes::kRegistersAt + program_.levels[level].kept_words * kColumnLength);
    }
    return columns.data();
  }

  // The deepest stack that fills a sweep; failing that the highest, which feeds the others.
  int next_level() const {
    int highest = kAbsent;
    for (int level = last_level_ - 1; level >= root_->level; --level) {
      if (stacks_[level].size >= kSweep) return level;
      if (stacks_[level].size > 0) highest = level;
    }
    return highest;
  }

  SIXFOLD_TARGET_AVX2 void load_root() {
    for (int word = 0; word < program_.levels[root_->level].words; ++word) {
      std::memcpy(&children_[Nodes::kRegistersAt + word * kColumnLength],
                  &root_->registers[word * kRegistersPerWord], sizeof(std::uint64_t));
    }
    const auto set = MirroredSet<kWords>::of(low_words<kWords>(root_->unused));
    const Nodes nodes{.unused = Masks::copies_of(set.members),
                      .mirror = Masks::copies_of(set.mirror),
                      .budget = _mm256_blend_ps(__m256{}, _mm256_set1_ps(root_->budget), 0x55)};
    nodes.store_untested(children_.data(), Lanes{0, -1, -1, -1});
    filter(root_->level, 1);
  }

  SIXFOLD_LANES_INLINE Masks numbers_above(Lanes fixed_point) const {
    return Masks::at_least(
        _mm256_add_epi32(_mm256_srav_epi32(fixed_point, all(program_.centre_bits)), all(1)));
  }

  // Returns the lanes that have no choice, or fail a test.
  SIXFOLD_LANES_INLINE Lanes list_choices(const MaskLevel& level, LaneRegisters registers,
                                          Nodes& nodes) const {
    nodes.choices = nodes.fitting(level.filters, registers);
    nodes.choices.keep(Masks::copies_of(root_->allowed[level.lead]));
    if (level.centre_place != kAbsent) {
      const Lanes centre = registers.widened(level.centre_place);
      const __m256 radius =
          _mm256_sqrt_ps(_mm256_max_ps(nodes.budget, __m256{}) * _mm256_set1_ps(level.reciprocal));
      const Lanes reach =
          _mm256_add_epi32(_mm256_cvttps_epi32(radius), all(program_.centre_slack + 1));
      nodes.choices.keep(numbers_above(_mm256_sub_epi32(centre, reach)));
      nodes.choices.remove(numbers_above(_mm256_add_epi32(centre, reach)));
    }
    Lanes failed = nodes.choices.is_empty();
    for (const int place : level.pair_tests) {
      Masks pairs = nodes.complements(registers[place]);
      pairs.keep(nodes.unused);
      pairs.take_least();  // which may be half the total, paired with itself
      failed |= pairs.is_empty();
    }
    for (const auto& test : level.other_tests) failed |= nodes.fitting(test, registers).is_empty();
    return failed;
  }

  // Fills the tied slots and spends the budget. Returns the lanes in which that fails.
  SIXFOLD_LANES_INLINE Lanes follow(const MaskLevel& level, LaneRegisters registers, Lanes number,
                                    Nodes& nodes) const {
    Lanes failed{};
    for (const MaskTie& tie : level.ties) {
      const Lanes slope = _mm256_set1_epi32(tie.slope);
      Lanes tied = _mm256_add_epi16(registers[tie.place], _mm256_mullo_epi16(number, slope));
      if (tie.divisor != 1) tied = lanes::exact_quotient(tied, tie.divisor);
      Masks alone = Masks::only(tied);
      alone.keep(nodes.unused);
      alone.keep(Masks::copies_of(root_->allowed[tie.slot]));
      failed |= alone.is_empty();
      nodes.use(tied, alone);
    }
    if (level.centre_place != kAbsent) {
      const Lanes distance =
          _mm256_abs_epi32(_mm256_sub_epi32(_mm256_sllv_epi32(number, all(program_.centre_bits)),
                                            registers.widened(level.centre_place)));
      const __m256 away =
          _mm256_cvtepi32_ps(_mm256_subs_epu16(distance, all(program_.centre_slack)));
      nodes.budget -= away * away * _mm256_set1_ps(level.coefficient);
    }
    return failed;
  }

  // Makes the next choice of a stack's last `count` nodes, and leaves the children in `children_`.
  SIXFOLD_TARGET_AVX2 void expand(int depth, int count) {
    const MaskLevel& level = program_.levels[depth];
    const int parent_words = level.kept_words;
    const int child_words = program_.levels[depth + 1].words;
    const std::int16_t* steps = level.steps.data();
    std::uint64_t* const end = columns_of(depth) + stacks_[depth].size;
    std::uint64_t* parents = end - count;
    std::uint64_t* child = children_.data();
    Masks{}.store_at(end, kColumnLength);  // lanes past the end have no choices

    for (const std::uint64_t* from = parents; from < end;
         from += lanes::kCount, child += lanes::kCount) {
      Nodes nodes = Nodes::loaded(from);
      const Masks chosen = nodes.choices.take_least();
      const Lanes number = chosen.member();
      const unsigned staying = lanes::where_not(nodes.choices.is_empty());
      const Lanes gathering = nodes.store(parents, staying);

      const std::uint64_t* words = from + Nodes::kRegistersAt;
      nodes.use(number, chosen);
      const Lanes failed = follow(level, LaneRegisters{words}, number, nodes);
      nodes.store_untested(child, failed | chosen.is_empty());

      // The rounded high half of a product is step_times, with the number scaled to suit.
      const Lanes factor = _mm256_slli_epi16(lanes::spread(number), 15 - step_bits(kWords));
      for (int word = 0; word < parent_words; ++word) {
        const int place = Nodes::kRegistersAt + word * kColumnLength;
        const Lanes old = lanes::load(from + place);
        lanes::store_gathered(parents + place, old, gathering);
        if (word >= child_words) continue;
        std::uint64_t step = 0;
        std::memcpy(&step, steps + word * kRegistersPerWord, sizeof step);
        lanes::store(child + place, _mm256_add_epi16(old, _mm256_mulhrs_epi16(factor, all(step))));
      }
      parents += std::popcount(staying);
    }
    stacks_[depth].size = static_cast<int>(parents - columns_of(depth));
  }

  // Moves those of the first `count` nodes of `children_` that pass the level's tests to its stack.
  SIXFOLD_TARGET_AVX2 void filter(int depth, int count) {
    const MaskLevel& level = program_.levels[depth];
    const bool finished = depth == last_level_;
    const int kept_words = level.kept_words;
    const std::uint64_t* const end = children_.data() + count;
    std::uint64_t* to = columns_of(depth) + stacks_[depth].size;
    for (const std::uint64_t* from = children_.data(); from < end; from += lanes::kCount) {
      Nodes nodes = Nodes::loaded(from);
      Lanes failed = nodes.choices.words[0];
      if (!finished)
        failed |= list_choices(level, LaneRegisters{from + Nodes::kRegistersAt}, nodes);
      const unsigned passed = lanes::where_not(failed);
      const Lanes gathering = nodes.store(to, passed);
      for (int word = 0; word < kept_words; ++word) {
        const int place = Nodes::kRegistersAt + word * kColumnLength;
        lanes::store_gathered(to + place, lanes::load(from + place), gathering);
      }
      to += std::popcount(passed);
    }
    stacks_[depth].size = static_cast<int>(to - columns_of(depth));
  }

  void collect_solutions() {
    NodeStack& finished = stacks_[last_level_];
    result_.solutions += finished.size;
    for (int node = 0; program_.keeps_choices && node < finished.size; ++node) {
      std::vector<int>& choices = result_.choices.emplace_back();
      for (int level = root_->level; level < last_level_; ++level) {
        const int place = level - program_.first_level;
        const std::uint64_t word =
            finished
                .columns[Nodes::kRegistersAt + place / kRegistersPerWord * kColumnLength + node];
        choices.push_back(static_cast<std::int16_t>(word >> 16 * (place % kRegistersPerWord)));
      }
    }
    finished.size = 0;
  }

  const MaskProgram& program_;
  int last_level_;
  std::vector<NodeStack> stacks_;
  std::vector<std::uint64_t> children_;  // the children of one sweep, laid out like a stack
  const MaskRoot* root_ = nullptr;
  MaskResult result_;
};

}  // namespace

std::unique_ptr<MaskKernel> make_batch_kernel(const MaskProgram& program) {
  if (program.mask_words == 1) return std::make_unique<BatchKernel<1>>(program);
  if (program.mask_words == 2) return std::make_unique<BatchKernel<2>>(program);
  return std::make_unique<BatchKernel<kMostBatchWords>>(program);
}

}  // namespace sixfold::magic

#endif
