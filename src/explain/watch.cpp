// The search in slow motion. It walks the search's own choices outside the kernels, which therefore
// carry no trace of it.

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "magic/model.hpp"
#include "magic/search/trace.hpp"
#include "sixfold/report.hpp"
#include "solve/searching.hpp"
#include "text/unicode.hpp"
#include "text/words.hpp"
#include "tiles/model.hpp"
#include "write/figure_text.hpp"
#include "write/tile_picture.hpp"

namespace sixfold {
namespace {

constexpr int kMostWatchedValues = 400;

using FrameCallback = std::function<bool(std::string_view)>;

class GridShow {
 public:
  GridShow(const MagicPuzzle& puzzle, const FrameCallback& on_frame, bool colour)
      : puzzle_(puzzle),
        figure_(magic::figure_of(puzzle)),
        on_frame_(on_frame),
        colour_(colour),
        digits_(std::max(std::to_string(puzzle.values.front()).size(),
                         std::to_string(puzzle.values.back()).size())) {}

  std::optional<Solution> run(search::Limits& limits) {
    std::optional<Solution> found;
    magic::trace(puzzle_, limits, [&](const magic::TraceEvent& event) {
      const bool full = std::all_of(event.cells.begin(), event.cells.end(),
                                    [](const auto& cell) { return cell.has_value(); });
      if (full && event.holds) {
        found.emplace();
        for (const auto& cell : event.cells) found->cells.push_back(*cell);
      }
      return on_frame_(fmt::format("\n{}\n{}\n\nUnused:\n{}", picture(event),
                                   found ? "Every line adds up." : caption(event), unused(event)));
    });
    return found;
  }

 private:
  // Brackets mark the cells under test, so that the mark needs no colour.
  std::string picture(const magic::TraceEvent& event) const {
    std::vector<std::string> cells;
    for (int cell = 0; cell < figure_.cell_count; ++cell) {
      const auto& value = event.cells[cell];
      const bool tested = std::count(event.tested.begin(), event.tested.end(), cell) > 0;
      // The newest cell has stand-ins for its ends, until the picture is laid out.
      std::string_view ends = tested ? "[]" : "  ";
      if (cell == event.cell && colour_) ends = tested ? "{}" : "<>";
      cells.push_back(fmt::format("{}{:>{}}{}", ends[0], value ? std::to_string(*value) : ".",
                                  digits_, ends[1]));
    }
    std::string drawn = writing::figure_picture(figure_, cells);
    if (drawn.empty()) {
      for (int cell = 0; cell < cells.size(); ++cell)
        cells[cell] = figure_.cell_name(cell) + cells[cell] + "  ";
      drawn = text::paragraph(cells);
    }
    return highlighted(drawn);
  }

  std::string highlighted(std::string_view drawn) const {
    const bool is_airy = !figure_.row_lengths.empty() && figure_.row_lengths.size() < 8;
    std::string shown;
    for (const char byte : drawn) {
      if (byte == '{' || byte == '<') {
        shown += byte == '{' ? "\x1b[7m[" : "\x1b[7m ";
      } else if (byte == '}' || byte == '>') {
        shown += byte == '}' ? "]\x1b[0m" : " \x1b[0m";
      } else {
        shown.append(byte == '\n' && is_airy ? 2 : 1, byte);
      }
    }
    return shown;
  }

  std::string caption(const magic::TraceEvent& event) const {
    const std::string cell = figure_.cell_name(event.cell);
    if (event.retreat) return fmt::format("Take back {}.", cell);
    const std::string trial = fmt::format("{} = {}", cell, event.cells[event.cell].value_or(0));
    if (event.tested.empty())
      return fmt::format("Try {}{}.", trial, event.holds ? "" : ": a dead end");
    std::vector<std::string> names;
    for (const int each : event.tested) names.push_back(figure_.cell_name(each));
    const std::string total =
        fmt::format("{}: {} = {}", trial, text::joined(names, "+"), event.total);
    if (event.total != event.wanted) return fmt::format("{}, not {}.", total, event.wanted);
    return total + (event.holds ? ", as it must." : ", but it is a dead end.");
  }

  std::string unused(const magic::TraceEvent& event) const {
    const std::set<std::optional<Value>> used(event.cells.begin(), event.cells.end());
    std::vector<std::string> items;
    for (const Value value : puzzle_.values) {
      items.push_back(
          fmt::format("{:>{}} ", used.contains(value) ? "" : std::to_string(value), digits_));
    }
    return text::paragraph(items, " ");
  }

  const MagicPuzzle& puzzle_;
  board::Figure figure_;
  const FrameCallback& on_frame_;
  bool colour_;
  std::size_t digits_;
};

class TileShow {
 public:
  TileShow(const TilePuzzle& puzzle, const search::Engine& engine, const FrameCallback& on_frame)
      : puzzle_(puzzle), engine_(engine), on_frame_(on_frame), worker_(engine.make_worker()) {}

  std::optional<Solution> run() {
    if (show(engine_.root(), "The start.")) descend(engine_.root());
    return found_;
  }

 private:
  // False once the show is over.
  bool descend(const search::Unit& unit) {
    const std::vector<search::Unit> parts = worker_->split(unit);
    if (parts.size() == 1 && parts.front() == unit) {
      const search::Slice slice = worker_->run(unit, 1);
      if (slice.solutions.empty()) return true;
      found_ = engine_.to_solution(slice.solutions.front());
      on_frame_(frame(found_->tiles, "Every edge matches."));
      return false;
    }
    for (const search::Unit& part : parts) {
      const int peg = part.assignments.back().cell;
      const std::string ways = text::counted(parts.size(), "way");
      if (!show(part, fmt::format("Fill peg {}, which can be done in {}.", peg, ways)) ||
          !descend(part) || !show(unit, fmt::format("A dead end: take back peg {}.", peg))) {
        return false;
      }
    }
    return true;
  }

  // A choice names the first of the tiles that look alike; this hands them out in turn.
  std::vector<Placement> placements_of(const search::Unit& unit) const {
    std::vector<Placement> placements = puzzle_.placed;
    const int orientations = tiles::orientation_count(puzzle_);
    for (const auto [peg, choice] : unit.assignments) {
      const auto edges = tiles::shown_edges(
          puzzle_, tiles::oriented(puzzle_, peg, choice / orientations, choice % orientations));
      for (int tile = choice / orientations; tile < puzzle_.tiles.size(); ++tile) {
        const auto placement = tiles::resolve(puzzle_, {peg, puzzle_.tiles[tile].name, edges});
        if (!placement || is_placed(placements, tile)) continue;
        placements.push_back(*placement);
        break;
      }
    }
    return placements;
  }

  static bool is_placed(const std::vector<Placement>& placements, int tile) {
    return std::any_of(placements.begin(), placements.end(),
                       [&](const Placement& each) { return each.tile == tile; });
  }

  bool show(const search::Unit& unit, std::string_view caption) {
    return on_frame_(frame(placements_of(unit), caption));
  }

  std::string frame(const std::vector<Placement>& placements, std::string_view caption) const {
    std::vector<std::string> items;
    for (int tile = 0; tile < puzzle_.tiles.size(); ++tile) {
      if (is_placed(placements, tile)) continue;
      const Tile& loose = puzzle_.tiles[tile];
      items.push_back(
          text::printable(fmt::format("{} {}  ", loose.name, tiles::edges_text(loose.edges))));
    }
    return fmt::format("{}\n{}{}", caption, writing::tile_picture(puzzle_, placements),
                       text::paragraph(items, "Unused:  "));
  }

  const TilePuzzle& puzzle_;
  const search::Engine& engine_;
  const FrameCallback& on_frame_;
  std::unique_ptr<search::Worker> worker_;
  std::optional<Solution> found_;
};

}  // namespace

std::optional<Solution> watch(const Puzzle& puzzle, const FrameCallback& on_frame, bool colour,
                              const Options& options) {
  search::Limits limits(options);
  const Puzzle sound = completed(puzzle);
  const auto* grid = std::get_if<MagicPuzzle>(&sound);
  if (grid && std::max(grid->givens.size(), grid->values.size()) > kMostWatchedValues) {
    throw InputError(fmt::format(
        "a search can be watched up to order 12 of a hexagon, or {} values", kMostWatchedValues));
  }
  if (solving::refute(sound)) return std::nullopt;
  const FrameCallback show = [&](std::string_view frame) {
    return on_frame(frame) && !limits.reached();
  };
  const auto found =
      grid
          ? GridShow(*grid, show, colour).run(limits)
          : TileShow(std::get<TilePuzzle>(sound), *solving::make_engine(sound, limits), show).run();
  if (found) solving::verifying(sound, [](const Solution& /*verified*/) { return true; })(*found);
  return found;
}

}  // namespace sixfold
