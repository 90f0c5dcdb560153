// Solutions and results as people read them.

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "contest/report.hpp"
#include "magic/model.hpp"
#include "sixfold/text.hpp"
#include "text/unicode.hpp"
#include "text/words.hpp"
#include "tiles/model.hpp"
#include "write/figure_text.hpp"
#include "write/puzzle_text.hpp"
#include "write/reports.hpp"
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
                                            : text::rounded(*estimate.raw));
  }
  if (estimate.exact) return "Raw solutions: above 1e308. `count` gives the exact number.\n";
  if (estimate.raw && estimate.raw_low && estimate.raw_high) {
    return fmt::format("Raw solutions: about {} (95% interval {} to {}, from {}).\n",
                       text::rounded(*estimate.raw), text::rounded(*estimate.raw_low),
                       text::rounded(*estimate.raw_high),
                       text::counted(estimate.samples, "sample"));
  }
  if (estimate.samples == 0) {
    return "Raw solutions: unknown. The time was too short, or the search too large, to sample.\n";
  }
  return fmt::format(
      "Raw solutions: unknown. Too few samples reached a solution ({} of {}) for an estimate; that "
      "does not mean that there are none.\n",
      estimate.samples_with_solutions, estimate.samples);
}

std::string outcome_text(const Result& result) {
  if (result.status == Status::solvable) return {};
  if (result.status == Status::unknown) return "Unknown. " + result.text + '\n';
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
    all += fmt::format("  ... and {} more.\n", result.repairs.size() - kMostListed);
  }
  return all;
}

// Columns that are flush right, under their headings.
std::string table_text(const std::vector<std::vector<std::string>>& rows) {
  std::vector<std::size_t> widths(rows[0].size());
  for (const std::vector<std::string>& row : rows) {
    for (int column = 0; column < row.size(); ++column) {
      widths[column] = std::max(widths[column], row[column].size());
    }
  }
  std::string table;
  for (const std::vector<std::string>& row : rows) {
    for (int column = 0; column < row.size(); ++column) {
      table += fmt::format("{:>{}}", row[column], widths[column] + 2);
    }
    table += '\n';
  }
  return table;
}

std::string by_value_text(const Puzzle& puzzle, const Result& result) {
  if (result.by_value.empty()) return {};
  const board::Figure figure = magic::figure_of(std::get<MagicPuzzle>(puzzle));
  std::vector<std::vector<std::string>> rows{{"value"}};
  for (int cell = 0; cell < figure.cell_count; ++cell) rows[0].push_back(figure.cell_name(cell));
  for (const ValueCounts& each : result.by_value) {
    rows.push_back({std::to_string(each.value)});
    for (const Count& count : each.cells) rows.back().push_back(count.to_string());
  }
  return "\nRaw solutions that have each value in each cell:\n\n" + table_text(rows);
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
  const auto* grid = std::get_if<MagicPuzzle>(&puzzle);
  Meanings meanings = grid ? kForGrids : kForTiles;
  if (grid && grid->figure == FigureKind::own) {
    meanings[1] = "ways to move the cells that keep the lines and givens count as one";
  }
  const Counts& counts = *result.counts;
  const std::size_t width = counts.raw.to_string().size();
  return fmt::format("raw       {:>{}}  ({})\nnamed     {:>{}}  ({})\ndistinct  {:>{}}  ({})\n{}",
                     counts.raw.to_string(), width, meanings[0], counts.named.to_string(), width,
                     meanings[1], counts.distinct.to_string(), width, meanings[2],
                     result.status == Status::unsolvable
                         ? outcome_text(result)
                         : by_sum_text(result) + by_value_text(puzzle, result));
}

// A misreading shows here. As comments, the lines leave the report an answer that can be read back.
std::string as_it_was_read(const Puzzle& puzzle) {
  std::string lines = "\n# The puzzle, as it was read:\n";
  for (const char byte : to_text(puzzle)) (lines += lines.back() == '\n' ? "#   " : "") += byte;
  return lines;
}

class TextReport final : public Report {
 public:
  TextReport(const Puzzle& puzzle, bool contest, std::int64_t number)
      : puzzle_(puzzle), contest_(contest), number_(number) {}

  std::string solution(const Solution& solution) override {
    // Solutions can come by the million, so the figure is made once.
    if (!contest_ && figure_ && solution.cells.size() == figure_->cell_count)
      return solution_text(*figure_, solution.cells);
    if (const auto* grid = std::get_if<MagicPuzzle>(&puzzle_)) figure_ = magic::figure_of(*grid);
    if (!contest_) return to_text(puzzle_, solution);
    const auto* set = std::get_if<TilePuzzle>(&puzzle_);
    if (!set) throw InputError("the contest's report is for tile puzzles only");
    require_fit(puzzle_, solution);
    return peg_table(*set, solution.tiles) + '\n';
  }

  std::string result(const Result& result) override {
    if (contest_ && result.status == Status::unsolvable && !result.counts)
      return std::string(contest::kNoSolution);
    return counts_text(puzzle_, result) + reading_if(result.status == Status::unsolvable);
  }

  std::string estimate(const Estimate& estimate, int threads) override {
    const std::string count = estimated_count_text(estimate);
    if (!estimate.seconds || estimate.exact)
      return count + reading_if(estimate.exact && estimate.raw == 0);
    return fmt::format(
        "{}The exact count would take about {} on one thread{}.\n", count,
        duration_text(*estimate.seconds),
        threads > 1
            ? fmt::format(", or {} on {}", duration_text(*estimate.seconds / threads), threads)
            : "");
  }

  std::string verdict(const Verdict& verdict) override {
    std::string lines;
    for (const Fault& fault : verdict.faults)
      lines += fmt::format("{} {}: {}\n", contest_ ? "Set" : "Puzzle", number_, fault.text);
    return lines;
  }

  std::string hint(const Hint& hint) override {
    return hint_text(puzzle_, hint) + reading_if(hint.result.reason == "givens");
  }

 private:
  std::string reading_if(bool unsolvable) const {
    return unsolvable && !contest_ ? as_it_was_read(puzzle_) : "";
  }

  const Puzzle& puzzle_;
  bool contest_;
  std::int64_t number_;
  std::optional<board::Figure> figure_;
};

}  // namespace

void require_fit(const Puzzle& puzzle, const Solution& solution) {
  if (const auto* set = std::get_if<TilePuzzle>(&puzzle)) {
    for (const Placement& placement : solution.tiles) tiles::validate(*set, placement);
  } else if (solution.cells.size() != magic::figure_of(std::get<MagicPuzzle>(puzzle)).cell_count) {
    throw InputError("the solution does not have a number for each cell");
  }
}

std::string by_sum_text(const Result& result) {
  if (result.by_sum.empty()) return {};
  std::vector<std::vector<std::string>> rows{{"sum", "raw", "distinct"}};
  for (const SumCounts& each : result.by_sum) {
    rows.push_back(
        {std::to_string(each.sum), each.counts.raw.to_string(), each.counts.distinct.to_string()});
  }
  return '\n' + table_text(rows);
}

std::string peg_table(const TilePuzzle& puzzle, std::span<const Placement> placements) {
  std::vector<std::string> names;
  int name_width = 1;
  for (const Placement& placement : placements) {
    names.push_back(to_word(puzzle.tiles[placement.tile].name));
    name_width = std::max(name_width, text::display_width(names.back()));
  }
  // The contest's columns are six wide, with each entry one column in from its heading.
  constexpr int kColumn = 6;
  const int column = std::max(kColumn, name_width + 3);
  std::string table = "PEG   " +
                      padded_right(puzzle.shape == Shape::hexagon ? "HEX" : "TILE", column) +
                      "POSITION\n---   " + padded_right("---", column) + "--------\n";
  for (std::size_t row = 0; row < placements.size(); ++row) {
    table += fmt::format(" {:<6}{}{}{}\n", placements[row].peg, padded_right(names[row], column),
                         peg_row_labels(tiles::shown_edges(puzzle, placements[row])),
                         placements[row].flipped ? "  # turned over" : "");
  }
  return table;
}

}  // namespace sixfold::writing

namespace sixfold {

std::unique_ptr<Report> Report::on(const Puzzle& puzzle, Format format, std::int64_t number) {
  if (format == Format::json) return writing::json_report(puzzle, number);
  return std::make_unique<writing::TextReport>(puzzle, format == Format::contest, number);
}

std::string to_text(const Puzzle& puzzle, const Solution& solution) {
  writing::require_fit(completed(puzzle), solution);
  if (const auto* set = std::get_if<TilePuzzle>(&puzzle)) {
    return writing::tile_picture(*set, solution.tiles) + '\n' +
           writing::peg_table(*set, solution.tiles);
  }
  return writing::solution_text(magic::figure_of(std::get<MagicPuzzle>(puzzle)), solution.cells);
}

}  // namespace sixfold
