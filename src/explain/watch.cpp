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
#include "write/tile_picture.hpp"

namespace sixfold {
namespace {

constexpr int kLargestWatchedOrder = 12;

using FrameCallback = std::function<bool(std::string_view)>;

class GridShow {
 public:
  GridShow(const MagicPuzzle& puzzle, const FrameCallback& on_frame, bool colour)
      : puzzle_(puzzle),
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
    const std::size_t half_pitch = (digits_ + 4) / 2;
    std::string rows;
    int cell = 0;
    const std::vector<int> lengths = magic::figure_of(puzzle_).row_lengths;
    for (const int length : lengths) {
      rows.append((1 + *std::max_element(lengths.begin(), lengths.end()) - length) * half_pitch,
                  ' ');
      for (int column = 0; column < length; ++column, ++cell) {
        const auto& value = event.cells[cell];
        const bool tested = std::count(event.tested.begin(), event.tested.end(), cell) > 0;
        const std::string piece =
            fmt::format("{}{:>{}}{}", tested ? '[' : ' ', value ? std::to_string(*value) : ".",
                        digits_, tested ? ']' : ' ');
        rows += colour_ && cell == event.cell ? fmt::format("\x1b[7m{}\x1b[0m", piece) : piece;
        rows.append(2 * half_pitch - digits_ - 2, ' ');
      }
      rows += puzzle_.order <= 4 ? "\n\n" : "\n";
    }
    return rows;
  }

  static std::string caption(const magic::TraceEvent& event) {
    const std::string cell = text::letters(event.cell);
    if (event.retreat) return fmt::format("Take back {}.", cell);
    const std::string trial = fmt::format("{} = {}", cell, event.cells[event.cell].value_or(0));
    if (event.tested.empty())
      return fmt::format("Try {}{}.", trial, event.holds ? "" : ": a dead end");
    std::vector<std::string> names;
    for (const int each : event.tested) names.push_back(text::letters(each));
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
  if (grid && grid->order > kLargestWatchedOrder)
    throw InputError(fmt::format("a search can be watched up to order {}", kLargestWatchedOrder));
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
