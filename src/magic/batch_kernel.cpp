// The mask kernel for AVX2. A depth-first search spends most of its time on mispredicted branches,
// so this one has none that depend on a node. Each level has a stock of waiting nodes, stored by
// columns. A sweep takes them four at a time, makes each one's next choice, and packs the children
// that still have choices into the stock below, and the parents that do back into their own.
#include "magic/lanes.hpp"
#include "magic/mask_program.hpp"

#if SIXFOLD_HAS_AVX2_KERNELS

#include <algorithm>
#include <bit>
#include <cstring>

namespace sixfold::magic {
namespace {

using lanes::all;
using lanes::Lanes;

// A sweep takes at most this many nodes, so that two stocks stay in the first-level cache.
constexpr int kSweep = 96;
constexpr int kColumnLength = 2 * kSweep + 2 * lanes::kCount;

// The columns of a stock. The words of registers follow.
enum Column { choices_column, unused_column, mirror_column, budget_column, registers_column };

struct Stock {
  int size = 0;
  std::vector<std::uint64_t> columns;
};

// Four nodes, but for their registers.
struct Nodes {
  Lanes unused;
  Lanes mirror;
  __m256 budget;  // in the low half of each lane
};

// Registers of four nodes, whose words lie `stride` apart.
struct Registers {
  const std::uint64_t* words;
  int stride;

  SIXFOLD_LANES_INLINE Lanes operator[](unsigned place) const {
    return _mm256_shuffle_epi8(lanes::load(words + place / kRegistersPerWord * stride),
                               lanes::load(&lanes::kPicks[place % kRegistersPerWord]));
  }

  // With its sign, in the low half of each lane.
  SIXFOLD_LANES_INLINE Lanes widened(unsigned place) const {
    return _mm256_madd_epi16((*this)[place], all(1));
  }
};

SIXFOLD_LANES_INLINE Lanes fitting_leads(const std::vector<MaskTie>& ties, Registers registers,
                                         const Nodes& nodes) {
  Lanes leads = nodes.unused;
  for (const MaskTie& tie : ties) {
    const Lanes offset = registers[tie.place];
    leads &= tie.slope > 0 ? lanes::shifted(nodes.unused, offset)
                           : lanes::complements(nodes.mirror, offset) & ~lanes::half_of(offset);
  }
  return leads;
}

// The numbers above a fixed-point bound.
SIXFOLD_LANES_INLINE Lanes numbers_above(Lanes bound) {
  const Lanes first = _mm256_add_epi32(_mm256_srai_epi32(bound, kCentreBits), all(1));
  return _mm256_sllv_epi64(~Lanes{}, _mm256_max_epi32(first, Lanes{}));
}

// An exact quotient, or else a number that no mask holds.
SIXFOLD_LANES_INLINE Lanes exact_quotient(Lanes multiple, int divisor) {
  constexpr int kPrecision = 31;
  const Lanes reciprocal = all(((1U << kPrecision) + divisor - 1) / divisor);
  const Lanes quotient = _mm256_srli_epi64(_mm256_mul_epu32(multiple, reciprocal), kPrecision);
  const Lanes exact = _mm256_cmpeq_epi64(_mm256_mul_epu32(quotient, all(divisor)), multiple);
  return quotient | ~exact;
}

// Invariant: every node in a stock has filled slots that hold different numbers and satisfy all
// their relations and precedences, has passed its level's tests, and has a choice left. A stock is
// only swept while the one below holds fewer than kSweep nodes.
class BatchKernel final : public MaskKernel {
 public:
  explicit BatchKernel(const MaskProgram& program)
      : program_(program),
        last_level_(static_cast<int>(program.levels.size()) - 1),
        stocks_(program.levels.size()),
        child_registers_(program.sources.size() / kRegistersPerWord * lanes::kCount) {}

  std::optional<MaskHarvest> search(const MaskRoot& root, std::uint64_t most_nodes) override {
    root_ = &root;
    harvest_ = {};
    for (Stock& stock : stocks_) stock.size = 0;
    plant_root();
    for (int level = 0; (level = next_level()) != kAbsent;) {
      if (level + 1 == last_level_) {
        sweep<true>(level);
        collect_solutions();
      } else {
        sweep<false>(level);
      }
      if (harvest_.nodes > most_nodes) return std::nullopt;
    }
    return std::move(harvest_);
  }

 private:
  // Small searches never reach most levels, so stocks are allocated on first use.
  std::uint64_t* columns_of(int level) {
    std::vector<std::uint64_t>& columns = stocks_[level].columns;
    if (columns.empty()) {
      columns.resize((registers_column + program_.levels[level].words) * kColumnLength);
    }
    return columns.data();
  }

  // The deepest stock that fills a sweep; failing that the highest, which feeds the others.
  int next_level() const {
    int highest = kAbsent;
    for (int level = last_level_ - 1; level >= root_->level; --level) {
      if (stocks_[level].size >= kSweep) return level;
      if (stocks_[level].size > 0) highest = level;
    }
    return highest;
  }

  SIXFOLD_LANES_INLINE Lanes allowed(int slot) const {
    return all(static_cast<std::uint64_t>(root_->allowed[slot]));
  }

  SIXFOLD_TARGET_AVX2 void plant_root() {
    const MaskLevel& level = program_.levels[root_->level];
    std::uint64_t* columns = columns_of(root_->level);
    for (int word = 0; word < level.words; ++word) {
      std::memcpy(columns + (registers_column + word) * kColumnLength,
                  &root_->registers[word * kRegistersPerWord], sizeof *columns);
    }
    const auto set = MirroredSet<std::uint64_t>::of(static_cast<std::uint64_t>(root_->unused));
    const Nodes nodes{all(set.members), all(set.mirror),
                      _mm256_blend_ps(__m256{}, _mm256_set1_ps(root_->budget), 0x55)};
    const Registers registers{columns + registers_column * kColumnLength, kColumnLength};
    store_nodes(columns, choices_at(level, registers, nodes), nodes, 1);
    stocks_[root_->level].size = columns[0] == 0 ? 0 : 1;
  }

  SIXFOLD_LANES_INLINE static Lanes store_nodes(std::uint64_t* to, Lanes choices,
                                                const Nodes& nodes, unsigned kept) {
    const Lanes order = lanes::load(&lanes::kGatherings[kept]);
    lanes::store_gathered(to + choices_column * kColumnLength, choices, order);
    lanes::store_gathered(to + unused_column * kColumnLength, nodes.unused, order);
    lanes::store_gathered(to + mirror_column * kColumnLength, nodes.mirror, order);
    lanes::store_gathered(to + budget_column * kColumnLength, _mm256_castps_si256(nodes.budget),
                          order);
    return order;
  }

  SIXFOLD_LANES_INLINE Lanes choices_at(const MaskLevel& level, Registers registers,
                                        const Nodes& nodes) const {
    Lanes choices = fitting_leads(level.filters, registers, nodes) & allowed(level.lead);
    if (level.centre_place != kAbsent) {
      const Lanes centre = registers.widened(level.centre_place);
      const __m256 radius =
          _mm256_sqrt_ps(_mm256_max_ps(nodes.budget, __m256{}) * _mm256_set1_ps(level.softness));
      const Lanes reach =
          _mm256_add_epi32(_mm256_cvttps_epi32(radius), all(program_.centre_slack + 1));
      choices &= numbers_above(_mm256_sub_epi32(centre, reach)) &
                 ~numbers_above(_mm256_add_epi32(centre, reach));
    }
    Lanes failed{};
    for (const int place : level.pair_tests) {
      const Lanes pairs = nodes.unused & lanes::complements(nodes.mirror, registers[place]);
      failed |= lanes::is_zero(pairs & _mm256_add_epi64(pairs, ~Lanes{}));
    }
    for (const auto& test : level.other_tests) {
      failed |= lanes::is_zero(fitting_leads(test, registers, nodes));
    }
    return choices & ~failed;
  }

  // Turns parents into their children, and returns the lanes in which that fails.
  SIXFOLD_LANES_INLINE Lanes choose(const MaskLevel& level, Registers registers, Lanes bit,
                                    Lanes number, Nodes& nodes) const {
    const Lanes last_bit = all(std::uint64_t{1} << (kNarrowBits - 1));
    Lanes failed = lanes::is_zero(bit);
    nodes.unused ^= bit;
    nodes.mirror ^= _mm256_srlv_epi64(last_bit, number);
    for (const MaskTie& tie : level.ties) {
      const Lanes slope = _mm256_set1_epi32(tie.slope);
      Lanes tied = _mm256_add_epi16(registers[tie.place], _mm256_mullo_epi16(number, slope));
      if (tie.divisor != 1) tied = exact_quotient(tied, tie.divisor);
      const Lanes tied_bit = lanes::only(tied);
      failed |= lanes::is_zero(nodes.unused & tied_bit & allowed(tie.slot));
      nodes.unused ^= tied_bit;
      nodes.mirror ^= _mm256_srlv_epi64(last_bit, tied);
    }
    if (level.centre_place != kAbsent) {
      const Lanes distance = _mm256_abs_epi32(_mm256_sub_epi32(
          _mm256_slli_epi32(number, kCentreBits), registers.widened(level.centre_place)));
      const __m256 away =
          _mm256_cvtepi32_ps(_mm256_subs_epu16(distance, all(program_.centre_slack)));
      nodes.budget -= away * away * _mm256_set1_ps(level.stiffness);
    }
    return failed;
  }

  template <bool kFinishes>
  SIXFOLD_TARGET_AVX2 void sweep(int depth) {
    const MaskLevel& level = program_.levels[depth];
    const MaskLevel& below = program_.levels[depth + 1];
    const int child_words = below.words;
    const int parent_words = level.words;
    const std::int16_t* steps = level.steps.data();
    std::uint64_t* const scratch = child_registers_.data();
    const int count = std::min(stocks_[depth].size, kSweep);
    std::uint64_t* const end = columns_of(depth) + stocks_[depth].size;
    std::uint64_t* parents = end - count;
    std::uint64_t* children = columns_of(depth + 1) + stocks_[depth + 1].size;
    harvest_.nodes += count;
    lanes::store(end, Lanes{});  // lanes past the end have no choices

    for (const std::uint64_t* from = parents; from < end; from += lanes::kCount) {
      const Lanes choices = lanes::load(from);
      const Lanes others = choices & _mm256_add_epi64(choices, ~Lanes{});
      const Lanes bit = choices ^ others;
      const Lanes number = lanes::bit_number(bit);
      Nodes nodes{lanes::load(from + unused_column * kColumnLength),
                  lanes::load(from + mirror_column * kColumnLength),
                  _mm256_castsi256_ps(lanes::load(from + budget_column * kColumnLength))};
      const unsigned staying = lanes::where_not(lanes::is_zero(others));
      const Lanes parent_order = store_nodes(parents, others, nodes, staying);

      const std::uint64_t* words = from + registers_column * kColumnLength;
      const Lanes failed = choose(level, {words, kColumnLength}, bit, number, nodes);

      // A rounded high product with 256 times the number is step_times.
      const Lanes factor = _mm256_shuffle_epi8(number, lanes::load(&kSpreadHigh));
      for (int word = 0; word < parent_words; ++word) {
        const Lanes old = lanes::load(words + word * kColumnLength);
        lanes::store_gathered(parents + (registers_column + word) * kColumnLength, old,
                              parent_order);
        if (word >= child_words) continue;
        std::uint64_t step = 0;
        std::memcpy(&step, steps + word * kRegistersPerWord, sizeof step);
        lanes::store(scratch + word * lanes::kCount,
                     _mm256_add_epi16(old, _mm256_mulhrs_epi16(factor, all(step))));
      }
      parents += std::popcount(staying);

      const Lanes next = kFinishes ? ~Lanes{} : choices_at(below, {scratch, lanes::kCount}, nodes);
      const unsigned born = lanes::where_not(failed | lanes::is_zero(next));
      const Lanes child_order = store_nodes(children, next, nodes, born);
      for (int word = 0; word < child_words; ++word) {
        lanes::store_gathered(children + (registers_column + word) * kColumnLength,
                              lanes::load(scratch + word * lanes::kCount), child_order);
      }
      children += std::popcount(born);
    }
    stocks_[depth].size = static_cast<int>(parents - columns_of(depth));
    stocks_[depth + 1].size = static_cast<int>(children - columns_of(depth + 1));
  }

  void collect_solutions() {
    Stock& finished = stocks_[last_level_];
    harvest_.solutions += finished.size;
    for (int node = 0; program_.keeps_choices && node < finished.size; ++node) {
      std::vector<int>& choices = harvest_.choices.emplace_back();
      for (int level = root_->level; level < last_level_; ++level) {
        const int place = level - program_.first_level;
        const std::uint64_t word =
            finished.columns[(registers_column + place / kRegistersPerWord) * kColumnLength + node];
        choices.push_back(static_cast<std::int16_t>(word >> 16 * (place % kRegistersPerWord)));
      }
    }
    finished.size = 0;
  }

  // The shuffle that copies a lane's low byte into the high byte of each of its registers.
  static constexpr std::array<std::uint64_t, lanes::kCount> kSpreadHigh{
      0x0080'0080'0080'0080, 0x0880'0880'0880'0880, 0x0080'0080'0080'0080, 0x0880'0880'0880'0880};

  const MaskProgram& program_;
  int last_level_;
  std::vector<Stock> stocks_;
  std::vector<std::uint64_t> child_registers_;  // of the four children in hand
  const MaskRoot* root_ = nullptr;
  MaskHarvest harvest_;
};

}  // namespace

std::unique_ptr<MaskKernel> make_batch_kernel(const MaskProgram& program) {
  return std::make_unique<BatchKernel>(program);
}

}  // namespace sixfold::magic

#endif
