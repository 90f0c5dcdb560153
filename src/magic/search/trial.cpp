// Tries a plan out: the kernel searches below a sample of its nodes. That is slower than a
// forecast, but errs by only a tenth or so, and sees what symmetries prune.
#include <algorithm>
#include <limits>

#include "magic/search/mask_program.hpp"
#include "magic/search/planner.hpp"
#include "search/random.hpp"

namespace sixfold::magic {
namespace {

constexpr std::size_t kTriedNodes = 400;
constexpr std::uint64_t kLargestTriedSubtree = 50'000;
// Against a kernel's node.
constexpr double kCostOfWalkedNode = 100;
constexpr double kCostWithoutSquares = 0.72;

// The ranks that lead to a node.
using RankPath = std::vector<int>;

void walk_to(Walker& walker, const RankPath& path) {
  walker.reset();
  for (const int rank : path) walker.push(rank);
}

// Evenly spaced among the children of these nodes. Multiplies the weight by how many each stands
// for.
std::vector<RankPath> sampled_children(Walker& walker, const std::vector<RankPath>& parents,
                                       double& weight, search::Random& random) {
  std::vector<std::pair<const RankPath*, int>> children;
  std::vector<int> ranks;
  for (const RankPath& parent : parents) {
    walk_to(walker, parent);
    walker.list_choices(ranks);
    for (const int rank : ranks) {
      if (!walker.push(rank)) continue;
      children.emplace_back(&parent, rank);
      walker.pop();
    }
  }
  const std::size_t count = std::min(children.size(), kTriedNodes);
  std::vector<RankPath> sample;
  for (std::size_t index = 0; index < count; ++index) {
    const std::size_t place = index * children.size() + random.below(children.size());
    const auto [parent, rank] = children[count == children.size() ? index : place / count];
    sample.emplace_back(*parent).push_back(rank);
  }
  if (count > 0) weight *= static_cast<double>(children.size()) / static_cast<double>(count);
  return sample;
}

}  // namespace

double tried_cost(const Problem& problem, const Plan& plan, search::Instructions instructions) {
  const auto program = make_mask_program(problem, plan, false);
  if (!program) return std::numeric_limits<double>::infinity();
  const int depth = std::clamp(plan.plain_from + 1, program->first_level, plan.depth() - 1);
  Walker walker(problem, plan);
  search::Random random(0);
  std::vector<RankPath> sample(1);
  double weight = 1;
  double cost = 0;
  for (int level = 0; level < depth; ++level) {
    sample = sampled_children(walker, sample, weight, random);
    const double nodes = weight * static_cast<double>(sample.size());
    cost += nodes * (level < program->first_level ? kCostOfWalkedNode : 1);
  }
  const auto kernel = make_kernel(*program, instructions);
  MaskRoot root;
  for (const RankPath& path : sample) {
    walk_to(walker, path);
    read_root(*program, walker, root);
    const std::optional<MaskResult> result = kernel->search(root, kLargestTriedSubtree);
    const auto nodes = static_cast<double>(result ? result->nodes : 2 * kLargestTriedSubtree);
    cost += weight * nodes * (plan.squares_pay ? 1 : kCostWithoutSquares);
  }
  return cost;
}

}  // namespace sixfold::magic
