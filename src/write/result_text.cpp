#include "write/result_text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "text/unicode.hpp"
#include "text/words.hpp"
#include "tiles/model.hpp"
#include "write/puzzle_text.hpp"
#include "write/tile_picture.hpp"

namespace sixfold::writing {
namespace {

std::string padded_right(std::string piece, int width) {
  return piece.append(std::max(0, width - text::display_width(piece)), ' ');
}

std::string estimated_count_text(const Estimate& estimate) {
  if (estimate.exact && estimate.raw) {
    return fmt::format("Raw solutions: {}. The count is short, so it was done in full.\n",
                       *estimate.raw < 1e15 ? text::grouped(fmt::format("{:.0f}", *estimate.raw))
                                            : rounded(*estimate.raw));
  }
  if (estimate.exact) return "Raw solutions: above 1e308. `count` gives the exact number.\n";
  if (estimate.raw && estimate.raw_low && estimate.raw_high) {
    return fmt::format("Raw solutions: about {} (95% interval {} to {}, from {}).\n",
                       rounded(*estimate.raw), rounded(*estimate.raw_low),
                       rounded(*estimate.raw_high), text::counted(estimate.samples, "sample"));
  }
  if (estimate.samples == 0) {
    return "Raw solutions: unknown. The time was too short, or the search too large, to sample.\n";
  }
  return fmt::format(
      "Raw solutions: unknown. Too few samples reached a solution ({} of {}) for an estimate; that "
      "does not mean that there are none.\n",
      estimate.samples_with_solutions, estimate.samples);
}

}  // namespace

std::string peg_table(const TilePuzzle& puzzle, std::span<const Placement> placements) {
  std::vector<std::string> names;
  int name_width = 1;
  for (const Placement& placement : placements) {
    names.push_back(peg_row_name(puzzle.tiles[placement.tile].name));
    name_width = std::max(name_width, text::display_width(names.back()));
  }
  // The contest's columns are six wide, with each entry one column in from its heading.
  constexpr int kColumn = 6;
  const int column = std::max(kColumn, name_width + 3);
  std::string table = "PEG   " + padded_right("HEX", column) + "POSITION\n---   " +
                      padded_right("---", column) + "--------\n";
  for (std::size_t row = 0; row < placements.size(); ++row) {
    table += fmt::format(" {:<6}{}{}\n", placements[row].peg, padded_right(names[row], column),
                         peg_row_labels(tiles::shown_edges(puzzle, placements[row])));
  }
  return table;
}

std::string solution_text(const Puzzle& puzzle, const Solution& solution) {
  if (const auto* grid = std::get_if<MagicPuzzle>(&puzzle)) {
    std::vector<std::string> cells;
    cells.reserve(solution.cells.size());
    for (const Value value : solution.cells) cells.push_back(std::to_string(value));
    return honeycomb(grid->order, cells);
  }
  const auto& set = std::get<TilePuzzle>(puzzle);
  return tile_picture(set, solution.tiles) + '\n' + peg_table(set, solution.tiles);
}

std::string outcome_text(const Result& result) {
  if (result.status != Status::unsolvable) return "Unknown. " + result.text + '\n';
  std::string all = "No solution. " + result.text + '\n';
  if (!result.repairs.empty()) {
    all +=
        "\nOne slip in typing would explain it. Any of these makes it solvable, likeliest first:\n";
  }
  constexpr std::size_t kMostListed = 12;
  for (std::size_t index = 0; index < std::min(result.repairs.size(), kMostListed); ++index) {
    all += "  - " + text::printable(result.repairs[index].text) + '\n';
  }
  if (result.repairs.size() > kMostListed) {
    all += fmt::format("  ... and {} more, which --json lists.\n",
                       result.repairs.size() - kMostListed);
  }
  return all;
}

std::string counts_text(const Puzzle& puzzle, const Result& result) {
  if (!result.counts) return outcome_text(result);
  using Meanings = std::array<std::string_view, 3>;
  constexpr Meanings kForTiles{"every tile, each of its turns and each way to hold the board",
                               "the same, but turning the whole board makes no new one",
                               "only those that look different"};
  constexpr Meanings kForGrids{"every filling of the grid",
                               "rotations and reflections that keep the givens count as one",
                               "those that look different: the same, as no number repeats"};
  const Meanings& meanings = std::holds_alternative<TilePuzzle>(puzzle) ? kForTiles : kForGrids;
  const auto& [raw, named, distinct] = *result.counts;
  const std::size_t width = raw.to_string().size();
  return fmt::format("raw       {:>{}}  ({})\nnamed     {:>{}}  ({})\ndistinct  {:>{}}  ({})\n{}",
                     raw.to_string(), width, meanings[0], named.to_string(), width, meanings[1],
                     distinct.to_string(), width, meanings[2],
                     result.status == Status::unsolvable ? outcome_text(result) : "");
}

std::string estimate_text(const Estimate& estimate, int threads) {
  std::string all = estimated_count_text(estimate);
  if (!estimate.seconds || estimate.exact) return all;
  all += fmt::format("The exact count would take about {} on one thread",
                     duration_text(*estimate.seconds));
  if (threads > 1) {
    all += fmt::format(", or {} on {}", duration_text(*estimate.seconds / threads), threads);
  }
  return all + ".\n";
}

std::string rounded(double figure) {
  if (figure < 1000) return fmt::format("{:.0f}", figure);
  const std::string scientific = fmt::format("{:.1e}", figure);
  const std::size_t mark = scientific.find('e');
  return scientific.substr(0, mark + 1) +
         scientific.substr(
             std::min(scientific.find_first_not_of("+0", mark + 1), scientific.size()));
}

std::string duration_text(double seconds) {
  constexpr std::array<std::pair<double, std::string_view>, 4> kUnits{
      {{365.25 * 86400, "years"}, {86400, "days"}, {3600, "hours"}, {60, "min"}}};
  const auto* unit = std::find_if(kUnits.begin(), kUnits.end(),
                                  [&](const auto& each) { return seconds >= 2 * each.first; });
  const double amount = unit == kUnits.end() ? seconds : seconds / unit->first;
  return fmt::format("{} {}", amount < 10 ? fmt::format("{:.1f}", amount) : rounded(amount),
                     unit == kUnits.end() ? "s" : unit->second);
}

}  // namespace sixfold::writing
