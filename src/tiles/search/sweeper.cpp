// Steers the kernel up and down the levels of a sweep, and reads paths back out of them.
#include "tiles/search/sweeper.hpp"

#include <algorithm>

#include "tiles/search/sweep_kernel.hpp"
#include "tiles/search/sweep_operations.hpp"

namespace sixfold::tiles {
namespace {

template <int Slots, typename Operations>
class BatchSweeper : public Sweeper {
 public:
  using Kernel = SweepKernel<Slots, Operations>;
  using Level = typename Kernel::Level;

  explicit BatchSweeper(const SweepPlan& plan)
      : plan_(plan), kernel_(plan), levels_(plan.catalogue.open_cells().size() + 1) {}

  Sweep run(const Position& position, std::uint64_t nodes,
            const FullBoardCallback& on_full_board) override {
    Sweep sweep;
    if (!load(position)) return sweep;
    bool go_on = true;
    for (int depth = top_; depth >= top_;) {
      Level& level = level_at(depth);
      const int first = level.next;
      if (first == level.try_count) {
        --depth;
        continue;
      }
      if (!go_on || sweep.nodes >= nodes) {
        sweep.rest = rest_from(depth);
        break;
      }
      if (depth < last_depth()) {
        step_down(level, level_at(++depth));
      } else {
        if (!on_full_board) level.next = level.try_count;
        while (go_on && level.next < level.try_count) go_on = on_full_board(path_to(level.next++));
        sweep.full_boards += level.next - first;
      }
      sweep.nodes += level.next - first;
    }
    return sweep;
  }

  double dive(const Position& position, search::Random& random) override {
    if (!load(position)) return 0;
    double nodes = 0;
    double paths = 1;
    for (int depth = top_;; ++depth) {
      Level& level = level_at(depth);
      nodes += paths * level.try_count;
      if (depth == last_depth() || level.try_count == 0) return nodes;
      random_tries(level, random, paths);
      step_down(level, level_at(depth + 1));
    }
  }

 protected:
  // Fills `below` and lists its tries. Each derived class compiles this for its instructions.
  virtual void step_down(Level& level, Level& below) = 0;
  const Kernel& kernel() const { return kernel_; }

 private:
  // A few paths at once cost little more than one, and vary much less.
  static constexpr int kTriesInADive = 4;

  static void random_tries(Level& level, search::Random& random, double& paths) {
    const int kept = std::min(kTriesInADive, level.try_count);
    for (int index = 0; index < kept; ++index) {
      std::swap(level.tries[index], level.tries[index + random.below(level.try_count - index)]);
    }
    paths *= static_cast<double>(level.try_count) / kept;
    level.try_count = kept;
  }

  int last_depth() const { return static_cast<int>(levels_.size()) - 2; }

  // Few searches reach every depth.
  Level& level_at(int depth) {
    if (!levels_[depth]) levels_[depth].reset(new Level);  // NOLINT(modernize-make-unique): unset
    return *levels_[depth];
  }

  // Replays the position, so that the scores are those that a sweep through it would have had.
  bool load(const Position& position) {
    restrict_orbit(position);
    top_ = position.depth();
    Level* level = &level_at(top_ + top_ % 2);
    Level* other = &level_at(top_ + 1 - top_ % 2);
    std::copy_n(plan_.first_stock.begin(), Kernel::kWords, level->nodes[0].stock.begin());
    std::copy_n(plan_.first_patterns.begin(), Slots, level->boards[0].patterns.begin());
    std::copy_n(plan_.first_logarithms.begin(), Slots, level->boards[0].logarithms.begin());
    std::copy_n(plan_.first_weights.begin(), Slots, level->boards[0].weights.begin());
    level->size = 1;
    for (int depth = 0; depth < top_; ++depth, std::swap(level, other)) {
      const int cell = position.cell_at_depth(depth);
      kernel_.force(*level, plan_.catalogue.rank(cell), plan_.code_of(position.option_in(cell)));
      step_down(*level, *other);
      if (other->size == 0) return false;
    }
    return true;
  }

  void restrict_orbit(const Position& position) {
    for (auto& flags : kernel_.allowed()) flags.fill(~Word{0});
    const int leader = position.leader();
    if (leader == search::kNoCell) return;
    for (const board::Symmetry& symmetry : plan_.catalogue.graph().symmetries) {
      const int least = plan_.stock.flags[position.least_kind(symmetry)];
      auto& flags = kernel_.allowed()[plan_.catalogue.rank(symmetry[leader].cell)];
      std::fill_n(flags.begin(), least / kWordBits, 0);
      flags[least / kWordBits] = ~Word{0} << (least % kWordBits);
    }
  }

  PlacedOption placed_by(const Level& level, int index) const {
    const auto attempt = level.tries[index];
    return {plan_.catalogue.open_cells()[level.nodes[Kernel::node_of(attempt)].move->slot],
            plan_.option_for(Kernel::code_of(attempt))};
  }

  int origin_of(int depth, std::size_t node) const {
    return static_cast<int>(levels_[depth]->nodes[node].origin - levels_[depth - 1]->tries.data());
  }

  std::span<const PlacedOption> path_to(int index) {
    path_.resize(last_depth() + 1 - top_);
    for (int depth = last_depth(); depth >= top_; --depth) {
      const Level& level = *levels_[depth];
      path_[depth - top_] = placed_by(level, index);
      if (depth > top_) index = origin_of(depth, Kernel::node_of(level.tries[index]));
    }
    return path_;
  }

  // Nodes that were built ahead of the first open try are dropped: nothing below them is counted.
  std::vector<Sweep::Branch> rest_from(int depth) const {
    std::vector<Sweep::Branch> rest(depth + 1 - top_);
    for (int index = levels_[depth]->next; depth >= top_; --depth) {
      const Level& level = *levels_[depth];
      const std::size_t node = Kernel::node_of(level.tries[index]);
      Sweep::Branch& branch = rest[depth - top_];
      branch.cell = placed_by(level, index).cell;
      for (; index < level.try_count && Kernel::node_of(level.tries[index]) == node; ++index) {
        branch.options.push_back(placed_by(level, index).option);
      }
      if (depth > top_) index = origin_of(depth, node);
    }
    return rest;
  }

  const SweepPlan& plan_;
  Kernel kernel_;
  std::vector<std::unique_ptr<Level>> levels_;  // by the number of cells filled
  int top_ = 0;
  std::vector<PlacedOption> path_;
};

template <int Slots>
class PortableSweeper final : public BatchSweeper<Slots, PortableOperations> {
 public:
  using Base = BatchSweeper<Slots, PortableOperations>;
  using Base::Base;

 protected:
  void step_down(typename Base::Level& level, typename Base::Level& below) override {
    this->kernel().step_down(level, below);
  }
};

#if SIXFOLD_HAS_AVX2_KERNELS
template <int Slots>
class Avx2Sweeper final : public BatchSweeper<Slots, Avx2Operations> {
 public:
  using Base = BatchSweeper<Slots, Avx2Operations>;
  using Base::Base;

 protected:
  [[gnu::flatten]] SIXFOLD_TARGET_AVX2 void step_down(typename Base::Level& level,
                                                      typename Base::Level& below) override {
    this->kernel().step_down(level, below);
  }
};
#endif

template <template <int> typename Sized>
std::unique_ptr<Sweeper> make_sized_sweeper(const SweepPlan& plan) {
  if (plan.slots == 32) return std::make_unique<Sized<32>>(plan);
  if (plan.slots == 64) return std::make_unique<Sized<64>>(plan);
  if (plan.slots == 128) return std::make_unique<Sized<128>>(plan);
  return std::make_unique<Sized<SweepPlan::kMostSlots>>(plan);
}

}  // namespace

std::unique_ptr<Sweeper> make_sweeper(const SweepPlan& plan,
                                      [[maybe_unused]] search::Instructions instructions) {
#if SIXFOLD_HAS_AVX2_KERNELS
  if (instructions == search::Instructions::avx2) return make_sized_sweeper<Avx2Sweeper>(plan);
#endif
  return make_sized_sweeper<PortableSweeper>(plan);
}

}  // namespace sixfold::tiles
