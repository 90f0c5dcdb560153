// The public function `count_cells`. The search gives one solution of each class of images, and the
// others put its values in every cell of an orbit equally often.
#include <fmt/core.h>

#include "board/figure_symmetries.hpp"
#include "magic/magic.hpp"
#include "search/scheduler.hpp"
#include "solve/searching.hpp"

namespace sixfold {

Result count_cells(const MagicPuzzle& puzzle, const Options& options) {
  constexpr std::uint64_t kLargestTable = 5'000'000;
  search::Limits limits(options);
  const MagicPuzzle sound = magic::completed(puzzle);
  const std::size_t cells = sound.givens.size();
  if (std::uint64_t{cells} * sound.values.size() > kLargestTable) {
    throw InputError(
        fmt::format("a table of cells and values has at most {} entries", kLargestTable));
  }
  if (auto refutation = magic::refute(sound, limits)) {
    refutation->counts.emplace();
    return limits.with_effort(*refutation);
  }
  const auto engine = magic::make_engine(sound, limits);
  const board::FigureSymmetries symmetries(magic::figure_of(sound), magic::given_cells(sound));
  std::vector<std::vector<std::uint64_t>> in_orbit(sound.values.size(),
                                                   std::vector<std::uint64_t>(cells));
  const auto note = [&](const Solution& solution) {
    for (int cell = 0; cell < cells; ++cell) {
      ++in_orbit[magic::rank_among(sound.values, solution.cells[cell])][symmetries.orbit_of(cell)];
    }
    return true;
  };
  const search::State state = search::run(*engine, {.on_solution = note, .ordered = false}, limits);
  if (!state.pending.empty()) return limits.stopped_result();

  Result result = solving::counted(state.done, symmetries.count());
  if (result.status == Status::unsolvable) return limits.with_effort(std::move(result));
  std::vector<std::uint64_t> orbit_sizes(cells);
  for (int cell = 0; cell < cells; ++cell) ++orbit_sizes[symmetries.orbit_of(cell)];
  for (int rank = 0; rank < sound.values.size(); ++rank) {
    ValueCounts& row = result.by_value.emplace_back(ValueCounts{sound.values[rank]});
    for (int cell = 0; cell < cells; ++cell) {
      const int orbit = symmetries.orbit_of(cell);
      row.cells.push_back(symmetries.count() / orbit_sizes[orbit] * in_orbit[rank][orbit]);
    }
  }
  return limits.with_effort(std::move(result));
}

}  // namespace sixfold
