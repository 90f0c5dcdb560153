// Turns a unit into a place in a plan's tree, searches below it depth first, and turns the rest of
// the path into units.
#include <algorithm>
#include <cmath>
#include <map>
#include <stdexcept>
#include <utility>

#include "magic/search/engine.hpp"
#include "magic/search/mask_program.hpp"
#include "magic/search/planner.hpp"
#include "magic/search/whole_group.hpp"

namespace sixfold::magic {
namespace {

using search::Unit;

// A slice's length, in the unit of Problem::node_cost.
constexpr std::uint64_t kSliceEffort = 1'000'000;
constexpr std::uint64_t kWalkerEffortPerSlot = 2;
// A kernel cannot stop halfway. It gives up on a subtree that costs more than this, which the
// walker splits.
constexpr std::uint64_t kLargestSubtree = 2'000'000;
constexpr std::uint64_t kMostImagesOfASubtree = 20'000;
constexpr std::uint64_t kEffortPerHiddenImage = 200;
constexpr std::size_t kMostForeignPlans = 64;

struct CompiledLevels {
  bool tried = false;
  std::optional<MaskProgram> program;
  std::unique_ptr<MaskKernel> kernel;
};

// A plan with this thread's place in its tree.
struct Cursor {
  Cursor(const Problem& problem, Plan followed)
      : plan(std::move(followed)), walker(problem, plan), untried(plan.depth()) {}

  // The lower levels, ready for a kernel if they suit one.
  const CompiledLevels& compiled(bool keeps_choices, search::Instructions instructions) {
    CompiledLevels& levels = keeps_choices ? collecting : counting;
    if (std::exchange(levels.tried, true)) return levels;
    levels.program = make_mask_program(walker.problem(), plan, keeps_choices);
    if (levels.program) levels.kernel = make_kernel(*levels.program, instructions);
    return levels;
  }

  Plan plan;
  Walker walker;
  std::vector<std::vector<int>> untried;  // ranks at each level of the path, the next one last
  CompiledLevels counting;
  CompiledLevels collecting;
};

class PlanWorker final : public search::Worker {
 public:
  PlanWorker(const Prepared& prepared, const Prepared& plain)
      : prepared_(prepared),
        plain_(plain),
        problem_(prepared.problem),
        own_(problem_, prepared.plan) {}

  search::Slice run(const Unit& unit, std::size_t wanted) override {
    slice_ = {.tally = {.nodes = 1}};
    wanted_ = wanted;
    found_ = 0;
    effort_ = 0;
    if (enter(unit)) search_below(unit);
    slice_.tally.distinct = Count(found_) * problem_.distinct_images();
    slice_.tally.raw = Count(found_) * problem_.moves().count();
    return std::move(slice_);
  }

  std::vector<Unit> split(const Unit& unit) override {
    if (!enter(unit)) return {};
    Walker& walker = cursor_->walker;
    if (walker.complete()) return {unit};

    std::vector<Unit> children;
    std::vector<int> next;
    for (const int rank : in_search_order(unit)) {
      if (!walker.push(rank)) continue;
      if (!walker.complete()) walker.list_choices(next);
      if (walker.complete() || !next.empty()) children.push_back(unit_here(unit));
      walker.pop();
    }
    return children;
  }

  double probe(const Unit& unit, int dives, search::Random& random) override {
    if (!enter(unit)) return 1;
    double nodes = 0;
    for (int dive = 0; dive < dives; ++dive) {
      nodes += descend(unit, random);
      while (cursor_->walker.depth() > start_) cursor_->walker.pop();
    }
    return 1 + nodes / std::max(dives, 1);
  }

  // The promise is a square, and is tempered further: a confident guess that is wrong costs most.
  std::optional<double> richness(const Unit& unit) override {
    constexpr double kLeastPromise = 1e-60;
    if (!enter(unit) || cursor_->walker.complete()) return 1;
    const auto range = static_cast<double>(problem_.range());
    const double promise = cursor_->walker.promise(range * range * problem_.size() / 12);
    const double fourth_root = std::sqrt(std::sqrt(std::max(promise, kLeastPromise)));
    return fourth_root * std::sqrt(fourth_root);
  }

 private:
  // Notes the unit's assignments in `pins_`; false if they contradict each other or the givens.
  bool pin(const Unit& unit) {
    pins_.assign(problem_.size(), kAbsent);
    for (const auto [cell, choice] : unit.assignments) {
      if (problem_.choices[cell] == choice) continue;
      const int slot = problem_.slot_of_cell(cell);
      const int rank = problem_.rank_of_choice(choice);
      if (slot == kAbsent || rank == kAbsent) return false;
      if (pins_[slot] != kAbsent && pins_[slot] != rank) return false;
      pins_[slot] = rank;
    }
    branch_slot_ = kAbsent;
    if (unit.branch_cell == search::kNoCell) return true;
    branch_slot_ = problem_.slot_of_cell(unit.branch_cell);
    return branch_slot_ != kAbsent || in_branch(unit, problem_.choices[unit.branch_cell]);
  }

  static bool in_branch(const Unit& unit, int choice) {
    return std::count(unit.branch_choices.begin(), unit.branch_choices.end(), choice) != 0;
  }

  // The number of levels whose choices are pinned, from the top.
  int pinned_levels(const Plan& plan) const {
    int level = 0;
    while (level < plan.depth() && pins_[plan.levels[level].choice.lead] != kAbsent) ++level;
    return level;
  }

  // Whether those levels settle all that the unit asks, but for a branch at the next one's lead.
  bool suits(const Plan& plan) const {
    const int pinned = pinned_levels(plan);
    for (int slot = 0; slot < problem_.size(); ++slot) {
      if (pins_[slot] != kAbsent && plan.level_of[slot] >= pinned) return false;
    }
    return branch_slot_ == kAbsent || plan.level_of[branch_slot_] < pinned ||
           plan.levels[pinned].choice.lead == branch_slot_;
  }

  Cursor& cursor_for(const Unit& unit) {
    std::vector<int> leaders;
    for (const int cell : unit.leaders) {
      const int slot = problem_.slot_of_cell(cell);
      if (slot != kAbsent && problem_.is_symmetric()) leaders.push_back(slot);
    }
    if (leaders == own_.plan.leaders && suits(own_.plan)) return own_;

    std::vector<int> first;
    for (int slot = 0; slot < problem_.size(); ++slot) {
      if (pins_[slot] != kAbsent) first.push_back(slot);
    }
    if (branch_slot_ != kAbsent) first.push_back(branch_slot_);
    const auto key = std::pair(first, leaders);
    if (const auto known = foreign_.find(key); known != foreign_.end()) return known->second;
    if (foreign_.size() == kMostForeignPlans) foreign_.clear();
    return foreign_.try_emplace(key, problem_, plan_starting_with(problem_, first, leaders))
        .first->second;
  }

  // Walks down to the unit's node; false if there is none.
  bool enter(const Unit& unit) {
    if (problem_.contradictory || !pin(unit)) return false;
    cursor_ = &cursor_for(unit);
    Walker& walker = cursor_->walker;
    walker.reset();
    start_ = pinned_levels(walker.plan());
    for (int level = 0; level < start_; ++level) {
      if (!walker.push(pins_[walker.plan().levels[level].choice.lead])) return false;
    }
    for (int slot = 0; slot < problem_.size(); ++slot) {
      if (pins_[slot] != kAbsent && pins_[slot] != walker.rank_in(slot)) return false;
    }
    if (branch_slot_ == kAbsent || walker.rank_in(branch_slot_) == kAbsent) return true;
    const int rank = walker.rank_in(std::exchange(branch_slot_, kAbsent));
    return in_branch(unit, problem_.number_choices[rank]);
  }

  std::vector<int>& list_level(const Unit& unit) {
    Walker& walker = cursor_->walker;
    std::vector<int>& ranks = cursor_->untried[walker.depth()];
    walker.list_choices(ranks);
    if (walker.depth() == start_ && branch_slot_ != kAbsent) {
      std::erase_if(ranks,
                    [&](int rank) { return !in_branch(unit, problem_.number_choices[rank]); });
    }
    return ranks;
  }

  std::vector<int>& in_search_order(const Unit& unit) {
    std::vector<int>& ranks = list_level(unit);
    if (cursor_->walker.depth() < cursor_->plan.plain_from) cursor_->walker.sort_by_promise(ranks);
    return ranks;
  }

  void open_level(const Unit& unit) {
    std::vector<int>& ranks = in_search_order(unit);
    std::reverse(ranks.begin(), ranks.end());
  }

  void search_below(const Unit& unit) {
    Walker& walker = cursor_->walker;
    if (branch_slot_ == kAbsent && finish_here()) return;
    open_level(unit);
    while (effort_ < kSliceEffort && (wanted_ == 0 || slice_.solutions.size() < wanted_)) {
      std::vector<int>& untried = cursor_->untried[walker.depth()];
      if (untried.empty()) {
        if (walker.depth() == start_) return;
        walker.pop();
        continue;
      }
      const int rank = untried.back();
      untried.pop_back();
      ++slice_.tally.nodes;
      effort_ += kWalkerEffortPerSlot * problem_.number_count();
      if (!walker.push(rank)) continue;
      if (finish_here()) {
        walker.pop();
      } else {
        open_level(unit);
      }
    }
    hand_back(unit);
  }

  // Takes in all that lies below the walker's node, if that needs no more walking.
  bool finish_here() {
    Walker& walker = cursor_->walker;
    if (walker.complete()) {
      record();
      return true;
    }
    if (walker.depth() < cursor_->plan.plain_from) return false;
    const CompiledLevels& levels = cursor_->compiled(wanted_ > 0, prepared_.instructions);
    if (!levels.program || walker.depth() < levels.program->first_level) return false;
    const std::uint64_t most_nodes = kLargestSubtree / problem_.node_cost();
    read_root(*levels.program, walker, root_);
    std::optional<MaskResult> result = levels.kernel->search(root_, most_nodes);
    const std::uint64_t nodes = result ? result->nodes : most_nodes;
    slice_.tally.nodes += nodes;
    effort_ += nodes * problem_.node_cost();
    if (!result) return false;
    if (problem_.hidden &&
        problem_.distinct_images() * result->choices.size() > kMostImagesOfASubtree)
      return false;
    if (wanted_ == 0) found_ += result->solutions;
    if (wanted_ == 0 && stands_for_complement()) found_ += result->solutions - result->marked;
    std::sort(result->choices.begin(), result->choices.end());
    for (const std::vector<int>& numbers : result->choices) {
      for (const int number : numbers) {
        if (!walker.push(problem_.rank_of(number))) throw std::logic_error("a kernel went wrong");
      }
      record();
      while (walker.depth() > root_.level) walker.pop();
    }
    return true;
  }

  bool stands_for_complement() const {
    return problem_.complement && !cursor_->walker.reaches_cap();
  }

  void record() {
    found_ += stands_for_complement() ? 2 : 1;
    if (wanted_ == 0) return;
    search::Choices choices = problem_.choices;
    for (int slot = 0; slot < problem_.size(); ++slot) {
      choices[problem_.cells[slot]] = problem_.number_choices[cursor_->walker.rank_in(slot)];
    }
    if (!problem_.hidden) {
      slice_.solutions.push_back(std::move(choices));
      return;
    }
    if (!images_) images_.emplace(problem_, plain_.root().leaders);
    const std::size_t before = slice_.solutions.size();
    images_->add(choices, slice_.solutions);
    if (stands_for_complement()) images_->add(images_->complement_of(choices), slice_.solutions);
    effort_ += kEffortPerHiddenImage * (slice_.solutions.size() - before);
  }

  // The unit of the walker's node, which lies at or below that of `unit`.
  Unit unit_here(const Unit& unit) const {
    const Walker& walker = cursor_->walker;
    Unit here{
        .leaders = unit.leaders, .assignments = unit.assignments, .whole_group = unit.whole_group};
    for (int level = start_; level < walker.depth(); ++level) {
      const int slot = walker.plan().levels[level].choice.lead;
      here.assignments.push_back(
          {problem_.cells[slot], problem_.number_choices[walker.rank_in(slot)]});
    }
    return here;
  }

  void hand_back(const Unit& unit) {
    for (Walker& walker = cursor_->walker;; walker.pop()) {
      const std::vector<int>& untried = cursor_->untried[walker.depth()];
      if (!untried.empty()) {
        Unit& rest = slice_.rest.emplace_back(unit_here(unit));
        rest.branch_cell = problem_.cells[walker.plan().levels[walker.depth()].choice.lead];
        for (const int rank : untried) rest.branch_choices.push_back(problem_.number_choices[rank]);
        std::reverse(rest.branch_choices.begin(), rest.branch_choices.end());
      }
      if (walker.depth() == start_) return;
    }
  }

  // Knuth's estimate of the nodes below, from one random path.
  double descend(const Unit& unit, search::Random& random) {
    double nodes = 0;
    double width = 1;
    for (Walker& walker = cursor_->walker; !walker.complete();) {
      const std::vector<int>& ranks = list_level(unit);
      width *= static_cast<double>(ranks.size());
      nodes += width;
      if (ranks.empty() || !walker.push(ranks[random.below(ranks.size())])) break;
    }
    return nodes;
  }

  const Prepared& prepared_;
  const Prepared& plain_;
  const Problem& problem_;
  Cursor own_;
  std::optional<HiddenImages> images_;
  std::map<std::pair<std::vector<int>, std::vector<int>>, Cursor> foreign_;

  // Of the unit in hand.
  Cursor* cursor_ = nullptr;
  std::vector<int> pins_;      // the rank that each slot must hold, or kAbsent
  int branch_slot_ = kAbsent;  // once entered: the lead of level `start_`, if that is restricted
  int start_ = 0;              // the level at which its search starts
  std::size_t wanted_ = 0;
  std::uint64_t found_ = 0;  // with the complements that they stand for
  std::uint64_t effort_ = 0;
  MaskRoot root_;
  search::Slice slice_;
};

}  // namespace

std::unique_ptr<search::Worker> make_plan_worker(const Prepared& prepared, const Prepared& plain) {
  return std::make_unique<PlanWorker>(prepared, plain);
}

}  // namespace sixfold::magic
