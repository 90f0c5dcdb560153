#include "magic/search/mask_program.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>

namespace sixfold::magic {
namespace {

constexpr Number kLargestRegister = INT16_MAX;
// So near the end, the ties prune far more than the squares.
constexpr int kLevelsWithoutSquare = 2;
// A precedence prunes sooner if the walker fills one of its slots, which is worth so many levels.
constexpr int kMostLevelsForPrecedences = 2;

// The register must be 0 so far.
void set_register(std::vector<std::int32_t>& words, int place, std::int64_t number) {
  const std::uint32_t bits = static_cast<std::uint16_t>(number);
  words[place / kRegistersPerWord] |=
      static_cast<std::int32_t>(bits << 16 * (place % kRegistersPerWord));
}

bool fits_a_register(const Tie& tie, Number range, int lane_words) {
  Wide reach = tie.divisor + std::abs(tie.slope);
  for (const Number factor : tie.factors) {
    if (std::abs(factor) > kLargestRegister >> step_bits(lane_words)) return false;
    reach += std::abs(factor);
  }
  return reach * range + std::abs(tie.constant) <= kLargestRegister;
}

int earlier_level(const Plan& plan, const Precedence& rule) {
  return std::min(plan.level_of[rule.lesser], plan.level_of[rule.greater]);
}

std::int64_t nearest_whole(double number) {
  return static_cast<std::int64_t>(number + (number < 0 ? -0.5 : 0.5));
}

// A register may wrap around on the way, but a centre that leads to a solution lies within
// sqrt(budget) of a number, and must be told from all others. Steps must fit too.
int centre_bits_for(const Plan& plan, Number range, int lane_words) {
  constexpr int kFactorBits = 2;
  const double farthest = static_cast<double>(range) + 2 + std::sqrt(std::max(plan.budget, 0.0));
  int bits = 15 - step_bits(lane_words) - kFactorBits;
  while (bits >= 0 && farthest * (1 << bits) > kLargestRegister) --bits;
  return bits;
}

// The ties may belong to different levels; factors that one lacks are 0.
bool same_offset(const Tie& deeper, const Tie& tie) {
  const auto rest = deeper.factors.begin() + std::ssize(tie.factors);
  return deeper.constant == tie.constant &&
         std::equal(tie.factors.begin(), tie.factors.end(), deeper.factors.begin()) &&
         std::all_of(rest, deeper.factors.end(), [](Number factor) { return factor == 0; });
}

// Registers are handed out from the last level up, so those still needed always come first.
class MaskCompiler {
 public:
  MaskCompiler(const Problem& problem, const Plan& plan, MaskProgram& program)
      : range_(problem.range()), plan_(plan), program_(program) {}

  bool compile() {
    program_.centre_bits = centre_bits_for(plan_, range_, program_.lane_words);
    program_.levels.resize(plan_.depth() + 1);
    if (program_.keeps_choices) program_.sources.resize(plan_.depth() - program_.first_level);
    program_.levels.back().kept_words = program_.levels.back().words = words_so_far();
    for (int level = plan_.depth() - 1; level >= program_.first_level; --level) {
      if (!compile_level(level)) return false;
    }
    program_.sources.resize(words_so_far() * kRegistersPerWord);
    return true;
  }

 private:
  int step_scale() const { return 1 << step_bits(program_.lane_words); }
  double centre_scale() const { return 1 << program_.centre_bits; }

  bool fits(const Tie& tie) const { return fits_a_register(tie, range_, program_.lane_words); }

  bool fits(const SquareTerm& square) const {
    const auto small = [this](double factor) {
      return std::abs(factor) * centre_scale() * step_scale() < kLargestRegister;
    };
    return program_.centre_bits >= 0 &&
           std::all_of(square.factors.begin() + program_.first_level, square.factors.end(), small);
  }

  int words_so_far() const {
    return (static_cast<int>(program_.sources.size()) + kRegistersPerWord - 1) / kRegistersPerWord;
  }

  int add_register(RegisterSource source) {
    program_.sources.push_back(source);
    return static_cast<int>(program_.sources.size()) - 1;
  }

  MaskTie restated(const Tie& tie) {
    const std::vector<RegisterSource>& sources = program_.sources;
    const auto known = std::find_if(sources.begin(), sources.end(), [&](RegisterSource source) {
      return source.tie != nullptr && same_offset(*source.tie, tie);
    });
    return {.place = known == sources.end() ? add_register({.tie = &tie})
                                            : static_cast<int>(known - sources.begin()),
            .slope = static_cast<int>(tie.slope),
            .divisor = static_cast<int>(tie.divisor),
            .slot = tie.slot};
  }

  void add_test(const Group& test, MaskLevel& compiled) {
    std::vector<MaskTie> ties;
    for (const Tie& tie : test.ties) {
      if (tie.is_unit() && fits(tie)) ties.push_back(restated(tie));
    }
    if (ties.size() == 1 && ties[0].slope < 0) {
      compiled.pair_tests.push_back(ties[0].place);
    } else if (ties.size() > 1) {  // two numbers with a given difference are nearly always left
      compiled.other_tests.push_back(std::move(ties));
    }
  }

  std::int64_t step_of(int place, int level) const {
    const auto [tie, square] = program_.sources[place];
    if (tie != nullptr) return level < tie->factors.size() ? tie->factors[level] * step_scale() : 0;
    if (square != nullptr)
      return nearest_whole(square->factors[level] * centre_scale() * step_scale());
    return place == level - program_.first_level ? step_scale() : 0;
  }

  bool compile_level(int level) {
    const Level& planned = plan_.levels[level];
    MaskLevel& compiled = program_.levels[level];
    compiled.steps.resize(program_.levels[level + 1].words);
    for (int place = 0; place < program_.sources.size(); ++place) {
      set_register(compiled.steps, place, step_of(place, level));
    }

    compiled.lead = planned.choice.lead;
    for (const Tie& tie : planned.choice.ties) {
      if (!fits(tie)) return false;
      compiled.ties.push_back(restated(tie));
      if (tie.is_unit()) compiled.filters.push_back(compiled.ties.back());
    }
    for (const Precedence& rule : planned.precedences) {
      if (rule.gap && earlier_level(plan_, rule) >= program_.first_level) {
        compiled.gaps.push_back(restated(*rule.gap));
      }
    }
    if (plan_.squares_pay && level < plan_.depth() - kLevelsWithoutSquare && fits(planned.square)) {
      compiled.centre_place = add_register({.square = &planned.square});
      // Each step, and the start, rounds by at most 1.
      compiled.centre_slack = level - program_.first_level + 1;
      compiled.coefficient =
          static_cast<float>(planned.square.coefficient / centre_scale() / centre_scale());
      compiled.reciprocal = 1 / compiled.coefficient;
    }
    compiled.kept_words = words_so_far();
    for (const Group& test : planned.tests) add_test(test, compiled);
    compiled.words = words_so_far();
    return true;
  }

  Number range_;
  const Plan& plan_;
  MaskProgram& program_;
};

}  // namespace

std::optional<MaskProgram> make_mask_program(const Problem& problem, const Plan& plan,
                                             bool keeps_choices) {
  if (mask_words(problem.range()) == 0) return std::nullopt;
  const auto words = static_cast<int>(std::bit_ceil<unsigned>(problem.range() / kLaneBits + 1));
  int first_level = plan.plain_from;
  const int walked = first_level + kMostLevelsForPrecedences;
  for (const Level& level : plan.levels) {
    for (const Precedence& rule : level.precedences) {
      const int earlier = earlier_level(plan, rule);
      if (earlier < walked || !rule.gap || !fits_a_register(*rule.gap, problem.range(), words)) {
        first_level = std::max(first_level, earlier + 1);
      }
    }
  }
  if (!plan.capped.empty()) {
    first_level = std::max(first_level, plan.level_of[plan.first_leader()] + 1);
  }
  if (first_level >= plan.depth()) return std::nullopt;
  MaskProgram program{
      .lane_words = words, .first_level = first_level, .keeps_choices = keeps_choices};
  if (!MaskCompiler(problem, plan, program).compile()) return std::nullopt;
  return program;
}

void read_root(const MaskProgram& program, const Walker& walker, MaskRoot& root) {
  const Problem& problem = walker.problem();
  root.level = walker.depth();
  root.unused = {};
  for (int rank = 0; rank < problem.number_count(); ++rank) {
    if (!walker.is_used(rank)) root.unused.toggle(static_cast<int>(problem.numbers[rank]));
  }
  // Single precision errs by a few parts in 10^7 at each level.
  constexpr double kRounding = 1e-6;
  const double budget = walker.budget() > 0 ? walker.budget() : 0;
  root.budget = static_cast<float>(budget * (1 + kRounding * walker.plan().depth()));

  root.registers.assign(program.levels[root.level].words, 0);
  for (int place = 0; place < root.registers.size() * kRegistersPerWord; ++place) {
    const auto [tie, square] = program.sources[place];
    if (tie != nullptr) set_register(root.registers, place, walker.known_part(*tie));
    if (square != nullptr) {
      set_register(root.registers, place,
                   nearest_whole(walker.known_part(*square) * (1 << program.centre_bits)));
    }
  }

  root.slots.assign(problem.size(), {});
  const auto number_of = [&](int rank) { return static_cast<int>(problem.numbers[rank]); };
  for (const int slot : walker.plan().capped) {
    root.slots[slot].mark = number_of(walker.cap());
    root.slots[slot].end = root.slots[slot].mark + 1;
  }
  for (int level = root.level; level < walker.plan().depth(); ++level) {
    for (const Precedence& rule : walker.plan().levels[level].precedences) {
      if (const int lesser = walker.rank_in(rule.lesser); lesser != kAbsent) {
        root.slots[rule.greater].first =
            std::max(root.slots[rule.greater].first, number_of(lesser));
      } else if (const int greater = walker.rank_in(rule.greater); greater != kAbsent) {
        root.slots[rule.lesser].end = std::min(root.slots[rule.lesser].end, number_of(greater));
      }
    }
  }
}

}  // namespace sixfold::magic
