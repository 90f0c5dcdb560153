// Shares a search out among processes that do not talk to each other.
#pragma once

#include <optional>
#include <vector>

#include "search/engine.hpp"
#include "search/limits.hpp"

namespace sixfold::search {

inline constexpr int kMaxShards = 10'000;

// The units of each shard: together, exactly the root. The same on every machine. Nothing if a
// limit is reached first, which never happens with one shard.
std::optional<std::vector<std::vector<Unit>>> split_into_shards(const Engine& engine, int shards,
                                                                const Limits& limits,
                                                                bool collects = false);

}  // namespace sixfold::search
