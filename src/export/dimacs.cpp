// A tile puzzle as a formula in conjunctive normal form. The first variables are the placements.
// Every other one is defined as the disjunction of earlier ones, so it adds no solution.
#include <fmt/core.h>

#include <array>
#include <cstdint>
#include <map>

#include "export/models.hpp"
#include "export/tile_model.hpp"

namespace sixfold::models {
namespace {

using Literals = std::vector<int>;

class FormulaWriter {
 public:
  // Without a sink it only counts, for the formula's header.
  FormulaWriter(const TileModel& model, const TextSink* sink)
      : model_(model),
        sink_(sink),
        variables_(model.peg_count() * model.tile_count() * model.orientations()) {}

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

  std::string header() const { return fmt::format("p cnf {} {}\n", variables_, clauses_); }

 private:
  int variable(const Placement& placement) const {
    return (placement.peg * model_.tile_count() + placement.tile) * model_.orientations() +
           model_.orientation_of(placement) + 1;
  }

  void add(const Literals& clause) {
    ++clauses_;
    if (sink_ == nullptr) return;
    line_.clear();
    for (const int literal : clause) line_.append(std::to_string(literal)) += ' ';
    (*sink_)(line_.append("0\n"));
  }

  // A new variable that is true exactly when one of these is.
  int any_of(Literals literals) {
    const int any = ++variables_;
    for (const int literal : literals) add({-literal, any});
    literals.push_back(-any);
    add(literals);
    return any;
  }

  // Pairwise within groups, with a variable for each group and the same again over those. The
  // first groups are the turns of a tile.
  void at_most_one(const Literals& literals) {
    const std::size_t size = model_.orientations();
    Literals groups;
    for (std::size_t first = 0; first < literals.size(); first += size) {
      const Literals group(literals.begin() + first,
                           literals.begin() + std::min(first + size, literals.size()));
      for (std::size_t left = 0; left < group.size(); ++left) {
        for (std::size_t right = 0; right < left; ++right) add({-group[left], -group[right]});
      }
      if (literals.size() > size) groups.push_back(any_of(group));
    }
    if (!groups.empty()) at_most_one(groups);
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
  const TextSink* sink_;
  int variables_;
  std::int64_t clauses_ = 0;
  std::string line_;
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
