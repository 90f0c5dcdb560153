#include "tiles/search/long_search.hpp"

#include <algorithm>
#include <cmath>

#include "tiles/search/cell_orders.hpp"
#include "tiles/search/patch_plan.hpp"
#include "tiles/search/scan_plan.hpp"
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
constexpr int kPatchDives = 16;
constexpr double kTicksPerPatchNode = 1.3;
constexpr double kTicksOfALongSearch = 1e7;
// Both estimates are rough, and choosing cells copes better with what they miss.
constexpr double kLeastGain = 2;
// Ties are settled by the general search, in at most this share of the cells.
constexpr int kCellsPerLeader = 3;
// Below a tie, full boards are compared one by one instead of counted. That costs nothing where
// they are rare, as is usual, and up to 40 times as much where they are dense.
constexpr double kCostBelowATie = 4;
constexpr int kTieDives = 64;

struct Contender {
  Route route;
  Cuts cuts;
};

// Those that the symmetries leave.
std::vector<int> first_options(Position& position, int cell) {
  std::vector<int> options;
  position.list_options(cell, options);
  std::erase_if(options, [&](int option) { return !position.leads_on(cell, option); });
  return options;
}

double ticks_of_patches(const PatchPlan& plan, Position& position) {
  const int cell = plan.cell_order.front();
  const std::vector<int> options = first_options(position, cell);
  const std::unique_ptr<Sweeper> sweeper = plan.make_sweeper(search::best_instructions());
  search::Random random(0);
  double nodes = 0;
  for (int dive = 0; dive < kPatchDives && !options.empty() && plan.cell_order.size() > 1; ++dive) {
    position.place(cell, options[random.below(options.size())]);
    nodes += sweeper->dive(position, Sweeper::kWidestDive, random);
    position.undo();
  }
  return kTicksPerPatchNode * nodes * static_cast<double>(options.size()) / kPatchDives;
}

double ticks_of_choosing(const LongSearch& long_search) {
  TileWorker worker(long_search, TileWorker::kUnguided);
  search::Random random(0);
  const double nodes = worker.probe_widely(long_search.catalogue().root(), kRivalDives,
                                           Sweeper::kWidestDive, random);
  if (long_search.sweep_plan() != nullptr) return nodes;
  // The general search's dives are too narrow to find the bulk of a large tree, and its nodes cost
  // dozens of times a scan's.
  const double ticks = nodes * static_cast<double>(worker.ticks_per_node());
  return ticks < kTicksOfALongSearch ? ticks : INFINITY;
}

// Each round samples the routes that are left four times as widely. Null if none is fast enough.
std::unique_ptr<const ScanPlan> choose_scan(const Catalogue& catalogue, Position& position,
                                            double most_ticks) {
  const Supplies supplies(catalogue);
  std::vector<Contender> contenders;
  for (const std::vector<int>& order : cell_orders(catalogue))
    contenders.push_back({Route(catalogue, order)});
  search::Random random(0);
  for (int width = kFirstWidth;; width *= 4) {
    for (Contender& each : contenders) {
      const std::vector<int> options = first_options(position, each.route.cells[0]);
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
    const double next_round = 4 * kTicksPerSampledBoard * width * catalogue.cell_count *
                              static_cast<double>(contenders.size());
    if (next_round > std::min(kMostSamplingTicks, kShareOfSampling * std::min(worst, most_ticks))) {
      return make_scan_plan(catalogue, best.route, best.cuts.ends);
    }
  }
}

// At random, until no more of them can settle a tie. False at a dead end.
bool fill_leaders(Position& position, search::Random& random) {
  for (int cell = 0; (cell = position.awaited_leader()) != search::kNoCell;) {
    std::vector<int> options;
    position.list_options(cell, options);
    random.shuffle(options);
    while (!options.empty() && !position.place(cell, options.back())) {
      position.undo();
      options.pop_back();
    }
    if (options.empty()) return false;
  }
  return true;
}

// A group whose ties outlast the leaders, as when it only moves a spare tile, costs more than it
// saves.
bool settles_ties(const Catalogue& catalogue, const Symmetries& group,
                  std::span<const int> leaders) {
  Position position(catalogue);
  search::Random random(0);
  double cost = 0;
  int dives = 0;
  for (int dive = 0; dive < kTieDives; ++dive) {
    position.reset(leaders, &group);
    if (!fill_leaders(position, random)) continue;
    ++dives;
    const int ties = position.ties_past_leader();
    cost += ties == 0 ? 1 : kCostBelowATie + ties;
  }
  return cost * static_cast<double>(position.picture_group().size()) <=
         static_cast<double>(dives * group.size());
}

}  // namespace

bool can_be_scanned(const Catalogue& catalogue) {
  constexpr int kMostCells = 1024;
  return !catalogue.looks.shares_faces() && !catalogue.open_cells.empty() &&
         catalogue.cell_count <= kMostCells && Supplies(catalogue).words() <= Supplies::kMostWords;
}

const SweepPlan* LongSearch::sweep_plan() const {
  std::call_once(planned_, [this] { sweep_plan_ = make_sweep_plan(catalogue_); });
  return sweep_plan_.get();
}

const Guide* LongSearch::guide() const {
  std::call_once(guided_, [this] {
    std::unique_ptr<const PatchPlan> patches = make_patch_plan(catalogue_);
    if (can_be_scanned(catalogue_)) {
      Position position(catalogue_);
      position.reset(catalogue_.root().leaders);
      const double most_ticks =
          patches ? ticks_of_patches(*patches, position) : ticks_of_choosing(*this) / kLeastGain;
      guide_ = choose_scan(catalogue_, position, most_ticks);
    }
    if (!guide_) guide_ = std::move(patches);
  });
  return guide_.get();
}

const Symmetries* LongSearch::hidden_group() const {
  std::call_once(grouped_, [this] { group_ = whole_group(catalogue_); });
  const bool is_larger = group_ && group_->symmetries.size() > catalogue_.graph.symmetries.size();
  return is_larger ? &group_->symmetries : nullptr;
}

// Images are compared in the order in which cells are filled, so that most ties end early.
const std::optional<search::Unit>& LongSearch::hidden_root() const {
  std::call_once(rooted_, [this] {
    if (hidden_group() == nullptr) return;
    std::vector<int> leaders = guide() != nullptr ? guide()->cell_order : grown_order(catalogue_);
    leaders.resize((leaders.size() + kCellsPerLeader - 1) / kCellsPerLeader);
    if (settles_ties(catalogue_, *hidden_group(), leaders))
      root_ = {.leaders = leaders, .whole_group = true};
  });
  return root_;
}

}  // namespace sixfold::tiles
