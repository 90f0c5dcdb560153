#include "magic/search/route.hpp"

#include <algorithm>
#include <numeric>

#include "magic/search/ordering.hpp"

namespace sixfold::magic {
namespace {

// Below a node whose descendants cost less than this, ranking the choices costs more than it saves.
constexpr double kPlainSubtree = 100'000;

// The first slots of the order that between them tell every image from every other.
std::vector<int> leaders_for(const Problem& problem, const std::vector<int>& order) {
  std::vector<int> leaders;
  std::vector<board::Permutation> unbroken = problem.symmetries;
  for (const int slot : order) {
    const auto moves = [&](const board::Permutation& image) { return image[slot] != slot; };
    if (std::erase_if(unbroken, moves) > 0) leaders.push_back(slot);
  }
  return leaders;
}

int first_plain_level(const Problem& problem, const Ordering& ordering) {
  double below = 0;
  for (int level = static_cast<int>(ordering.nodes.size()) - 1; level >= 0; --level) {
    below += ordering.nodes[level] * problem.node_cost();
    if (below > kPlainSubtree * (level == 0 ? 1 : ordering.nodes[level - 1])) return level + 1;
  }
  return 0;
}

// The ordering is worked out in floating point, so every slot follows it in case it left one open.
Route route_along(const Problem& problem, std::span<const int> first, const Ordering& ordering,
                  std::span<const int> leaders) {
  std::vector<int> order(first.begin(), first.end());
  order.insert(order.end(), ordering.slots.begin(), ordering.slots.end());
  for (int slot = 0; slot < problem.size(); ++slot) order.push_back(slot);
  return {.plan = make_plan(problem, order, leaders),
          .leaders = {leaders.begin(), leaders.end()},
          .plain_from = first_plain_level(problem, ordering)};
}

}  // namespace

Route own_route(const Problem& problem, const search::Limits& limits) {
  const Ordering ordering = choose_ordering(problem, {}, &limits);
  return route_along(problem, {}, ordering, leaders_for(problem, ordering.slots));
}

Route foreign_route(const Problem& problem, std::span<const int> first,
                    std::span<const int> leaders) {
  return route_along(problem, first, choose_ordering(problem, first, nullptr), leaders);
}

}  // namespace sixfold::magic
