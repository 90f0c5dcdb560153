// The mask kernel for any processor: depth first, one node at a time.
#include <algorithm>
#include <array>
#include <cmath>
#include <cstdlib>
#include <cstring>

#include "magic/search/mask_program.hpp"

namespace sixfold::magic {
namespace {

// Invariant: on entry to `expand`, the level's registers and `unused` describe a node whose filled
// slots hold different numbers that satisfy all their relations and precedences.
template <int kWords>
class PlainKernel final : public MaskKernel {
 public:
  explicit PlainKernel(const MaskProgram& program)
      : program_(program),
        last_level_(static_cast<int>(program.levels.size()) - 1),
        stride_(static_cast<int>(program.sources.size()) + kBlock),
        registers_(program.levels.size() * stride_),
        steps_(registers_.size()) {
    for (int level = program.first_level; level < last_level_; ++level) {
      const std::vector<std::int16_t>& steps = program.levels[level].steps;
      std::copy(steps.begin(), steps.end(), &steps_[level * stride_]);
    }
  }

  std::optional<MaskResult> search(const MaskRoot& root, std::uint64_t most_nodes) override {
    root_ = &root;
    most_nodes_ = most_nodes;
    result_ = {};
    std::copy(root.registers.begin(), root.registers.end(), registers_at(root.level));
    const auto unused = Set::of(low_words<kWords>(root.unused));
    expand(root.level, unused, root.budget, choices_at(root.level, unused, root.budget));
    if (result_.nodes > most_nodes) return std::nullopt;
    return std::move(result_);
  }

 private:
  using Numbers = Mask<kWords>;
  using Set = MirroredSet<kWords>;
  // Registers are updated in blocks of a fixed size, which compilers turn into vector code.
  static constexpr int kBlock = 8;

  std::int16_t* registers_at(int level) { return &registers_[level * stride_]; }
  Numbers allowed(int slot) const { return low_words<kWords>(root_->allowed[slot]); }

  [[gnu::always_inline]] static Numbers fitting(const std::vector<MaskTie>& ties,
                                                const std::int16_t* registers, const Set& unused) {
    Numbers leads = unused.members;
    for (const MaskTie& tie : ties) leads &= unused.partners(registers[tie.place], tie.slope);
    return leads;
  }

  [[gnu::always_inline]] Numbers choices_at(int depth, const Set& unused, float budget) {
    const MaskLevel& level = program_.levels[depth];
    const std::int16_t* registers = registers_at(depth);
    Numbers choices = fitting(level.filters, registers, unused) & allowed(level.lead);
    if (level.centre_place != kAbsent) {
      const int centre = registers[level.centre_place];
      const float radius = std::sqrt(std::max(budget, 0.0F) * level.reciprocal);
      const int reach = static_cast<int>(radius) + program_.centre_slack + 1;
      choices &= Numbers::between(((centre - reach) >> program_.centre_bits) + 1,
                                  ((centre + reach) >> program_.centre_bits) + 1);
    }
    if (!choices.any()) return choices;
    for (const int place : level.pair_tests) {
      if (!(unused.members & unused.partners(registers[place], -1)).any()) return {};
    }
    for (const auto& test : level.other_tests) {
      if (!fitting(test, registers, unused).any()) return {};
    }
    return choices;
  }

  [[gnu::always_inline]] bool fill_ties(const MaskLevel& level, const std::int16_t* registers,
                                        int number, Set& unused) const {
    bool fits = true;
    for (const MaskTie& tie : level.ties) {
      int tied = registers[tie.place] + tie.slope * number;
      if (tie.divisor != 1) tied = tied % tie.divisor == 0 ? tied / tie.divisor : kAbsent;
      fits &= (unused.members & allowed(tie.slot)).has(tied);
      unused.toggle(tied);
    }
    return fits;
  }

  void advance_registers(int depth, int number) {
    const int count = program_.levels[depth + 1].words * kRegistersPerWord;
    const std::int16_t* from = registers_at(depth);
    const std::int16_t* steps = &steps_[depth * stride_];
    for (int first = 0; first < count; first += kBlock) {
      std::array<std::int16_t, kBlock> block{};
      for (int index = 0; index < kBlock; ++index) {
        block[index] = static_cast<std::int16_t>(from[first + index] +
                                                 step_times<kWords>(steps[first + index], number));
      }
      std::memcpy(registers_at(depth + 1) + first, block.data(), sizeof block);
    }
  }

  void expand(int depth, const Set& unused, float budget, Numbers choices) {
    const MaskLevel& level = program_.levels[depth];
    const std::int16_t* registers = registers_at(depth);
    while (choices.any() && result_.nodes <= most_nodes_) {
      ++result_.nodes;
      const int number = choices.take_least();
      Set left = unused;
      left.toggle(number);
      if (!fill_ties(level, registers, number, left)) continue;
      advance_registers(depth, number);
      if (depth + 1 == last_level_) {
        record();
        continue;
      }
      float rest = budget;
      if (level.centre_place != kAbsent) {
        const int distance =
            std::abs((number << program_.centre_bits) - registers[level.centre_place]);
        const auto away = static_cast<float>(std::max(distance - program_.centre_slack, 0));
        rest -= away * away * level.coefficient;
      }
      const Numbers next = choices_at(depth + 1, left, rest);
      if (next.any()) expand(depth + 1, left, rest, next);
    }
  }

  void record() {
    ++result_.solutions;
    if (!program_.keeps_choices) return;
    const std::int16_t* kept = registers_at(last_level_);
    result_.choices.emplace_back(kept + (root_->level - program_.first_level),
                                 kept + (last_level_ - program_.first_level));
  }

  const MaskProgram& program_;
  int last_level_;
  int stride_;
  std::vector<std::int16_t> registers_;  // of the node at each level
  std::vector<std::int16_t> steps_;      // laid out alike
  const MaskRoot* root_ = nullptr;
  std::uint64_t most_nodes_ = 0;
  MaskResult result_;
};

}  // namespace

std::unique_ptr<MaskKernel> make_plain_kernel(const MaskProgram& program) {
  return with_mask_words(program.mask_words, [&](auto words) -> std::unique_ptr<MaskKernel> {
    return std::make_unique<PlainKernel<words>>(program);
  });
}

}  // namespace sixfold::magic
