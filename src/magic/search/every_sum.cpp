// The search of a puzzle whose sum is open. The sum is one more cell, chosen before all others; a
// unit that has chosen it goes to the search for that sum, which is planned when first needed.
#include <algorithm>
#include <map>
#include <numeric>

#include "magic/magic.hpp"
#include "magic/proofs/sums.hpp"
#include "magic/search/engine.hpp"
#include "magic/sums.hpp"

namespace sixfold::magic {
namespace {

using search::Unit;

// In the unit of Problem::node_cost.
constexpr std::uint64_t kEffortOfSeveralSums = 500'000;
constexpr std::uint64_t kPreparationEffortPerCell = 400;
constexpr std::size_t kMostBranches = 256;
constexpr int kMostProbedSums = 16;
constexpr std::size_t kCellsInKeptSearches = 4096;
// With fewer free cells, a search is quicker than a proof.
constexpr int kLeastFreeCellsToRefute = 7;

// What an engine shares with its workers. The figures have made their lines.
struct Sums {
  MagicPuzzle puzzle;
  board::Figure figure;
  board::Figure with_total;
  SharedSymmetries symmetries;
  std::vector<Value> listed;
  std::vector<int> searched;  // ranks among those, in search order
  search::Instructions instructions;
  int node_cost = 1;
};

struct SumSearch {
  Unit root;
  std::unique_ptr<search::Worker> worker;  // null for a sum that is refuted
};

class EverySumWorker final : public search::Worker {
 public:
  explicit EverySumWorker(std::shared_ptr<const Sums> sums)
      : sums_(std::move(sums)), sum_cell_(sums_->figure.cell_count) {}

  search::Slice run(const Unit& unit, std::size_t wanted) override {
    const std::vector<int> sums = sums_in(unit);
    search::Slice all{.tally = {.nodes = 1}};
    auto next = sums.begin();
    while (next != sums.end() && all.rest.empty() &&
           (wanted == 0 || all.solutions.size() < wanted) &&
           all.tally.nodes * sums_->node_cost < kEffortOfSeveralSums) {
      run_sum(unit, *next++, wanted, all);
    }
    add_units(unit, std::span(sums).subspan(next - sums.begin()), all.rest);
    return all;
  }

  std::vector<Unit> split(const Unit& unit) override {
    const std::vector<int> sums = sums_in(unit);
    std::vector<Unit> parts;
    if (sums.size() != 1) {
      const std::size_t size = 1 + sums.size() / kMostBranches;
      for (std::size_t first = 0; first < sums.size(); first += size) {
        add_units(unit, std::span(sums).subspan(first, std::min(size, sums.size() - first)), parts);
      }
      return parts;
    }
    const SumSearch& search = search_of(sums[0]);
    if (!search.worker) return {};
    const Unit inner = without_sum(unit, search);
    parts = search.worker->split(inner);
    if (parts.size() == 1 && parts[0] == inner) return {unit};
    for (Unit& part : parts) part = with_sum(std::move(part), sums[0]);
    return parts;
  }

  double probe(const Unit& unit, int dives, search::Random& random) override {
    const std::vector<int> sums = sums_in(unit);
    if (sums.empty()) return 1;
    const int probed = sums.size() == 1 ? 1 : std::clamp(dives, 1, kMostProbedSums);
    double nodes = 0;
    for (int each = 0; each < probed; ++each) {
      const SumSearch& search = search_of(sums[random.below(sums.size())]);
      if (is_whole(unit)) nodes += static_cast<double>(preparation_nodes());
      if (search.worker)
        nodes += search.worker->probe(without_sum(unit, search), dives / probed, random);
    }
    return 1 + nodes * static_cast<double>(sums.size()) / probed;
  }

 private:
  std::uint64_t preparation_nodes() const {
    return 1 + kPreparationEffortPerCell * sum_cell_ / sums_->node_cost;
  }

  std::vector<int> sums_in(const Unit& unit) const {
    std::optional<std::vector<int>> sums;
    if (unit.branch_cell == sum_cell_) sums = unit.branch_choices;
    for (const auto [cell, choice] : unit.assignments) {
      if (cell != sum_cell_) continue;
      const bool agrees = !sums || std::count(sums->begin(), sums->end(), choice) > 0;
      sums = std::vector(agrees ? 1 : 0, choice);
    }
    if (!sums) return sums_->searched;
    std::erase_if(*sums, [&](int sum) { return sum >= sums_->listed.size(); });
    return *sums;
  }

  // Whether it settles nothing but the sum.
  bool is_whole(const Unit& unit) const {
    return (unit.branch_cell == search::kNoCell || unit.branch_cell == sum_cell_) &&
           std::all_of(unit.assignments.begin(), unit.assignments.end(),
                       [&](search::Assignment each) { return each.cell == sum_cell_; });
  }

  Unit without_sum(const Unit& unit, const SumSearch& search) const {
    if (!is_whole(unit)) return for_any_sum(unit);
    Unit root = search.root;
    root.whole_group = unit.whole_group;
    return root;
  }

  Unit for_any_sum(const Unit& unit) const {
    Unit bare{
        .leaders = unit.leaders, .assignments = unit.assignments, .whole_group = unit.whole_group};
    std::erase(bare.leaders, sum_cell_);
    std::erase_if(bare.assignments,
                  [&](search::Assignment each) { return each.cell == sum_cell_; });
    if (unit.branch_cell != sum_cell_) {
      bare.branch_cell = unit.branch_cell;
      bare.branch_choices = unit.branch_choices;
    }
    return bare;
  }

  Unit with_sum(Unit unit, int sum) const {
    unit.assignments.insert(unit.assignments.begin(), {sum_cell_, sum});
    return unit;
  }

  // The part of the unit that has these sums. A unit can branch at only one cell.
  void add_units(const Unit& unit, std::span<const int> sums, std::vector<Unit>& units) const {
    Unit bare = for_any_sum(unit);
    if (sums.size() > 1 && bare.branch_cell == search::kNoCell) {
      bare.branch_cell = sum_cell_;
      bare.branch_choices.assign(sums.begin(), sums.end());
      units.push_back(std::move(bare));
      return;
    }
    for (const int sum : sums) units.push_back(with_sum(bare, sum));
  }

  void run_sum(const Unit& unit, int sum, std::size_t wanted, search::Slice& all) {
    if (is_whole(unit)) all.tally.nodes += preparation_nodes();
    const SumSearch& search = search_of(sum);
    if (!search.worker) return;
    search::Slice slice = search.worker->run(without_sum(unit, search), wanted);
    if (slice.tally.distinct > 0) slice.tally.by_sum[sums_->listed[sum]] = slice.tally.distinct;
    all.tally += slice.tally;
    for (search::Choices& choices : slice.solutions) all.solutions.push_back(std::move(choices));
    for (Unit& rest : slice.rest) all.rest.push_back(with_sum(std::move(rest), sum));
  }

  const SumSearch& search_of(int sum) {
    if (const auto known = searches_.find(sum); known != searches_.end()) {
      if (known->second.worker) lend_settings(*known->second.worker);
      return known->second;
    }
    throw_at_limit();
    if (searches_.size() * sum_cell_ > kCellsInKeptSearches) searches_.clear();
    MagicPuzzle puzzle = sums_->puzzle;
    puzzle.sum = sums_->listed[sum];
    Problem problem = make_problem(sums_->with_total, puzzle, sums_->symmetries);
    SumSearch search;
    if (!problem.contradictory &&
        (problem.free_count < kLeastFreeCellsToRefute || !refute(sums_->figure, puzzle))) {
      const MagicSearch planned =
          search_of_one_sum(std::move(problem), search::Limits(), sums_->instructions);
      search = {planned.root, planned.make_worker()};
      lend_settings(*search.worker);
    }
    return searches_[sum] = std::move(search);
  }

  std::shared_ptr<const Sums> sums_;
  int sum_cell_;
  std::map<int, SumSearch> searches_;
};

}  // namespace

std::vector<int> sums_in_search_order(const board::Figure& figure, const MagicPuzzle& puzzle,
                                      std::span<const Value> sums, const search::Limits& limits) {
  const std::span<const Value> open = unrefuted_sums(figure, puzzle, sums, limits);
  std::vector<int> ranks(open.size());
  const int first = static_cast<int>(open.data() - sums.data());
  std::iota(ranks.begin(), ranks.end(), first);
  const int middle = first + static_cast<int>(open.size()) / 2;
  std::sort(ranks.begin(), ranks.end(), [&](int one, int other) {
    return std::pair(std::abs(one - middle), one) < std::pair(std::abs(other - middle), other);
  });
  return ranks;
}

MagicSearch search_of_every_sum(const board::Figure& figure, const MagicPuzzle& puzzle,
                                const search::Limits& limits, search::Instructions instructions) {
  std::vector<Value> listed = listed_sums(figure, puzzle);
  std::vector<int> searched = sums_in_search_order(figure, puzzle, listed, limits);
  const std::vector<Value>& values = puzzle.values;
  const auto sums = std::make_shared<const Sums>(
      Sums{puzzle, figure, with_total(figure, values), symmetries_of(figure, puzzle),
           std::move(listed), std::move(searched), instructions,
           node_cost(values.back() - values.front(), static_cast<int>(values.size()))});
  return {{},
          [sums] { return std::make_unique<EverySumWorker>(sums); },
          sums->symmetries->count(),
          sums->node_cost,
          sums->listed.size()};
}

}  // namespace sixfold::magic
