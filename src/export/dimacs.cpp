// A tile puzzle as a formula in conjunctive normal form. The first variables are the placements.
// Every other one is defined as the disjunction of earlier ones, so it adds no solution.
#include <fmt/core.h>

#include <array>
#include <cstdint>
#include <map>

#include "export/formula.hpp"
#include "export/models.hpp"
#include "export/tile_model.hpp"

namespace sixfold::models {
namespace {

class FormulaWriter : public Formula {
 public:
  // The first groups of a choice among placements are the turns of a tile.
  FormulaWriter(const TileModel& model, const TextSink* sink)
      : Formula(sink, model.peg_count() * model.tile_count() * model.orientations(),
                model.orientations()),
        model_(model) {}

  void write() {
    std::vector<Literals> of_tile(model_.tile_count());
    for (int peg = 0; peg < model_.peg_count(); ++peg) {
      Literals on_peg;
      for (const Placement& placement : model_.placements_on(peg)) {
        on_peg.push_back(variable(placement));
        of_tile[placement.tile].push_back(variable(placement));
        if (!model_.allows(placement)) add({-variable(placement)});
      }
      add(on_peg);
      at_most_one(on_peg);
    }
    for (const Literals& placements : of_tile) {
      if (!model_.has_spares()) add(placements);
      at_most_one(placements);
    }
    for (const Joint& joint : joints_of(model_.graph())) match(joint);
  }

 private:
  int variable(const Placement& placement) const {
    return (placement.peg * model_.tile_count() + placement.tile) * model_.orientations() +
           model_.orientation_of(placement) + 1;
  }

  // Each label that shows at one end of the joint needs one that it meets at the other.
  void match(const Joint& joint) {
    std::array<std::map<int, int>, 2> shows;
    for (const int end : {0, 1}) {
      const auto [peg, side] = end == 0 ? joint.first : joint.second;
      std::map<int, Literals> by_label;
      for (const Placement& placement : model_.placements_on(peg)) {
        if (model_.allows(placement))
          by_label[model_.labels().shown(placement, side)].push_back(variable(placement));
      }
      for (const auto& [label, placements] : by_label) shows[end][label] = any_of(placements);
    }
    const tiles::Labels& labels = model_.labels();
    for (const int end : {0, 1}) {
      for (const auto& [label, shown] : shows[end]) {
        if (label == labels.unreadable()) continue;
        std::vector<int> mates = labels.satisfying(labels.demand_of(label));
        mates.push_back(labels.unreadable());
        Literals clause{-shown};
        for (const int mate : mates) {
          if (shows[1 - end].contains(mate)) clause.push_back(shows[1 - end][mate]);
        }
        add(clause);
      }
    }
  }

  const TileModel& model_;
};

}  // namespace

void write_dimacs(const TilePuzzle& puzzle, const TextSink& sink) {
  const TileModel model(puzzle);
  FormulaWriter counter(model, nullptr);
  counter.write();
  sink(model_heading("c", puzzle.title, "An edge-matching puzzle as a formula"));
  sink(
      fmt::format("c Variable 1 + turn + {} * tile + {} * peg says that the tile lies on the peg "
                  "in that turn.\n"
                  "c The variables above {} follow from those.\n",
                  model.orientations(), model.tile_count() * model.orientations(),
                  model.peg_count() * model.tile_count() * model.orientations()));
  sink(model.tile_legend("c"));
  sink(counter.header());
  FormulaWriter(model, &sink).write();
}

}  // namespace sixfold::models
