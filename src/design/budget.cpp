// Runs the public solver with a share of the nodes, and passes the caller's limits on to it.
#include "design/budget.hpp"

#include <algorithm>

namespace sixfold::design {
namespace {

// Preparing a search and verifying a solution cost about this much for each cell.
constexpr std::uint64_t kPreparationNodesPerCell = 200;
constexpr std::uint64_t kVerificationNodesPerCell = 4;

std::uint64_t size_of(const Puzzle& puzzle) {
  const auto* set = std::get_if<TilePuzzle>(&puzzle);
  return set ? set->tiles.size() : std::get<MagicPuzzle>(puzzle).values.size();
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
                    std::uint64_t seed) {
  if (is_spent()) return {};
  Options options = limits_.nested(std::min({most_nodes, left_, nodes_allowed(limits_)}));
  options.seed = seed;
  Found found = collect_solutions(puzzle, how_many, options);
  charge(found.result.nodes +
         size_of(puzzle) *
             (kPreparationNodesPerCell + kVerificationNodesPerCell * found.solutions.size()));
  return found;
}

Found solve_in_earnest(const Puzzle& puzzle, search::Limits& limits, std::uint64_t default_nodes) {
  const Options& caller = limits.options();
  const bool limited = caller.time_limit || caller.node_limit;
  Options options = limits.nested(limited ? nodes_allowed(limits) : default_nodes);
  options.threads = caller.threads;
  options.on_progress = caller.on_progress;
  Found found = collect_solutions(puzzle, 1, options);
  limits.spend(found.result.nodes);
  if (found.result.status == Status::unknown) keep_going(limits);
  return found;
}

}  // namespace sixfold::design
