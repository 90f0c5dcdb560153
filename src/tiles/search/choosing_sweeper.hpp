// The sweep that follows a SweepPlan, and so chooses a cell at each node.
#include <algorithm>

#include "tiles/search/sweep_kernel.hpp"

HWY_BEFORE_NAMESPACE();
namespace sixfold::tiles::HWY_NAMESPACE {

template <int Slots>
class ChoosingSweeper final : public Sweeper {
 public:
  explicit ChoosingSweeper(const SweepPlan& plan)
      : Sweeper(static_cast<int>(plan.catalogue.open_cells().size()) - 1),
        plan_(plan),
        kernel_(plan),
        levels_(plan.catalogue.open_cells().size() + 1) {}

 private:
  using Kernel = SweepKernel<Slots>;
  using Level = typename Kernel::Level;

  // Few searches reach every depth.
  Level& level_at(int depth) {
    if (!levels_[depth]) levels_[depth].reset(new Level);  // NOLINT(modernize-make-unique): unset
    return *levels_[depth];
  }

  void step_down(int depth) override { kernel_.step_down(*levels_[depth], level_at(depth + 1)); }

  // Replays the position, so that the scores are those that a sweep through it would have had.
  int load(const Position& position) override {
    restrict_orbit(position);
    const int top = position.depth();
    Level* level = &level_at(top);
    std::copy_n(plan_.first_stock.begin(), Kernel::kWords, level->nodes[0].stock.begin());
    std::copy_n(plan_.first_patterns.begin(), Slots, level->boards[0].patterns.begin());
    std::copy_n(plan_.first_logarithms.begin(), Slots, level->boards[0].logarithms.begin());
    std::copy_n(plan_.first_weights.begin(), Slots, level->boards[0].weights.begin());
    level->size = 1;
    for (int depth = 0; depth < top; ++depth) {
      const int cell = position.cell_at_depth(depth);
      kernel_.force(*levels_[top], plan_.catalogue.rank(cell),
                    plan_.code_of(position.option_in(cell)));
      step_down(top);
      std::swap(levels_[top], levels_[top + 1]);
      if (levels_[top]->size == 0) return kDeadEnd;
    }
    return top;
  }

  void restrict_orbit(const Position& position) {
    for (auto& flags : kernel_.allowed()) flags.fill(~Word{0});
    for (const Position::Bar& bar : position.bars()) {
      auto& flags = kernel_.allowed()[plan_.catalogue.rank(bar.cell)];
      for_each_in(bar.options, [&](int option) {
        const int flag = plan_.stock.flags[kind_of(option)];
        flags[flag / kWordBits] &= ~(Word{1} << (flag % kWordBits));
      });
    }
  }

  Tries& tries_at(int depth) override { return *levels_[depth]; }

  int origin_of(int depth, std::size_t node) const override {
    return static_cast<int>(levels_[depth]->nodes[node].origin - levels_[depth - 1]->tries.data());
  }

  void append_placed(int depth, Try attempt, std::vector<PlacedOption>& path) const override {
    const int slot = levels_[depth]->nodes[node_of(attempt)].move->slot;
    path.push_back({plan_.catalogue.open_cells()[slot], plan_.option_for(code_of(attempt))});
  }

  const SweepPlan& plan_;
  Kernel kernel_;
  std::vector<std::unique_ptr<Level>> levels_;  // by the number of cells filled
};

inline std::unique_ptr<Sweeper> make_choosing_sweeper(const SweepPlan& plan) {
  if (plan.slots == 32) return std::make_unique<ChoosingSweeper<32>>(plan);
  if (plan.slots == 64) return std::make_unique<ChoosingSweeper<64>>(plan);
  if (plan.slots == 128) return std::make_unique<ChoosingSweeper<128>>(plan);
  return std::make_unique<ChoosingSweeper<SweepPlan::kMostSlots>>(plan);
}

}  // namespace sixfold::tiles::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
