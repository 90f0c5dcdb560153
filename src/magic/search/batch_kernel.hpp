// The mask kernel. A depth-first search spends most of its time on mispredicted branches, so this
// one has none that depend on a node. Each level has a stack of waiting nodes, stored by columns. A
// sweep makes the next choice of a stack's last nodes, and packs the children that still have
// choices into the stack below, and the parents that do back into their own. Each tie and test is a
// short loop over the whole sweep, whose rounds the processor can overlap.
// Included by vector_kernels.cpp, once for each set of instructions.

namespace sixfold::magic::HWY_NAMESPACE {

// A sweep takes at most this many nodes, so that two stacks stay in the first-level cache.
inline constexpr int kSweep = 128;
inline constexpr int kColumnLength = 2 * kSweep + 16;
static_assert(kLaneCount <= 16);

// A word of registers, after choosing the number for which `factor_for` made the factor. The
// rounded high half of their product is step * number.
HWY_INLINE Lanes advanced(Lanes word, Lanes factor, std::int32_t steps) {
  const auto change =
      hn::MulFixedPoint15(hn::BitCast(kHalves, factor), hn::BitCast(kHalves, all(steps)));
  return hn::BitCast(kIntegers, hn::BitCast(kHalves, word) + change);
}

template <int kWords>
HWY_INLINE Lanes factor_for(Lanes number) {
  return hn::ShiftLeft<15 - step_bits(kWords)>(number | hn::ShiftLeft<16>(number));
}

// One of the registers of a sweep's parents, a vector at a time.
class Register {
 public:
  HWY_INLINE Register(const std::int32_t* words, const std::int32_t* steps, int place)
      : column_(words + place / kRegistersPerWord * kColumnLength),
        steps_(steps == nullptr ? 0 : steps[place / kRegistersPerWord]),
        is_low_(place % kRegistersPerWord == 0) {}

  HWY_INLINE Lanes of_parents(int vector) const { return half_of(word(vector)); }
  // Worked out as it is needed, since most children die.
  HWY_INLINE Lanes of_children(int vector, Lanes factor) const {
    return half_of(advanced(word(vector), factor, steps_));
  }

 private:
  HWY_INLINE Lanes word(int vector) const { return load(column_ + vector * kLaneCount); }
  HWY_INLINE Lanes half_of(Lanes both) const {
    return hn::ShiftRight<16>(is_low_ ? hn::ShiftLeft<16>(both) : both);
  }

  const std::int32_t* column_;
  std::int32_t steps_;
  bool is_low_;
};

// offset + slope * number, over the divisor; or -1 if that is not whole.
HWY_INLINE Lanes tied_number(MaskTie tie, Lanes offset, Lanes number) {
  const Lanes term = tie.slope == 1 || tie.slope == -1 ? number : number * all(tie.slope);
  const Lanes multiple = tie.slope == -1 ? offset - term : offset + term;
  if (tie.divisor == 1) return multiple;
  const Lanes quotient = hn::NearestInt(hn::ConvertTo(kFloats, multiple) *
                                        hn::Set(kFloats, 1 / static_cast<float>(tie.divisor)));
  return hn::IfThenElse(quotient * all(tie.divisor) == multiple, quotient, all(-1));
}

// Invariant: every node in a stack has filled slots that hold different numbers and satisfy all
// their relations and precedences, has passed its level's tests, and has a choice left; the others
// are holes, and have none. A stack is only swept while the one below holds fewer than kSweep
// nodes.
template <int kWords>
class BatchKernel final : public MaskKernel {
 public:
  explicit BatchKernel(const MaskProgram& program)
      : program_(program),
        last_level_(static_cast<int>(program.levels.size()) - 1),
        stacks_(program.levels.size()),
        root_registers_(program.sources.size() / kRegistersPerWord * kColumnLength) {}

  std::optional<MaskResult> search(const MaskRoot& root, std::uint64_t most_nodes) override {
    root_level_ = root.level;
    result_ = {};
    for (Stack& stack : stacks_) stack.size = 0;
    load_root(root);
    for (int level = next_level(); level != kAbsent; level = next_level()) {
      Stack& stack = stacks_[level];
      const int count = std::min(stack.size, kSweep);
      std::int32_t* const parents = columns_of(level) + stack.size - count;
      const MaskLevel& compiled = program_.levels[level];
      sweep_ = {.vectors = (count + kLaneCount - 1) / kLaneCount,
                .words = parents + kRegistersAt,
                .steps = compiled.steps.data()};
      Numbers::copies_of({}).store_at(parents + count, kColumnLength);
      const int staying = choose(slots_[compiled.lead].mark, parents);
      if (result_.nodes > most_nodes) return std::nullopt;
      for (const MaskTie& tie : compiled.ties) fill(tie);
      for (const MaskTie& gap : compiled.gaps) require_order(gap);
      if (compiled.centre_place != kAbsent) spend(compiled);
      descend(level + 1);
      // Packing takes about a quarter of a sweep.
      if (4 * staying > 3 * count) continue;
      pack_parents(parents, kRegistersAt + compiled.kept_words * kColumnLength);
      stack.size -= count - staying;
    }
    return std::move(result_);
  }

 private:
  using Numbers = Sets<kWords>;
  using Words = std::array<std::int32_t, kWords>;

  // Where the parts of a node start in a stack. Its choices come first. The budget is a float that
  // is never below 0, so its sign is free to say whether a slot holds its mark.
  static constexpr int kUnusedAt = kWords * kColumnLength;
  static constexpr int kBudgetAt = 2 * kUnusedAt;
  static constexpr int kRegistersAt = kBudgetAt + kColumnLength;

  struct Stack {
    int size = 0;
    std::vector<std::int32_t> columns;
  };

  // The registers of the parents in hand, and what their choice adds to them.
  struct Sweep {
    int vectors = 0;
    const std::int32_t* words = nullptr;
    const std::int32_t* steps = nullptr;
  };

  // A vector of their children.
  struct Children {
    Lanes number;  // that was chosen
    Lanes factor;
    Lanes budget;
    Lanes fails;
    Numbers unused;
    Numbers mirror;  // of that
    Numbers leads;   // that fit the ties so far
  };

  struct Slot {
    Words allowed;
    Words allowed_mirrored;
    int mark;
  };

  static Words words_of(const WidestMask& mask) {
    Words words{};
    for (int word = 0; word < kWords; ++word) {
      words[word] = static_cast<std::int32_t>(mask.words[word / 2] >> word % 2 * kLaneBits);
    }
    return words;
  }

  // Small searches never reach most levels, so stacks are allocated on first use.
  std::int32_t* columns_of(int level) {
    std::vector<std::int32_t>& columns = stacks_[level].columns;
    if (columns.empty()) {
      columns.resize(kRegistersAt + program_.levels[level].kept_words * kColumnLength);
    }
    return columns.data();
  }

  // The deepest stack that fills a sweep; failing that the highest, which feeds the others.
  int next_level() const {
    int highest = kAbsent;
    for (int level = last_level_ - 1; level >= root_level_; --level) {
      if (stacks_[level].size >= kSweep) return level;
      if (stacks_[level].size > 0) highest = level;
    }
    return highest;
  }

  // The root passes for the child of a parent that chose 0.
  void load_root(const MaskRoot& root) {
    slots_.clear();
    for (const auto [first, end, mark] : root.slots) {
      slots_.push_back({words_of(WidestMask::between(first, end)),
                        words_of(WidestMask::between(Numbers::kBits - end, Numbers::kBits - first)),
                        mark});
    }
    for (int word = 0; word < root.registers.size(); ++word) {
      root_registers_[word * kColumnLength] = root.registers[word];
    }
    Children& only = children_[0];
    only.factor = none();
    only.budget = hn::BitCast(kIntegers, hn::Set(kFloats, root.budget));
    only.fails = hn::Not(ones_in(hn::FirstN(kIntegers, 1)));
    only.unused = Numbers::copies_of(words_of(root.unused));
    sweep_ = {.vectors = 1, .words = root_registers_.data(), .steps = root.registers.data()};
    descend(root.level);
  }

  HWY_INLINE Register register_at(int place) const { return {sweep_.words, sweep_.steps, place}; }
  HWY_INLINE Register parents_register(int place) const { return {sweep_.words, nullptr, place}; }

  HWY_INLINE static Lanes with_mark(Lanes budget, Lanes number, int mark) {
    return budget | hn::IfThenElseZero(number == all(mark), all(INT32_MIN));
  }

  // Makes each parent's next choice, and returns how many have more.
  HWY_NOINLINE int choose(int mark, std::int32_t* parents) {
    const int lanes = sweep_.vectors * kLaneCount;
    Lanes holes = none();
    Lanes finished = none();
    Children* children = children_.data();
    for (std::int32_t* from = parents; from < parents + lanes; from += kLaneCount, ++children) {
      const Numbers choices = Numbers::loaded(from, kColumnLength);
      const Numbers rest = choices.without_least();
      const Numbers chosen = choices.without(rest);
      const Lanes number = chosen.member();
      const Lanes is_hole = ones_in(chosen.is_empty());
      holes -= is_hole;
      finished -= ones_in(rest.is_empty());
      rest.store_at(from, kColumnLength);
      children->number = number;
      children->factor = factor_for<kWords>(number);
      children->budget = with_mark(load(from + kBudgetAt), number, mark);
      children->fails = is_hole;
      children->unused = Numbers::loaded(from + kUnusedAt, kColumnLength).without(chosen);
    }
    result_.nodes += lanes - hn::GetLane(hn::SumOfLanes(kIntegers, holes));
    return lanes - hn::GetLane(hn::SumOfLanes(kIntegers, finished));
  }

  HWY_NOINLINE void pack_parents(std::int32_t* parents, int columns_end) const {
    const std::int32_t* const end = parents + sweep_.vectors * kLaneCount;
    std::int32_t* to = parents;
    for (const std::int32_t* from = parents; from < end; from += kLaneCount) {
      const Packing staying(hn::Not(Numbers::loaded(from, kColumnLength).is_empty()));
      for (int column = 0; column < columns_end; column += kColumnLength) {
        store(to + column, staying(load(from + column)));
      }
      to += staying.count();
    }
  }

  HWY_NOINLINE void fill(MaskTie tie) {
    const Register offsets = parents_register(tie.place);
    const Numbers allowed = Numbers::copies_of(slots_[tie.slot].allowed);
    const int mark = slots_[tie.slot].mark;
    for (int vector = 0, end = sweep_.vectors; vector < end; ++vector) {
      Children& children = children_[vector];
      const Lanes tied = tied_number(tie, offsets.of_parents(vector), children.number);
      const Numbers alone = Numbers::only(tied) & children.unused & allowed;
      children.fails |= ones_in(alone.is_empty());
      children.unused = children.unused.without(alone);
      if (mark != kAbsent) children.budget = with_mark(children.budget, tied, mark);
    }
  }

  HWY_NOINLINE void require_order(MaskTie gap) {
    const Register offsets = parents_register(gap.place);
    for (int vector = 0, end = sweep_.vectors; vector < end; ++vector) {
      Children& children = children_[vector];
      children.fails |=
          ones_in(tied_number(gap, offsets.of_parents(vector), children.number) < none());
    }
  }

  HWY_NOINLINE void spend(const MaskLevel& level) {
    const Register centres = parents_register(level.centre_place);
    const ShiftCount bits = program_.centre_bits;
    const Lanes slack = all(level.centre_slack);
    const Floats coefficient = hn::Set(kFloats, level.coefficient);
    for (int vector = 0, end = sweep_.vectors; vector < end; ++vector) {
      Children& children = children_[vector];
      const Lanes distance =
          hn::Abs(hn::ShiftLeftSame(children.number, bits) - centres.of_parents(vector));
      const Floats away = hn::ConvertTo(kFloats, hn::Max(distance - slack, none()));
      const Floats left =
          hn::Abs(hn::BitCast(kFloats, children.budget)) - away * away * coefficient;
      children.budget =
          hn::Max(hn::BitCast(kIntegers, left), none()) | (children.budget & all(INT32_MIN));
    }
  }

  HWY_NOINLINE void mirror() {
    for (int vector = 0, end = sweep_.vectors; vector < end; ++vector) {
      children_[vector].mirror = children_[vector].unused.mirrored();
    }
  }

  // Keeps the leads, or at first the unused numbers, that leave the tied slot an unused number.
  HWY_NOINLINE void narrow(MaskTie tie, bool is_first) {
    const Register offsets = register_at(tie.place);
    const bool rises = tie.slope > 0;
    const Slot& slot = slots_[tie.slot];
    const Numbers allowed = Numbers::copies_of(rises ? slot.allowed : slot.allowed_mirrored);
    const auto partners = rises ? &Children::unused : &Children::mirror;
    const auto before = is_first ? &Children::unused : &Children::leads;
    for (int vector = 0, end = sweep_.vectors; vector < end; ++vector) {
      Children& children = children_[vector];
      const Lanes offset = offsets.of_children(vector, children.factor);
      Numbers leads = children.*before &
                      (children.*partners & allowed)
                          .shifted(rises ? offset - all(1) : all(Numbers::kBits - 2) - offset);
      if (!rises) {
        const Lanes exact_half = hn::ShiftRight<1>(offset) | hn::ShiftLeft<31>(offset);
        leads = leads.without(Numbers::only(exact_half));
      }
      children.leads = leads;
      children.fails |= ones_in(leads.is_empty());
    }
  }

  HWY_NOINLINE void require_pair(int place) {
    const Register totals = register_at(place);
    for (int vector = 0, end = sweep_.vectors; vector < end; ++vector) {
      Children& children = children_[vector];
      const Lanes total = totals.of_children(vector, children.factor);
      const Numbers pairs =
          children.unused & children.mirror.shifted(all(Numbers::kBits - 2) - total);
      // A single member is half the total, paired with itself.
      children.fails |= ones_in(pairs.without_least().is_empty());
    }
  }

  HWY_NOINLINE void keep_affordable(const MaskLevel& level, bool is_first) {
    const Register centres = register_at(level.centre_place);
    const ShiftCount bits = program_.centre_bits;
    const Lanes slack = all(level.centre_slack + 1);
    const Floats reciprocal = hn::Set(kFloats, level.reciprocal);
    const auto before = is_first ? &Children::unused : &Children::leads;
    for (int vector = 0, end = sweep_.vectors; vector < end; ++vector) {
      Children& children = children_[vector];
      const Floats radius = hn::Sqrt(hn::Abs(hn::BitCast(kFloats, children.budget)) * reciprocal);
      const Lanes reach = hn::ConvertTo(kIntegers, radius) + slack;
      const Lanes centre = centres.of_children(vector, children.factor);
      children.leads = (children.*before & Numbers::above(hn::ShiftRightSame(centre - reach, bits)))
                           .without(Numbers::above(hn::ShiftRightSame(centre + reach, bits)));
    }
  }

  // Packs the children that pass and have choices, and returns how many they are.
  HWY_NOINLINE int pack_children(const Words& allowed_leads, bool has_leads, int word_count,
                                 std::int32_t* first) {
    const Sweep sweep = sweep_;
    const Numbers allowed = Numbers::copies_of(allowed_leads);
    const auto leads = has_leads ? &Children::leads : &Children::unused;
    std::int32_t* to = first;
    for (int vector = 0; vector < sweep.vectors; ++vector) {
      const Children& children = children_[vector];
      const Numbers choices = children.*leads & allowed;
      const Lanes factor = children.factor;
      const Packing living(hn::AndNot(choices.is_empty(), children.fails == none()));
      choices.store_kept_at(to, kColumnLength, living);
      children.unused.store_kept_at(to + kUnusedAt, kColumnLength, living);
      store(to + kBudgetAt, living(children.budget));
      for (int word = 0; word < word_count; ++word) {
        const Lanes old = load(sweep.words + vector * kLaneCount + word * kColumnLength);
        store(to + kRegistersAt + word * kColumnLength,
              living(advanced(old, factor, sweep.steps[word])));
      }
      to += living.count();
    }
    return static_cast<int>(to - first);
  }

  // Lists the children's choices, and adds those that pass this level's tests to its stack.
  void descend(int depth) {
    const MaskLevel& level = program_.levels[depth];
    const auto narrow_by = [this](const std::vector<MaskTie>& ties) {
      for (const MaskTie& tie : ties) narrow(tie, &tie == ties.data());
    };
    mirror();
    for (const int place : level.pair_tests) require_pair(place);
    for (const std::vector<MaskTie>& ties : level.other_tests) narrow_by(ties);
    narrow_by(level.filters);
    bool has_leads = !level.filters.empty();
    if (level.centre_place != kAbsent) keep_affordable(level, !std::exchange(has_leads, true));
    Words allowed;
    if (depth == last_level_) {
      allowed.fill(-1);  // a solution needs no choice, so any will do
      for (Children& children : children_) children.leads = Numbers::copies_of(allowed);
      has_leads = true;
    } else {
      allowed = slots_[level.lead].allowed;
    }
    Stack& stack = stacks_[depth];
    stack.size +=
        pack_children(allowed, has_leads, level.kept_words, columns_of(depth) + stack.size);
    if (depth == last_level_) collect_solutions();
  }

  void collect_solutions() {
    Stack& finished = stacks_[last_level_];
    result_.solutions += finished.size;
    for (int node = 0; node < finished.size; ++node) {
      const std::int32_t* parts = &finished.columns[node];
      result_.marked += parts[kBudgetAt] < 0 ? 1 : 0;
      if (!program_.keeps_choices) continue;
      std::vector<int>& choices = result_.choices.emplace_back();
      for (int level = root_level_; level < last_level_; ++level) {
        const int place = level - program_.first_level;
        const std::int32_t word = parts[kRegistersAt + place / kRegistersPerWord * kColumnLength];
        choices.push_back(static_cast<std::int16_t>(word >> 16 * (place % kRegistersPerWord)));
      }
    }
    finished.size = 0;
  }

  std::array<Children, kSweep / kLaneCount> children_;
  const MaskProgram& program_;
  int last_level_;
  int root_level_ = 0;
  Sweep sweep_;
  std::vector<Stack> stacks_;
  std::vector<std::int32_t> root_registers_;  // laid out like a stack's
  std::vector<Slot> slots_;
  MaskResult result_;
};

inline std::unique_ptr<MaskKernel> make_batch_kernel(const MaskProgram& program) {
  switch (program.lane_words) {
    case 1:
      return std::make_unique<BatchKernel<1>>(program);
    case 2:
      return std::make_unique<BatchKernel<2>>(program);
    case 4:
      return std::make_unique<BatchKernel<4>>(program);
    case 8:
      return std::make_unique<BatchKernel<8>>(program);
    default:
      return std::make_unique<BatchKernel<WidestMask::kBits / kLaneBits>>(program);
  }
}

}  // namespace sixfold::magic::HWY_NAMESPACE
