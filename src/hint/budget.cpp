// Runs the public solver with a share of the nodes, and passes the caller's limits on to it.
#include "hint/budget.hpp"

#include <algorithm>

#include "magic/model.hpp"

namespace sixfold::hinting {
namespace {

// Preparing a search and verifying a solution cost about this much for each cell.
constexpr std::uint64_t kPreparationNodesPerCell = 200;
constexpr std::uint64_t kVerificationNodesPerCell = 10;

// What a search costs. These are rough fits to measured times.
struct Price {
  std::uint64_t pieces = 0;  // tiles or values, each of which has to be prepared
  std::uint64_t node = 1;
  std::uint64_t least_planning = 0;
  std::uint64_t most_planning = 0;  // for a search that is too long to finish
};

// A node is cheap while the values fit two words. An empty grid is built, which takes no plan.
Price price_of_grid(const MagicPuzzle& puzzle) {
  constexpr Value kNarrowRange = 128;
  constexpr std::uint64_t kLongestPlanning = 20'000'000;
  const auto empty = std::count(puzzle.givens.begin(), puzzle.givens.end(), std::nullopt);
  if (magic::is_plain_hexagon(puzzle) && empty == puzzle.givens.size() &&
      magic::is_consecutive(puzzle.values))
    return {puzzle.values.size(), 4};
  const auto unused = empty + std::ssize(puzzle.values) - std::ssize(puzzle.givens);
  const bool narrow = puzzle.values.back() - puzzle.values.front() < kNarrowRange;
  const board::Figure figure = magic::figure_of(puzzle);
  const std::uint64_t free =
      std::max<std::int64_t>(1, empty - figure.rank.value_or(figure.line_count()));
  const std::uint64_t planning = 2 * free * empty * (12 + empty / 16);
  return {puzzle.values.size(),
          static_cast<std::uint64_t>(narrow ? 2 + empty / 16 : 4 + unused / 2), planning,
          std::max(planning, std::min(kLongestPlanning, 200 * planning))};
}

// For tiles, a node works on bit sets, which grow with their number.
Price price_of(const Puzzle& puzzle) {
  const auto* set = std::get_if<TilePuzzle>(&puzzle);
  if (!set) return price_of_grid(std::get<MagicPuzzle>(puzzle));
  return {set->tiles.size(), 10 + set->tiles.size() / 4};
}

Found collect_solutions(const Puzzle& puzzle, std::uint64_t how_many, const Options& options) {
  Found found;
  const auto keep = [&](const Solution& solution) {
    found.solutions.push_back(solution);
    return true;
  };
  found.result = solve(puzzle, keep, how_many, options);
  found.complete = !found.result.stopped && found.solutions.size() < how_many;
  return found;
}

std::uint64_t nodes_allowed(const search::Limits& limits) {
  const auto limit = limits.options().node_limit;
  return limit ? *limit - std::min(*limit, limits.nodes()) : UINT64_MAX;
}

}  // namespace

void keep_going(search::Limits& limits) {
  if (limits.reached()) throw Stopped();
  limits.report_activity();
}

void Budget::charge(std::uint64_t nodes) {
  left_ -= std::min(left_, nodes);
  limits_.spend(nodes);
  keep_going(limits_);
}

Found Budget::solve(const Puzzle& puzzle, std::uint64_t how_many, std::uint64_t most_nodes,
                    std::optional<std::uint64_t> seed) {
  if (is_spent()) return {};
  const Price price = price_of(puzzle);
  if (price.least_planning > most_nodes) return {};
  Options options = limits_.nested(
      std::min(1 + std::min(most_nodes, left_) / price.node, nodes_allowed(limits_)));
  if (seed) options.seed = *seed;
  Found found = collect_solutions(puzzle, how_many, options);
  const std::uint64_t per_cell =
      kPreparationNodesPerCell + kVerificationNodesPerCell * found.solutions.size();
  const std::uint64_t planning = found.result.stopped ? price.most_planning : price.least_planning;
  left_ -= std::min(left_, price.node * found.result.nodes + price.pieces * per_cell + planning);
  limits_.spend(found.result.nodes);
  keep_going(limits_);
  return found;
}

Found solve_in_full(const Puzzle& puzzle, search::Limits& limits, std::uint64_t default_nodes) {
  const Options& caller = limits.options();
  const bool limited = caller.time_limit || caller.node_limit;
  Options options =
      limits.nested(limited ? nodes_allowed(limits) : default_nodes / price_of(puzzle).node);
  options.threads = caller.threads;
  options.on_progress = caller.on_progress;
  Found found = collect_solutions(puzzle, 1, options);
  limits.spend(found.result.nodes);
  if (found.result.status == Status::unknown) keep_going(limits);
  return found;
}

}  // namespace sixfold::hinting
