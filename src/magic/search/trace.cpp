// The walker decides what is tried and what stands, so this is the real search, with every level's
// choices in order of promise. Only the telling is added: a value is shown in each cell that a
// choice fixes, and where no unused value fits, the nearest is shown failing.
#include "magic/search/trace.hpp"

#include <algorithm>
#include <cstdlib>

#include "magic/algebra/relations.hpp"
#include "magic/model.hpp"
#include "magic/search/engine.hpp"
#include "magic/search/planner.hpp"
#include "magic/search/walker.hpp"
#include "magic/sums.hpp"

namespace sixfold::magic {
namespace {

// Cells with a known total.
struct Region {
  std::vector<int> cells;
  Value wanted = 0;
  bool is_line = false;
};

// The lines, then the short relations that only add.
std::vector<Region> regions_of(const board::Figure& figure, const MagicPuzzle& puzzle) {
  std::vector<Region> regions;
  const Value sum = puzzle.sum.value_or(0);
  for (int line = 0; line < figure.line_count(); ++line) {
    regions.push_back({figure.lines()[line], figure.line_total(line, sum), true});
  }
  for (const Relation& relation : short_relations(figure)) {
    Region region{.wanted = figure.total_of(relation.target(), sum)};
    for (const Term& term : relation.terms) {
      if (term.coefficient == 1) region.cells.push_back(term.cell);
    }
    if (region.cells.size() == relation.terms.size()) regions.push_back(std::move(region));
  }
  return regions;
}

class Tracer {
 public:
  using Listener = std::function<bool(const TraceEvent&)>;

  Tracer(const MagicPuzzle& puzzle, const Problem& problem, const Plan& plan,
         std::vector<Region> regions, const Listener& listener)
      : puzzle_(puzzle),
        problem_(problem),
        regions_(std::move(regions)),
        listener_(listener),
        walker_(problem, plan),
        event_{.cells = puzzle.givens} {}

  // Returns whether it tried everything in vain.
  bool run() {
    std::vector<int> forced;
    for (int cell = 0; cell < problem_.choices.size(); ++cell) {
      if (!puzzle_.givens[cell] && problem_.choices[cell] != kAbsent) forced.push_back(cell);
    }
    while (!forced.empty()) {
      const int cell = forced[first_tested(forced)];
      show(cell, puzzle_.values[problem_.choices[cell]]);
      std::erase(forced, cell);
    }
    walk();
    return going_;
  }

 private:
  Value value_of(int rank) const { return puzzle_.values[problem_.number_choices[rank]]; }

  const Region* completed_by(int cell, bool lines_too = true) const {
    for (const Region& region : regions_) {
      if (region.is_line && !lines_too) continue;
      const auto filled = [&](int other) { return other == cell || event_.cells[other]; };
      if (std::count(region.cells.begin(), region.cells.end(), cell) != 0 &&
          std::all_of(region.cells.begin(), region.cells.end(), filled)) {
        return &region;
      }
    }
    return nullptr;
  }

  // The index of a cell whose value can be seen to follow, if there is one.
  int first_tested(const std::vector<int>& cells) const {
    const auto tested = std::find_if(cells.begin(), cells.end(),
                                     [this](int cell) { return completed_by(cell) != nullptr; });
    return tested == cells.end() ? 0 : static_cast<int>(tested - cells.begin());
  }

  void tell() { going_ = going_ && listener_(event_); }

  void tell_test(const Region* region) {
    if (region != nullptr) {
      event_.tested = region->cells;
      event_.wanted = region->wanted;
      event_.total = 0;
      for (const int member : region->cells) event_.total += *event_.cells[member];
    }
    tell();
  }

  // A cell that completes a line and another region as well is told twice.
  void show(int cell, Value value, bool holds = true) {
    event_ = {.cells = std::move(event_.cells), .cell = cell, .holds = holds};
    event_.cells[cell] = value;
    shown_.push_back(cell);
    const Region* first = completed_by(cell);
    const Region* other = completed_by(cell, false);
    const bool last = std::count(event_.cells.begin(), event_.cells.end(), std::nullopt) == 0;
    tell_test(first);
    if (holds && !last && other != nullptr && other != first) tell_test(other);
  }

  void retreat_to(std::size_t shown) {
    for (; shown_.size() > shown; shown_.pop_back()) {
      event_ = {.cells = std::move(event_.cells), .cell = shown_.back(), .retreat = true};
      event_.cells[event_.cell].reset();
      tell();
    }
  }

  // Shows the unused value nearest to what the tie asks, and returns whether it is that.
  bool show_tied(const Tie& tie, Number lead) {
    const Number multiple = walker_.known_part(tie) + tie.slope * lead;
    int nearest = kAbsent;
    Number least_error = 0;
    for (int rank = 0; rank < problem_.number_count(); ++rank) {
      const auto same = [&](int cell) { return event_.cells[cell] == value_of(rank); };
      if (std::any_of(shown_.begin(), shown_.end(), same)) continue;
      const Number error = std::abs(problem_.numbers[rank] * tie.divisor - multiple);
      if (nearest != kAbsent && error >= least_error) continue;
      nearest = rank;
      least_error = error;
    }
    show(problem_.cells[tie.slot], value_of(nearest), least_error == 0);
    return least_error == 0;
  }

  void show_choice(int rank) {
    const Group& group = walker_.plan().levels[walker_.depth()].choice;
    show(problem_.cells[group.lead], value_of(rank));
    std::vector<Tie> ties = group.ties;
    std::vector<int> cells;
    for (const Tie& tie : ties) cells.push_back(problem_.cells[tie.slot]);
    while (!ties.empty()) {
      const int next = first_tested(cells);
      if (!show_tied(ties[next], problem_.numbers[rank])) return;
      ties.erase(ties.begin() + next);
      cells.erase(cells.begin() + next);
    }
  }

  // The choices that stand, and the first that fails where none does: a dead end is shown, but not
  // at the length of trying every value in it.
  std::vector<int> ranks_to_show() {
    std::vector<int> ranks;
    walker_.list_choices(ranks);
    walker_.sort_by_promise(ranks);
    for (int rank = 0; ranks.empty() && rank < problem_.number_count(); ++rank) {
      if (!walker_.is_used(rank) && !walker_.ties_fit(rank)) ranks.push_back(rank);
    }
    return ranks;
  }

  void walk() {
    going_ = going_ && !walker_.complete();
    if (!going_) return;
    const std::size_t shown = shown_.size();
    for (const int rank : ranks_to_show()) {
      show_choice(rank);
      if (walker_.push(rank)) {
        walk();
        walker_.pop();
      }
      if (!going_) return;
      retreat_to(shown);
    }
  }

  const MagicPuzzle& puzzle_;
  const Problem& problem_;
  std::vector<Region> regions_;
  const Listener& listener_;
  Walker walker_;
  TraceEvent event_;
  std::vector<int> shown_;  // cells, in the order in which they were filled
  bool going_ = true;
};

}  // namespace

void trace(const MagicPuzzle& puzzle, search::Limits& limits,
           const std::function<bool(const TraceEvent&)>& on_event) {
  require_searchable(puzzle);
  const board::Figure figure = figure_of(puzzle);
  const Tracer::Listener listener = [&](const TraceEvent& event) {
    return on_event(event) && limits.spend(1);
  };
  const auto fails = [&](const MagicPuzzle& posed) {
    const Problem problem = make_problem(with_total(figure, posed.values), posed);
    if (problem.contradictory) return !limits.reached();
    const Plan plan = choose_plan(problem, limits);
    return Tracer(posed, problem, plan, regions_of(figure, posed), listener).run();
  };
  if (!has_open_sum(figure, puzzle)) {
    fails(puzzle);
    return;
  }
  const std::vector<Value> sums = listed_sums(figure, puzzle);
  MagicPuzzle posed = puzzle;
  for (const int rank : sums_in_search_order(figure, puzzle, sums, limits)) {
    posed.sum = sums[rank];
    if (!fails(posed)) return;
  }
}

}  // namespace sixfold::magic
