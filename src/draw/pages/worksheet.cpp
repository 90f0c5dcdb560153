// Worksheets of magic figures, and keys.
#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "draw/magic/grid.hpp"
#include "draw/pages/layouts.hpp"
#include "draw/scene/colours.hpp"
#include "draw/tiles/board.hpp"
#include "magic/model.hpp"
#include "text/words.hpp"

namespace sixfold::draw {
namespace {

constexpr double kLargestKeyTile = 45;
constexpr double kLargestKeyPiece = 70;
// Of the words on a key, before it takes further pages.
constexpr double kTolerableShrinking = 0.85;

Group number_boxes(const MagicPuzzle& puzzle, const Cells& cells, Point room, double scale) {
  Group boxes = unplaced_values(puzzle, cells, room.x / scale);
  if (boxes.items.empty()) return boxes;
  Group caption = paragraph("Numbers to use", 3.4, kSoftInk, std::max(boxes.width, 30.0));
  return fitted(above(std::move(caption), std::move(boxes), 1.5), room, scale);
}

// The numbers go under the grid, or beside it where that leaves it larger.
Group magic_body(const MagicPuzzle& puzzle, const WorksheetOptions& options, const Panel& panel,
                 const Answer& answer, std::span<const Fault> faults) {
  constexpr double kBoxScale = 1.2;
  const double gap = 10 * panel.scale * panel.scale;
  const Cells cells = filled_cells(puzzle, answer);
  if (needs_heat_map(magic::figure_of(puzzle))) {
    if (options.tile_size) throw InputError("a heat map fills the page, and takes no tile size");
    return fitted(heat_map(puzzle, cells, faults), panel.room);
  }
  Group grid = number_grid(puzzle, cells, faults, Lettered::none);
  const Point room = panel.room;
  Group under = number_boxes(puzzle, cells, {room.x, room.y / 3}, kBoxScale * panel.scale);
  Group aside = number_boxes(puzzle, cells, {room.x / 3, room.y}, kBoxScale * panel.scale);
  const auto largest = [&](Point taken) {
    const Point left = under.items.empty() ? room : room - taken;
    return kCellSize * std::min(left.x / grid.width, left.y / grid.height);
  };
  const double most_beside = largest({aside.width + gap, 0});
  const double most_above = largest({0, under.height + gap});
  const double most = std::max(most_beside, most_above);
  if (options.tile_size > most + 1e-6) {
    throw InputError(fmt::format("with cells of {} mm the grid does not fit {}; the most is {} mm",
                                 *options.tile_size, panel.name, std::floor(most * 10) / 10));
  }
  grid = scaled(std::move(grid), std::min(options.tile_size.value_or(kCellSize), most) / kCellSize);
  return most_beside > most_above ? beside(std::move(grid), std::move(aside), gap)
                                  : above(std::move(grid), std::move(under), gap);
}

Scene magic_key(const MagicPuzzle& puzzle, const std::string& title, const Answer& solution,
                const WorksheetOptions& options) {
  std::string words =
      puzzle.sum && puzzle.lines.empty() ? "The sum is " + number_text(*puzzle.sum) + ". " : "";
  if (magic::has_givens(puzzle)) words += "Shaded numbers were given.";
  const Panel panel(options, Panel::Kind::key, title, words);
  return panel.with(magic_body(puzzle, options, panel, solution, {}));
}

// As large as the words need, if two tiles then fit side by side.
void add_enlarged_parts(Worksheet& key, const TilePuzzle& puzzle, const LabelStyles& styles,
                        const Answer& solution, const Panel& panel) {
  const Box tile = bounds(TileCell{board::shape_of(puzzle)}.corners());
  const double scale =
      std::min(readable_size(puzzle, styles) / drawn_size(puzzle),
               std::min(panel.room.x / tile.width(), panel.room.y / tile.height()) / 2);
  if (scale * drawn_size(puzzle) <= key.tile_size) return;
  for (Group& part : board_parts(puzzle, styles, solution, panel.room * (1 / scale)))
    key.pages.push_back(panel.with(scaled(std::move(part), scale)));
  key.tile_size = scale * drawn_size(puzzle);
}

Worksheet tile_key(const TilePuzzle& puzzle, const std::string& title, const Answer& solution,
                   const WorksheetOptions& options) {
  const LabelStyles styles(puzzle);
  const bool can_turn = tiles::framed_graph(puzzle, styles.labels).symmetries.size() > 1;
  std::string words =
      fmt::format("Any arrangement in which {} is right{}.",
                  styles.is_jigsaw ? "each question touches its answer" : "all the edges match",
                  can_turn ? ", however it is turned" : "");
  if (!puzzle.placed.empty()) words = "The tiles with dark centres were given.";
  const Panel panel(options, Panel::Kind::key, title, words);
  std::vector<std::string> spare;
  for (const Tile& tile : loose_tiles(puzzle, solution)) spare.push_back(tile.name);
  Group note = spare.empty()
                   ? Group{}
                   : paragraph("Left over: " + text::listed(spare), 4, kInk, panel.room.x);
  const double size = options.tile_size.value_or(std::max(
      readable_size(puzzle, styles), styles.is_jigsaw ? kLargestKeyPiece : kLargestKeyTile));
  Group board = tile_board(puzzle, styles, solution);
  const double width = board.width;
  board = fitted(std::move(board), panel.room, size / drawn_size(puzzle));
  Worksheet key{.tile_size = drawn_size(puzzle) * board.width / width};
  key.pages.push_back(panel.with(fitted(above(std::move(board), std::move(note), 8), panel.room)));
  if (options.per_page == 1 && !options.tile_size &&
      key.tile_size < kTolerableShrinking * readable_size(puzzle, styles)) {
    add_enlarged_parts(key, puzzle, styles, solution,
                       {options, Panel::Kind::key, title,
                        "A part of the solution, enlarged. The tiles' names show where it lies."});
  }
  return key;
}

}  // namespace

Worksheet worksheet(const Puzzle& puzzle, const WorksheetOptions& options, const Answer& answer,
                    std::span<const Fault> faults) {
  if (const auto* const set = std::get_if<TilePuzzle>(&puzzle))
    return tile_worksheet(*set, title_of(puzzle), options, answer, faults);
  const auto& grid = std::get<MagicPuzzle>(puzzle);
  const bool has_boxes =
      !unplaced_values(grid, filled_cells(grid, answer), kCellSize).items.empty();
  const Panel panel(options, Panel::Kind::sheet, title_of(puzzle),
                    has_boxes ? pupil_instructions(grid) : magic_instructions(grid));
  return {{panel.with(magic_body(grid, options, panel, answer, faults))}};
}

Worksheet key_sheet(const Puzzle& puzzle, const std::optional<Answer>& solution,
                    const WorksheetOptions& options) {
  const std::string title = title_of(puzzle);
  if (!solution)
    return {{Panel(options, Panel::Kind::key, title, "This puzzle has no solution.").with({})}};
  if (const auto* const set = std::get_if<TilePuzzle>(&puzzle))
    return tile_key(*set, title, *solution, options);
  return {{magic_key(std::get<MagicPuzzle>(puzzle), title, *solution, options)}};
}

}  // namespace sixfold::draw
