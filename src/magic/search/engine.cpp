// The exact search, behind the interface that every search shares. It chooses the symmetries by
// which a unit is reduced, and hands the unit to a worker with a plan for those.
#include "magic/search/engine.hpp"

#include <algorithm>
#include <mutex>
#include <utility>

#include "magic/magic.hpp"
#include "magic/search/planner.hpp"
#include "magic/search/whole_group.hpp"
#include "magic/sums.hpp"

namespace sixfold::magic {
namespace {

using search::Unit;

// In the unit of Problem::node_cost.
constexpr double kEffortPerSecond = 8e7;
constexpr double kHopelessEffort = 1e40;

// Whether units of the whole group are searched sooner than those that follow the plain plan.
bool gains_on(const Problem& whole, const Plan& plain) {
  return whole.complement || whole.distinct_images() > 1 || deserves_trials(whole, plain);
}

// What an engine shares with its workers. The whole group is found when it is first needed.
class BothKinds {
 public:
  explicit BothKinds(Prepared prepared) : plain_(std::move(prepared)) {}

  const Prepared& plain() const { return plain_; }

  // Null if the group is too hard to find. `between_steps` may throw.
  const Prepared* whole(const std::function<void()>& between_steps) const {
    const std::lock_guard lock(mutex_);
    if (!has_tried_) whole_ = prepared_whole(between_steps);
    has_tried_ = true;
    return whole_ ? &*whole_ : nullptr;
  }

 private:
  std::optional<Prepared> prepared_whole(const std::function<void()>& between_steps) const try {
    Prepared all{with_whole_group(plain_.problem), plain_.plan, plain_.instructions};
    if (gains_on(all.problem, plain_.plan)) {
      all.plan = plan_for_counting(all.problem, plain_.plan, all.instructions, between_steps);
    }
    return all;
  } catch (const InputError&) {
    return std::nullopt;
  }

  Prepared plain_;
  mutable std::mutex mutex_;  // guards what follows
  mutable bool has_tried_ = false;
  mutable std::optional<Prepared> whole_;
};

// Hands each unit to the worker of its kind. A long count of the whole puzzle takes the whole
// group. A search for solutions does not, so that their order is the same however many are wanted.
class MagicWorker final : public search::Worker {
 public:
  explicit MagicWorker(std::shared_ptr<const BothKinds> kinds)
      : kinds_(std::move(kinds)), plain_(make_plan_worker(kinds_->plain(), kinds_->plain())) {}

  search::Slice run(const Unit& unit, std::size_t wanted) override {
    const Unit taken = wanted == 0 ? to_count(unit) : unit;
    return worker_for(taken).run(taken, wanted);
  }
  std::vector<Unit> split(const Unit& unit) override {
    const Unit taken = to_count(unit);
    return worker_for(taken).split(taken);
  }
  double probe(const Unit& unit, int dives, search::Random& random) override {
    const Unit taken = to_count(unit);
    return worker_for(taken).probe(taken, dives, random);
  }
  std::optional<double> richness(const Unit& unit) override {
    return worker_for(unit).richness(unit);
  }

 private:
  const Prepared* whole() const {
    return kinds_->whole([this] { throw_at_limit(); });
  }

  // A search that needs no ranking of its choices would spend more on the group than it saves, and
  // a hopeless one may take seconds to plan.
  Unit to_count(const Unit& unit) const {
    const Plan& plain = kinds_->plain().plan;
    if (unit.whole_group || !unit.assignments.empty() || unit.branch_cell != search::kNoCell ||
        plain.plain_from == 0 || plain.expected_effort > kHopelessEffort || whole() == nullptr ||
        !gains_on(whole()->problem, plain)) {
      return unit;
    }
    if (splits_for_collecting() && whole()->problem.distinct_images() > HiddenImages::kMost)
      return unit;
    return whole()->root();
  }

  search::Worker& worker_for(const Unit& unit) {
    if (!unit.whole_group || kinds_->plain().problem.contradictory) return *plain_;
    if (whole_) return *whole_;
    if (whole() == nullptr) {
      throw InputError("the symmetries that this checkpoint relies on are too hard to find");
    }
    whole_ = make_plan_worker(*whole(), kinds_->plain());
    return *whole_;
  }

  std::shared_ptr<const BothKinds> kinds_;
  std::unique_ptr<search::Worker> plain_;
  std::unique_ptr<search::Worker> whole_;
};

class MagicEngine final : public search::Engine {
 public:
  MagicEngine(MagicSearch search, const MagicPuzzle& puzzle)
      : search_(std::move(search)),
        cells_(static_cast<int>(puzzle.givens.size())),
        values_(puzzle.values) {}

  Unit root() const override { return search_.root; }
  std::unique_ptr<search::Worker> make_worker() const override { return search_.make_worker(); }

  Count symmetry_count() const override { return search_.symmetry_count; }
  int cell_count() const override { return cells_ + (search_.sum_count ? 1 : 0); }
  int choice_count() const override {
    return static_cast<int>(std::max(values_.size(), search_.sum_count.value_or(0)));
  }
  double nominal_nodes_per_second() const override { return kEffortPerSecond / search_.node_cost; }

  Solution to_solution(const search::Choices& choices) const override {
    Solution solution;
    solution.cells.reserve(choices.size());
    for (const int choice : choices) solution.cells.push_back(values_[choice]);
    return solution;
  }

 private:
  MagicSearch search_;
  int cells_;
  std::vector<Value> values_;
};

}  // namespace

MagicSearch search_of_one_sum(Problem problem, const search::Limits& limits,
                              search::Instructions instructions) {
  Plan plan = problem.contradictory ? Plan() : choose_plan(problem, limits);
  const auto kinds = std::make_shared<const BothKinds>(
      Prepared{std::move(problem), std::move(plan), instructions});
  const Prepared& plain = kinds->plain();
  return {plain.root(), [kinds] { return std::make_unique<MagicWorker>(kinds); },
          plain.problem.symmetries->count(), plain.problem.node_cost()};
}

std::unique_ptr<search::Engine> make_engine(const MagicPuzzle& puzzle, search::Limits& limits,
                                            search::Instructions instructions) {
  require_searchable(puzzle);
  const board::Figure figure = figure_of(puzzle);
  if (has_open_sum(figure, puzzle))
    return std::make_unique<MagicEngine>(search_of_every_sum(figure, puzzle, limits, instructions),
                                         puzzle);
  Problem problem = make_problem(with_total(figure, puzzle.values), puzzle);
  return std::make_unique<MagicEngine>(search_of_one_sum(std::move(problem), limits, instructions),
                                       puzzle);
}

}  // namespace sixfold::magic
