// The sweep that follows a SweepPlan, and so chooses a cell at each node.
#include <algorithm>

#include "tiles/search/compiled_sweeper.hpp"
#include "tiles/search/sweep_kernel.hpp"

namespace sixfold::tiles {
namespace {

template <int Slots>
class ChoosingSweeper : public Sweeper {
 public:
  explicit ChoosingSweeper(const SweepPlan& plan)
      : Sweeper(static_cast<int>(plan.catalogue.open_cells().size()) - 1),
        plan_(plan),
        kernel_(plan),
        levels_(plan.catalogue.open_cells().size() + 1) {}

 protected:
  template <typename Operations>
  void take_step(int depth) {
    kernel_.template step_down<Operations>(*levels_[depth], level_at(depth + 1));
  }

 private:
  using Kernel = SweepKernel<Slots>;
  using Level = typename Kernel::Level;

  // Few searches reach every depth.
  Level& level_at(int depth) {
    if (!levels_[depth]) levels_[depth].reset(new Level);  // NOLINT(modernize-make-unique): unset
    return *levels_[depth];
  }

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
    const int leader = position.leader();
    if (leader == search::kNoCell) return;
    for (const board::Symmetry& symmetry : plan_.catalogue.graph().symmetries) {
      const int least = plan_.stock.flags[position.least_kind(symmetry)];
      auto& flags = kernel_.allowed()[plan_.catalogue.rank(symmetry[leader].cell)];
      std::fill_n(flags.begin(), least / kWordBits, 0);
      flags[least / kWordBits] = ~Word{0} << (least % kWordBits);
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

}  // namespace

std::unique_ptr<Sweeper> make_sweeper(const SweepPlan& plan, search::Instructions instructions) {
  if (plan.slots == 32) return compiled_for<ChoosingSweeper<32>>(plan, instructions);
  if (plan.slots == 64) return compiled_for<ChoosingSweeper<64>>(plan, instructions);
  if (plan.slots == 128) return compiled_for<ChoosingSweeper<128>>(plan, instructions);
  return compiled_for<ChoosingSweeper<SweepPlan::kMostSlots>>(plan, instructions);
}

}  // namespace sixfold::tiles
