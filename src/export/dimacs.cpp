// A tile puzzle as a formula in conjunctive normal form. The first variables are the placements.
// Every other one is defined as the disjunction of earlier ones, so it adds no solution.
#include <fmt/core.h>

#include <map>

#include "export/formula.hpp"
#include "export/models.hpp"
#include "export/tile_model.hpp"

namespace sixfold::models {
namespace {

int placement_variable(const TileModel& model, const Placement& placement) {
  return (placement.peg * model.tile_count + placement.tile) * model.orientations +
         model.orientation_of(placement) + 1;
}

// For each label that can show at the edge, a new variable that says it does.
std::map<int, int> label_variables(Formula& formula, const TileModel& model, board::Edge edge) {
  std::map<int, Literals> by_label;
  for (const Placement& placement : model.placements_on(edge.cell)) {
    if (model.allows(placement))
      by_label[model.labels.shown(placement, edge.side)].push_back(
          placement_variable(model, placement));
  }
  std::map<int, int> shows;
  for (const auto& [label, placements] : by_label) shows[label] = formula.any_of(placements);
  return shows;
}

// Each label that shows at one end of a joint needs one that it meets at the other.
void require_mates(Formula& formula, const tiles::Labels& labels, const std::map<int, int>& here,
                   const std::map<int, int>& across) {
  for (const auto& [label, shown] : here) {
    if (label == labels.unreadable()) continue;
    std::vector<int> mates = labels.satisfying(labels.demand_of(label));
    mates.push_back(labels.unreadable());
    Literals clause{-shown};
    for (const int mate : mates) {
      if (across.contains(mate)) clause.push_back(across.at(mate));
    }
    formula.add(clause);
  }
}

// Returns the header.
std::string write_clauses(const TileModel& model, const TextSink* sink) {
  // The first groups of a choice among placements are the turns of a tile.
  Formula formula(sink, model.peg_count * model.tile_count * model.orientations,
                  model.orientations);
  std::vector<Literals> of_tile(model.tile_count);
  for (int peg = 0; peg < model.peg_count; ++peg) {
    Literals on_peg;
    for (const Placement& placement : model.placements_on(peg)) {
      on_peg.push_back(placement_variable(model, placement));
      of_tile[placement.tile].push_back(on_peg.back());
      if (!model.allows(placement)) formula.add({-on_peg.back()});
    }
    formula.one_of(on_peg);
  }
  for (const Literals& placements : of_tile)
    formula.one_of(placements, model.tile_count > model.peg_count);
  for (const board::Edge edge : model.joints()) {
    const auto first = label_variables(formula, model, edge);
    const auto second = label_variables(formula, model, model.graph.across(edge.cell, edge.side));
    require_mates(formula, model.labels, first, second);
    require_mates(formula, model.labels, second, first);
  }
  return formula.header();
}

}  // namespace

void write_dimacs(const TilePuzzle& puzzle, const TextSink& sink) {
  const TileModel model(puzzle);
  sink(model_heading("c", puzzle.title, "An edge-matching puzzle as a formula"));
  sink(
      fmt::format("c Variable 1 + turn + {} * tile + {} * peg says that the tile lies on the peg "
                  "in that turn.\n"
                  "c The variables above {} follow from those.\n",
                  model.orientations, model.tile_count * model.orientations,
                  model.peg_count * model.tile_count * model.orientations));
  sink(model.tile_legend("c") + write_clauses(model, nullptr));
  write_clauses(model, &sink);
}

}  // namespace sixfold::models
