// Splits the unit that samples largest until there are many for each shard, then deals them out,
// largest first, each to the lightest shard. Sampled sizes are rough; it is the number of units
// that evens out their errors.
#include "search/shards.hpp"

#include <algorithm>
#include <functional>
#include <queue>
#include <utility>

namespace sixfold::search {
namespace {

constexpr double kLeastUnitsPerShard = 64;
constexpr double kMostUnitsPerShard = 256;
constexpr std::size_t kMostUnits = 400'000;
constexpr int kDivesForTotal = 500;
constexpr double kLeastDives = 4;
constexpr double kMostDives = 128;
// Every shard repeats the whole split, so it may take only a small share of one shard's work.
constexpr double kShardNodesPerDive = 5000;

// Sizes are paired with indices, so that no tie is left to the library.
using Sized = std::pair<double, std::size_t>;

std::vector<std::vector<Unit>> deal(std::vector<Unit> units, std::vector<Sized> sizes, int shards) {
  std::sort(sizes.begin(), sizes.end(), std::greater<>());
  std::priority_queue<Sized, std::vector<Sized>, std::greater<>> loads;
  for (int shard = 0; shard < shards; ++shard) loads.emplace(0, shard);
  std::vector<std::vector<Unit>> dealt(shards);
  for (const auto& [size, index] : sizes) {
    const auto [load, shard] = loads.top();
    loads.pop();
    loads.emplace(load + size, shard);
    dealt[shard].push_back(std::move(units[index]));
  }
  return dealt;
}

}  // namespace

std::optional<std::vector<std::vector<Unit>>> split_into_shards(const Engine& engine, int shards,
                                                                const Limits& limits,
                                                                bool collects) try {
  std::vector<Unit> units{engine.root()};
  if (shards == 1) return std::vector<std::vector<Unit>>{units};
  const auto worker = engine.make_worker();
  worker->watch(limits);
  if (collects) worker->split_for_collecting();
  Random random(0);
  const double total = worker->probe(units.front(), kDivesForTotal, random);
  const double affordable_dives = total / shards / kShardNodesPerDive;
  const auto units_per_shard = static_cast<std::size_t>(
      std::clamp(affordable_dives / kLeastDives / shards, kLeastUnitsPerShard, kMostUnitsPerShard));
  const std::size_t enough = std::min(units_per_shard * shards, kMostUnits);
  const int dives = static_cast<int>(
      std::clamp(affordable_dives / static_cast<double>(enough), kLeastDives, kMostDives));

  std::priority_queue<Sized> open;
  open.emplace(total, 0);
  std::vector<Sized> closed;
  // A narrow tree may never grow that wide, so the number of splits is bounded too.
  for (std::size_t splits = 0;
       !open.empty() && open.size() + closed.size() < enough && splits < 2 * enough; ++splits) {
    if (limits.reached()) return std::nullopt;
    const auto [size, index] = open.top();
    open.pop();
    std::vector<Unit> parts = worker->split(units[index]);
    if (parts.size() == 1 && parts.front() == units[index]) {
      closed.emplace_back(size, index);
      continue;
    }
    units[index] = {};
    // A few dives often miss the bulk of a subtree, so a part also inherits from its parent.
    const double inherited = size / static_cast<double>(std::max<std::size_t>(parts.size(), 1));
    for (Unit& part : parts) {
      open.emplace((worker->probe(part, dives, random) + inherited) / 2, units.size());
      units.push_back(std::move(part));
    }
  }
  for (; !open.empty(); open.pop()) closed.push_back(open.top());
  return deal(std::move(units), std::move(closed), shards);
} catch (const LimitReached&) {
  return std::nullopt;
}

}  // namespace sixfold::search
