// The two engines behind `make_engine`: for one sum, and for every sum.
#pragma once

#include <memory>

#include "magic/search/problem.hpp"
#include "search/engine.hpp"
#include "search/processor.hpp"

namespace sixfold::magic {

// In the unit of Problem::node_cost.
inline constexpr double kEffortPerSecond = 8e7;

std::unique_ptr<search::Engine> make_engine(Problem problem, std::vector<Value> values,
                                            const search::Limits& limits,
                                            search::Instructions instructions);

// For a puzzle whose sum is open.
std::unique_ptr<search::Engine> make_engine_for_sums(const board::Figure& figure,
                                                     const MagicPuzzle& puzzle,
                                                     const search::Limits& limits,
                                                     search::Instructions instructions);

// The ranks of those listed sums that no bound rules out. The middle ones, which have the most
// solutions, come first.
std::vector<int> sums_in_search_order(const board::Figure& figure, const MagicPuzzle& puzzle,
                                      std::span<const Value> sums, const search::Limits& limits);

}  // namespace sixfold::magic
