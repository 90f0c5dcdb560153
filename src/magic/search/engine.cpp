// The exact search of a magic puzzle, behind the interface that every search shares.
#include "magic/magic.hpp"
#include "magic/model.hpp"
#include "magic/search/worker.hpp"

namespace sixfold::magic {
namespace {

class MagicEngine final : public search::Engine {
 public:
  MagicEngine(Prepared prepared, std::vector<Value> values)
      : prepared_(std::make_shared<const Prepared>(std::move(prepared))),
        values_(std::move(values)) {}

  search::Unit root() const override {
    search::Unit unit;
    for (const int slot : prepared_->route.leaders) {
      unit.leaders.push_back(prepared_->problem.cells[slot]);
    }
    return unit;
  }

  std::unique_ptr<search::Worker> make_worker() const override {
    return make_magic_worker(prepared_);
  }

  int symmetry_count() const override { return prepared_->problem.symmetry_count; }
  int cell_count() const override { return static_cast<int>(prepared_->problem.choices.size()); }
  int choice_count() const override { return cell_count(); }
  double nominal_nodes_per_second() const override { return 8e7 / prepared_->problem.node_cost(); }

  Solution to_solution(const search::Choices& choices) const override {
    Solution solution;
    solution.cells.reserve(choices.size());
    for (const int choice : choices) solution.cells.push_back(values_[choice]);
    return solution;
  }

 private:
  std::shared_ptr<const Prepared> prepared_;
  std::vector<Value> values_;
};

}  // namespace

std::unique_ptr<search::Engine> make_engine(const MagicPuzzle& puzzle, search::Limits& limits,
                                            search::Instructions instructions) {
  require_searchable(puzzle.givens);
  Prepared prepared{.problem = make_problem(line_system(puzzle), puzzle.values,
                                            puzzle.sum.value_or(0), puzzle.givens),
                    .instructions = instructions};
  if (!prepared.problem.contradictory) prepared.route = own_route(prepared.problem, limits);
  return std::make_unique<MagicEngine>(std::move(prepared), puzzle.values);
}

}  // namespace sixfold::magic
