// Looks for the single slips that make a tile puzzle unsolvable. Each suspect is a search of its
// own. They take turns, in rounds that each hand out half of the budget that is left, so the easy
// ones finish first and a hard one starves none.
#include <algorithm>
#include <cstdint>
#include <map>
#include <set>
#include <stdexcept>
#include <utility>

#include "tiles/repair/slips.hpp"
#include "tiles/search/catalogue.hpp"
#include "tiles/search/worker.hpp"
#include "tiles/tiles.hpp"
#include "tiles/verifier.hpp"

namespace sixfold::tiles {
namespace {

// In the worker's ticks, which are nodes of the fastest sort: a second or two in all.
constexpr std::int64_t kRepairBudget = 64'000'000;
// What copying and preparing a puzzle costs for each of its tiles, in ticks.
constexpr std::int64_t kSetUpTicksPerTile = 150;
constexpr std::int64_t kTilesPerFurtherTick = 3;  // sets of options grow with the tiles
// A turn is worth taking only if it searches for at least this many times its set-up.
constexpr std::int64_t kLeastSetUpsPerTurn = 3;
// There are far fewer suspects of the likelier kinds, so each can have this many shares.
constexpr std::int64_t kSharesOfALikelySuspect = 24;
// Different solutions may show different labels for a wrong one, or pegs for a moved tile.
constexpr std::size_t kSolutionsExamined = 32;
constexpr int kMostMovesPerTile = 3;

std::int64_t set_up_ticks(std::int64_t tiles) {
  return tiles * (kSetUpTicksPerTile + tiles / kTilesPerFurtherTick);
}

class RepairFinder {
 public:
  RepairFinder(const TilePuzzle& puzzle, search::Limits& limits)
      : puzzle_(puzzle),
        limits_(limits),
        labels_(puzzle),
        graph_(board::edge_graph(puzzle)),
        usual_(usual_labels(puzzle, labels_)),
        set_up_cost_(set_up_ticks(static_cast<std::int64_t>(puzzle.tiles.size()))) {}

  RepairSearch run() {
    std::vector<Trial> trials;
    for (Suspect& suspect : list_suspects(puzzle_, labels_)) {
      trials.push_back({std::move(suspect), static_cast<int>(trials.size())});
    }
    while (!trials.empty() && may_go_on()) {
      std::int64_t shares = 0;
      for (const Trial& trial : trials) shares += shares_of(trial);
      const std::int64_t share = std::max(budget_ / 2 / shares, kLeastSetUpsPerTurn * set_up_cost_);
      for (Trial& trial : trials) {
        if (may_go_on()) take_turn(trial, share * shares_of(trial));
      }
      std::erase_if(trials, [](const Trial& trial) { return trial.finished; });
    }
    return {ranked_repairs(), trials.empty()};
  }

 private:
  struct Trial {
    Suspect suspect;
    int rank = 0;
    std::vector<search::Unit> pending;  // a stack; empty until the first turn
    bool finished = false;
  };
  struct Finding {
    std::vector<int> key;  // the same for repairs with the same outcome
    Repair repair;
  };

  static std::int64_t shares_of(const Trial& trial) {
    const bool likely =
        trial.suspect.evidence > 0 || trial.suspect.slips[0].kind <= SlipKind::reversed;
    return likely ? kSharesOfALikelySuspect : 1;
  }

  bool may_go_on() const { return budget_ > 0 && !limits_.reached(); }

  void spend(std::int64_t cost, std::uint64_t nodes) {
    budget_ -= cost;
    limits_.spend(nodes);
    limits_.report_activity();
  }

  // The search is prepared afresh each turn: thousands of them would not fit in memory together.
  void take_turn(Trial& trial, std::int64_t allowance) {
    const Slip& slip = trial.suspect.slips.front();
    const TilePuzzle changed = without_slip(puzzle_, slip);
    spend(set_up_cost_, 1);
    trial.finished = trial.pending.empty() && refute(changed);
    if (trial.finished) return;

    const Catalogue catalogue(changed);
    const LongSearch long_search(catalogue);
    TileWorker worker(long_search, TileWorker::kUnguided);
    worker.skip_raw();
    if (trial.pending.empty()) trial.pending.push_back(catalogue.root());
    const bool open_ended = slip.kind >= SlipKind::label || slip.kind == SlipKind::moved;
    const std::int64_t until = std::max<std::int64_t>(0, budget_ - allowance);
    // A plan pays only in a turn that is long beside the making of it.
    const bool long_turn = allowance > kLeastSetUpsPerTurn * worker.plan_ticks();
    const std::int64_t sweep_below = long_turn ? budget_ - worker.plan_ticks() / 2 : INT32_MIN;
    while (!trial.finished && budget_ > until && may_go_on()) {
      const search::Unit unit = std::move(trial.pending.back());
      trial.pending.pop_back();
      const search::Slice slice =
          worker.run_for(unit, open_ended ? kSolutionsExamined : 1,
                         {std::min(worker.slice_ticks(), budget_ - until), budget_ - sweep_below});
      spend(worker.ticks_spent() + 1, slice.tally.nodes);
      trial.pending.insert(trial.pending.end(), slice.rest.rbegin(), slice.rest.rend());
      trial.finished = trial.pending.empty();
      for (const search::Choices& choices : slice.solutions) {
        trial.finished |= examine(trial, changed, catalogue.to_solution(choices));
      }
    }
    if (budget_ < sweep_below) budget_ -= worker.plan_ticks();
  }

  // Whether this solution of the changed puzzle shows a repair.
  bool examine(const Trial& trial, const TilePuzzle& changed, const Solution& solution) {
    const Slip& slip = trial.suspect.slips.front();
    const auto placed = std::find_if(solution.tiles.begin(), solution.tiles.end(),
                                     [&](const Placement& each) { return each.tile == slip.tile; });
    budget_ -= static_cast<std::int64_t>(solution.tiles.size());
    if (placed == solution.tiles.end() && slip.kind != SlipKind::frame) return false;
    std::string label(kUnreadable);
    if (slip.kind == SlipKind::label) label = needed_label(changed, solution, *placed, slip.side);
    if (slip.kind == SlipKind::frame) {
      const auto [peg, side] = board::outer_rim(puzzle_)[slip.side];
      label = labels_.mate_spellings(labels_.shown(solution.tiles[peg], side))[0];
    }
    if (slip.kind == SlipKind::moved && moves_found_[slip.tile]++ >= kMostMovesPerTile) return true;
    if (slip.kind != SlipKind::moved && !examined_.emplace(trial.rank, label).second) return true;

    for (const Slip& each : trial.suspect.slips) {
      TilePuzzle repaired = without_slip(puzzle_, each, label);
      if (slip.kind == SlipKind::moved) repaired.placed.push_back(*placed);
      if (each.tile == slip.tile && !Verifier(repaired).accepts(solution.tiles)) {
        // The label that it would have to meet may be one that nothing meets.
        if (slip.kind >= SlipKind::label &&
            (!puzzle_.pairs.empty() || puzzle_.match == Match::words))
          return false;
        throw std::logic_error("a repair does not pass the verifier");
      }
      record(trial, each, repaired);
      budget_ -= set_up_cost_ / 2;
    }
    return true;
  }

  // What the edge has to carry. Were it free, the puzzle would have needed no repair.
  std::string needed_label(const TilePuzzle& changed, const Solution& solution,
                           const Placement& placed, int edge) const {
    if (placed.flipped && puzzle_.turning == Turning::flip) edge = graph_.sides - 1 - edge;
    const int side = (edge + graph_.sides - placed.turn) % graph_.sides;
    const board::Edge across = graph_.across(placed.peg, side);
    const int met =
        across.cell == board::kOutside
            ? labels_.frame(placed.peg, side)
            : labels_.find(shown_edges(changed, solution.tiles[across.cell])[across.side]);
    return met == Labels::kNone ? puzzle_.border.value_or(std::string(kUnreadable))
                                : labels_.mate_spellings(met)[0];
  }

  void record(const Trial& trial, const Slip& slip, const TilePuzzle& repaired) {
    Finding finding{.repair = describe_repair(puzzle_, repaired, slip)};
    if (slip.kind == SlipKind::frame) {
      finding.key = {static_cast<int>(findings_.size())};
      findings_.emplace(std::pair(false, trial.rank), std::move(finding));
      return;
    }
    const Placement* placed = placement_of(repaired, slip.tile);
    const auto edges =
        shown_edges(repaired, placed ? *placed : Placement{0, slip.tile, 0, slip.back});
    Face face{};
    for (int side = 0; side < graph_.sides; ++side) face[side] = labels_.find(edges[side]);
    const Face set = sorted(face, graph_.sides);
    if (!placed && puzzle_.turning != Turning::none) face = least_turn(face, graph_.sides);
    finding.key.assign(face.begin(), face.end());
    if (set.front() == Labels::kNone) finding.key.push_back(static_cast<int>(findings_.size()));
    finding.key.push_back(2 * slip.tile + (slip.back ? 1 : 0));
    finding.key.push_back(placed ? placed->peg : -1);
    findings_.emplace(std::pair(usual_ && set != usual_, trial.rank), std::move(finding));
  }

  std::vector<Repair> ranked_repairs() {
    std::vector<Repair> repairs;
    std::set<std::vector<int>> outcomes;
    for (auto& [order, finding] : findings_) {
      if (outcomes.insert(finding.key).second) repairs.push_back(std::move(finding.repair));
    }
    return repairs;
  }

  const TilePuzzle& puzzle_;
  search::Limits& limits_;
  Labels labels_;
  board::EdgeGraph graph_;
  std::optional<Face> usual_;
  std::int64_t set_up_cost_;
  std::int64_t budget_ = kRepairBudget;
  std::map<int, int> moves_found_;
  std::set<std::pair<int, std::string>> examined_;
  // By whether the repair breaks the set's usual labels, and then by the rank of its trial.
  std::multimap<std::pair<bool, int>, Finding> findings_;
};

}  // namespace

RepairSearch find_repairs(const TilePuzzle& puzzle, search::Limits& limits) {
  return RepairFinder(puzzle, limits).run();
}

}  // namespace sixfold::tiles
