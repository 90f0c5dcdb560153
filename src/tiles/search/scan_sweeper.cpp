// The sweep that follows a ScanPlan. Loops that do not branch on the data take a batch of nodes one
// step down:
//
//   build    apply each try to its node: subtract the filling's cost, and add to the keys
//   look up  find each new node's list
//   price    flag the fillings at the head of that list which the node can pay for
//   append   write those down: the next tries. Only a longer list takes a branch
//
// Joined into one loop, each node's look-ups would wait for the end of the tries before it.
#include <algorithm>
#include <cstring>
#include <utility>

#include "tiles/search/compiled_sweeper.hpp"

namespace sixfold::tiles {
namespace {

// Invariant: a level's nodes have taken all earlier steps, and their supplies are not overdrawn.
// They come from consecutive tries of the level above, from `origin` on. Its tries are exactly the
// fillings of its own step that those nodes can pay for, and that the leader does not bar.
template <int Words>
class ScanSweeper : public Sweeper {
 public:
  explicit ScanSweeper(const ScanPlan& plan)
      : Sweeper(static_cast<int>(plan.steps.size()) - 1), plan_(plan), levels_(plan.steps.size()) {}

 protected:
  template <typename Operations>
  void take_step(int depth) {
    Level& below = level_at(depth + 1);
    build(plan_.steps[depth], *levels_[depth], below);
    list<Operations>(plan_.steps[depth + 1], below);
  }

 private:
  static constexpr int kBatch = 256;
  static constexpr int kMostTries = 1 << 16;

  using Counters = std::array<Word, Words>;
  using Lanes = ScanPlan::Key __attribute__((vector_size(16)));
  using Keys = std::array<Lanes, Words>;
  static_assert(sizeof(Lanes) == ScanPlan::kLanesPerWord * sizeof(ScanPlan::Key));

  // A cell of a step, and the least option that the leader lets it hold.
  struct Bar {
    int cell = 0;
    int least = 0;
  };
  struct Level : Tries {
    std::array<Counters, kBatch> lefts;
    std::array<Keys, kBatch> keys;
    std::vector<Bar> bars;
    int batch = 0;  // fewer nodes where lists are long, which bounds the tries
    int size = 0;
    int origin = 0;
  };

  static void build(const ScanPlan::Step& step, Level& level, Level& below) {
    const Word* costs = step.costs.data();
    const std::size_t fillings = step.fillings();
    const ScanPlan::Key* key_changes = step.key_changes.data();
    const Try* tries = level.tries.data() + level.next;
    const std::size_t size = below.size = std::min(below.batch, level.try_count - level.next);
    below.origin = std::exchange(level.next, level.next + below.size);
#pragma GCC unroll 2
    for (std::size_t node = 0; node < size; ++node) {
      const std::size_t parent = node_of(tries[node]);
      const std::size_t filling = code_of(tries[node]);
#pragma GCC unroll 4
      for (int word = 0; word < Words; ++word) {
        Lanes change;
        std::memcpy(&change, key_changes + (filling * Words + word) * ScanPlan::kLanesPerWord,
                    sizeof change);
        below.lefts[node][word] = level.lefts[parent][word] - costs[word * fillings + filling];
        below.keys[node][word] = level.keys[parent][word] + change;
      }
    }
  }

  static std::size_t key_in(const Keys& keys, std::size_t lane) {
    ScanPlan::Key key = 0;
    std::memcpy(&key, reinterpret_cast<const char*>(&keys) + lane * sizeof key, sizeof key);
    return key;
  }

  template <typename Operations>
  void list(const ScanPlan::Step& step, Level& level) const {
    const Word* costs = step.costs.data();
    const std::size_t fillings = step.fillings();
    const ScanPlan::List* all_lists = step.lists.data();
    const std::size_t lane = step.lane;
    const std::size_t size = level.size;
    const Supplies::Counters tops = plan_.supplies.tops();
    const auto price = [&](std::size_t node, std::size_t first, unsigned flags) {
#pragma GCC unroll 4
      for (int word = 0; word < Words; ++word) {
        flags &= Operations::payable(level.lefts[node][word], tops[word],
                                     costs + word * fillings + first);
      }
      return flags;
    };

    std::array<ScanPlan::List, kBatch> lists;
#pragma GCC unroll 4
    for (std::size_t node = 0; node < size; ++node) {
      lists[node] = all_lists[key_in(level.keys[node], lane)];
    }
    std::array<std::uint32_t, kBatch> paid;
#pragma GCC unroll 2
    for (std::size_t node = 0; node < size; ++node) {
      paid[node] = price(node, lists[node].first, lists[node].head);
    }
    Try* end = level.tries.data();
#pragma GCC unroll 2
    for (std::size_t node = 0; node < size; ++node) {
      int first = lists[node].first;
      end = Operations::append_set(paid[node], (node << 16) + first, end);
      if (!lists[node].is_longer) [[likely]]
        continue;
      const int last = all_lists[key_in(level.keys[node], lane) + 1].first;
      while ((first += ScanPlan::kListStep) < last) {
        end = Operations::append_set(price(node, first, ScanPlan::first_flags(last - first)),
                                     (node << 16) + first, end);
      }
    }
    for (const Bar bar : level.bars) end = without_barred(step, bar, level.tries.data(), end);
    level.try_count = static_cast<int>(end - level.tries.data());
    level.next = 0;
  }

  static Try* without_barred(const ScanPlan::Step& step, Bar bar, Try* tries, const Try* end) {
    Try* kept = tries;
    for (; tries != end; ++tries) {
      *kept = *tries;
      kept += static_cast<int>(step.options_of(code_of(*tries))[bar.cell] >= bar.least);
    }
    return kept;
  }

  // Few searches reach every depth.
  Level& level_at(int depth) {
    if (levels_[depth]) return *levels_[depth];
    levels_[depth].reset(new Level);  // NOLINT(modernize-make-unique): unset
    Level& level = *levels_[depth];
    const int longest = std::max(plan_.steps[depth].longest_list, 1);
    level.batch = std::min(kBatch, kMostTries / longest);
    level.tries.resize(level.batch * longest + ScanPlan::kListStep);
    return level;
  }

  // Takes the position's own try at each step above it.
  int load(const Position& position) override {
    restrict_orbit(position);
    Level& root = level_at(0);
    std::copy_n(plan_.supplies.full().begin(), Words, root.lefts[0].begin());
    root.keys[0] = {};
    root.size = 1;
    list<PortableOperations>(plan_.steps[0], root);
    const int top = plan_.step_of[position.depth()];
    for (int depth = 0; depth < top; ++depth) {
      Level& level = *levels_[depth];
      const ScanPlan::Step& step = plan_.steps[depth];
      const auto is_laid = [&](Try attempt) {
        int index = step.first;
        const auto options = step.options_of(code_of(attempt));
        return std::all_of(options.begin(), options.end(), [&](int option) {
          return option == position.option_in(plan_.route[index++].cell);
        });
      };
      while (level.next < level.try_count && !is_laid(level.tries[level.next])) ++level.next;
      if (level.next == level.try_count) return kDeadEnd;
      level.try_count = level.next + 1;
      step_down(depth);
    }
    return top;
  }

  void restrict_orbit(const Position& position) {
    const int leader = position.leader();
    if (leader == search::kNoCell) return;
    for (const std::unique_ptr<Level>& level : levels_) {
      if (level) level->bars.clear();
    }
    for (const board::Symmetry& symmetry : plan_.catalogue.graph().symmetries) {
      const int index = plan_.route.index_of(symmetry[leader].cell);
      const int depth = plan_.step_of[index];
      level_at(depth).bars.push_back(
          {index - plan_.steps[depth].first, option_of(position.least_kind(symmetry), 0)});
    }
  }

  Tries& tries_at(int depth) override { return *levels_[depth]; }

  int origin_of(int depth, std::size_t node) const override {
    return levels_[depth]->origin + static_cast<int>(node);
  }

  void append_placed(int depth, Try attempt, std::vector<PlacedOption>& path) const override {
    int index = plan_.steps[depth].first;
    for (const int option : plan_.steps[depth].options_of(code_of(attempt)))
      path.push_back({plan_.route[index++].cell, option});
  }

  const ScanPlan& plan_;
  std::vector<std::unique_ptr<Level>> levels_;  // by step
};

}  // namespace

std::unique_ptr<Sweeper> make_sweeper(const ScanPlan& plan, search::Instructions instructions) {
  if (plan.words == 1) return compiled_for<ScanSweeper<1>>(plan, instructions);
  if (plan.words == 2) return compiled_for<ScanSweeper<2>>(plan, instructions);
  return compiled_for<ScanSweeper<Supplies::kMostWords>>(plan, instructions);
}

}  // namespace sixfold::tiles
