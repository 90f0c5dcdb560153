#include "tiles/search/scan_choice.hpp"

#include <algorithm>
#include <cmath>

#include "tiles/search/cell_orders.hpp"
#include "tiles/search/worker.hpp"

namespace sixfold::tiles {
namespace {

constexpr int kFirstWidth = 64;
// Sampling grows while it takes at most this share of the scan, and these ticks.
constexpr double kShareOfSampling = 0.1;
constexpr double kMostSamplingTicks = 3e6;
constexpr double kTicksPerSampledBoard = 4;
// An estimate may be off by a factor of 1 + this / the width of its sample.
constexpr double kDoubt = 600;
constexpr int kRivalDives = 8;
constexpr double kTicksOfALongSearch = 1e7;
// Both estimates are rough, and choosing cells copes better with what they miss.
constexpr double kLeastGain = 2;

struct Contender {
  Route route;
  Cuts cuts;
};

// Those that the symmetries leave.
std::vector<int> first_options(Position& position, int cell) {
  std::vector<int> options;
  position.list_options(cell, options);
  std::erase_if(options, [&](int option) {
    const bool leads_on = position.place(cell, option);
    position.undo();
    return !leads_on;
  });
  return options;
}

double ticks_without_scan(const Catalogue& catalogue, const LazySweepPlan& plan,
                          const search::Unit& root) {
  TileWorker worker(catalogue, plan, search::best_instructions());
  search::Random random(0);
  const double nodes = worker.probe_widely(root, kRivalDives, Sweeper::kWidestDive, random);
  if (plan.get()) return nodes;
  // The general search's dives are too narrow to find the bulk of a large tree, and its nodes cost
  // dozens of times a scan's.
  const double ticks = nodes * static_cast<double>(worker.ticks_per_node());
  return ticks < kTicksOfALongSearch ? ticks : INFINITY;
}

// Each round samples the routes that are left four times as widely. Null if none is fast enough.
std::unique_ptr<const ScanPlan> choose_scan(const Catalogue& catalogue,
                                            const LazySweepPlan& rival) {
  const search::Unit root{.leaders = choose_leaders(catalogue)};
  const double most_ticks = ticks_without_scan(catalogue, rival, root) / kLeastGain;
  const Supplies supplies(catalogue);
  Position position(catalogue);
  position.reset(root.leaders);
  std::vector<Contender> contenders;
  for (const std::vector<int>& order : cell_orders(catalogue, position.leader()))
    contenders.push_back({Route(catalogue, order)});
  search::Random random(0);
  for (int width = kFirstWidth;; width *= 4) {
    for (Contender& each : contenders) {
      const std::vector<int> options = first_options(position, each.route[0].cell);
      each.cuts =
          cheapest_cuts(supplies, each.route, each.route.sample(supplies, options, width, random));
    }
    const Contender best = *std::min_element(
        contenders.begin(), contenders.end(),
        [](const auto& left, const auto& right) { return left.cuts.ticks < right.cuts.ticks; });
    // A narrow sample seldom errs upwards.
    if (best.cuts.ends.empty() || best.cuts.ticks > most_ticks) return nullptr;
    const double worst = best.cuts.ticks * (1 + kDoubt / width);
    std::erase_if(contenders, [&](const Contender& each) { return each.cuts.ticks > worst; });
    const double next_round = 4 * kTicksPerSampledBoard * width * catalogue.cell_count() *
                              static_cast<double>(contenders.size());
    if (next_round > std::min(kMostSamplingTicks, kShareOfSampling * std::min(worst, most_ticks))) {
      return make_scan_plan(catalogue, best.route, best.cuts.ends);
    }
  }
}

}  // namespace

bool can_be_scanned(const Catalogue& catalogue) {
  constexpr int kMostCells = 1024;
  return !catalogue.shares_faces() && !catalogue.open_cells().empty() &&
         catalogue.cell_count() <= kMostCells &&
         Supplies(catalogue).words() <= Supplies::kMostWords;
}

const ScanPlan* LazyScanPlan::get() const {
  std::call_once(made_, [this] {
    if (can_be_scanned(catalogue_)) plan_ = choose_scan(catalogue_, rival_);
  });
  return plan_.get();
}

}  // namespace sixfold::tiles
