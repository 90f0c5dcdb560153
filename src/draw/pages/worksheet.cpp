#include "draw/pages/worksheet.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "draw/magic/grid.hpp"
#include "draw/pages/picture.hpp"
#include "draw/scene/colours.hpp"
#include "draw/scene/lettering.hpp"
#include "draw/tiles/board.hpp"
#include "magic/model.hpp"
#include "text/words.hpp"

namespace sixfold::draw {
namespace {

constexpr double kPageMargin = 15;
constexpr double kBodyTop = 48;
constexpr double kFootHeight = 19;
constexpr double kScissorsGap = 12;
constexpr double kLargestChosenTile = 45;
// Tiles shrink to save a page, but not below this.
constexpr double kSmallestThriftyTile = 28;
constexpr double kFitTolerance = 1e-6;

// The part of a page between its heading and its foot.
struct PageBody {
  double width;
  double height;

  explicit PageBody(std::optional<Paper> paper)
      : width(size_of(paper).width - 2 * kPageMargin),
        height(size_of(paper).height - kBodyTop - kFootHeight) {}
};

struct PageWords {
  std::string instructions;
  bool is_key = false;
};

void draw_name_line(Group& page) {
  constexpr double kY = 31;
  const double right = page.width - kPageMargin;
  const double middle = right - 58;
  page.write({"Name", {kPageMargin, kY - 1.3}, 3.5, kSoftInk, 0, Anchor::start});
  page.line({{kPageMargin + 12, kY}, {middle - 5, kY}}, {kSoftInk, 0.2});
  page.write({"Date", {middle, kY - 1.3}, 3.5, kSoftInk, 0, Anchor::start});
  page.line({{middle + 10.5, kY}, {right, kY}}, {kSoftInk, 0.2});
}

std::string corner_words(const WorksheetOptions& options, bool is_key) {
  if (!options.number) return is_key ? "Key" : "";
  return fmt::format("{} {}", is_key ? "Key to puzzle" : "Puzzle", *options.number);
}

Scene page_with(Group body, const std::string& title, const PageWords& words,
                const WorksheetOptions& options) {
  constexpr double kTitleY = 18;
  constexpr double kCornerRoom = 46;
  constexpr double kInstructionSize = 4;
  const PageBody room(options.paper);
  const double right = size_of(options.paper).width - kPageMargin;
  const std::string corner = corner_words(options, words.is_key);
  Group page{size_of(options.paper).width, size_of(options.paper).height};
  page.write({title,
              {kPageMargin, kTitleY},
              7,
              kInk,
              room.width - (corner.empty() ? 0 : kCornerRoom),
              Anchor::start,
              true});
  if (!corner.empty()) {
    page.write({corner, {right, kTitleY + 0.8}, 4.8, kInk, kCornerRoom - 3, Anchor::end});
  }
  if (words.is_key) {
    page.line({{kPageMargin, 25}, {right, 25}}, {kSoftInk, 0.2});
  } else {
    draw_name_line(page);
  }
  // Two lines fit. Any more go into the second, which shrinks.
  const std::vector<std::string> lines = wrapped(words.instructions, room.width / kInstructionSize);
  const std::span<const std::string> all(lines);
  Point line_at{kPageMargin, words.is_key ? 31.0 : 39.5};
  for (const auto part : {all.first(all.empty() ? 0 : 1), all.subspan(all.empty() ? 0 : 1)}) {
    if (!part.empty())
      page.write(
          {text::joined(part, " "), line_at, kInstructionSize, kInk, room.width, Anchor::start});
    line_at.y += 1.25 * kInstructionSize;
  }
  const Point at{(page.width - body.width) / 2, kBodyTop + (room.height - body.height) * 0.3};
  page.add(std::move(body), at);
  return to_scene(std::move(page), corner.empty() ? title : title + ": " + corner);
}

// How many loose tiles fit along this length, at this pitch and scale.
int tiles_along(double length, double pitch, double scale) {
  return static_cast<int>((length / scale + kLooseGap) / pitch + kFitTolerance);
}

int tiles_within(Point pitch, double width, double height, double scale) {
  return tiles_along(width, pitch.x, scale) * tiles_along(std::max(0.0, height), pitch.y, scale);
}

// The board and the loose tiles, as they are drawn before scaling.
struct TileSheet {
  Group board;
  int loose = 0;
  Point pitch;
  double tile_size = 0;
};

// The pages that the loose tiles take: none if all of them fit under the board.
int extra_pages(const TileSheet& drawn, PageBody room, double size) {
  const auto& [board, loose, pitch, drawn_size] = drawn;
  const double scale = size / drawn_size;
  const double under = room.height - board.height * scale - kScissorsGap;
  if (loose <= tiles_within(pitch, room.width, under, scale)) return 0;
  const int each = tiles_within(pitch, room.width, room.height, scale);
  return (loose + each - 1) / each;
}

double chosen_tile_size(const TileSheet& drawn, const WorksheetOptions& options) {
  const PageBody room(options.paper);
  const double largest =
      drawn.tile_size * std::min(room.width / drawn.board.width, room.height / drawn.board.height);
  if (options.tile_size) {
    if (*options.tile_size <= largest + kFitTolerance) return *options.tile_size;
    throw InputError(fmt::format(
        "with tiles of {} mm the board does not fit {} paper; the most is {} mm",
        *options.tile_size, size_of(options.paper).name, std::floor(largest * 10) / 10));
  }
  double best = std::min(kLargestChosenTile, largest < 1 ? largest : std::floor(largest));
  for (int size = static_cast<int>(best); size >= kSmallestThriftyTile; --size) {
    if (extra_pages(drawn, room, size) < extra_pages(drawn, room, best)) best = size;
  }
  return best;
}

Group scissors_line(double width) {
  Group group{width, 0};
  group.line({{0, 0}, {width, 0}}, {kRule, 0.3, 2});
  return group;
}

Worksheet tile_worksheet(const TilePuzzle& puzzle, const std::string& title,
                         const WorksheetOptions& options, const Answer& answer,
                         std::span<const Fault> faults) {
  const PageBody room(options.paper);
  const LabelStyles styles(puzzle);
  const board::TileShape& shape = board::shape_of(puzzle);
  const Point pitch = loose_pitch(shape);

  const std::vector<Tile> loose = all_faces(
      puzzle, scrambled(puzzle, loose_tiles(puzzle, answer), options.seed), Finish::cut_out);
  const TileSheet drawn{tile_board(puzzle, styles, answer, faults), static_cast<int>(loose.size()),
                        pitch, drawn_size(puzzle)};
  const double size = chosen_tile_size(drawn, options);
  const double scale = size / drawn.tile_size;
  const int columns = tiles_along(room.width, pitch.x, scale);
  std::span<const Tile> rest = loose;
  const auto take_rows = [&](std::size_t most) {
    const auto tiles = rest.first(std::min(most, rest.size()));
    rest = rest.subspan(tiles.size());
    return scaled(tile_rows(shape, tiles, styles, columns, Finish::cut_out), scale);
  };

  Worksheet sheet;
  if (!loose.empty()) sheet.tile_size = size;
  Group first = scaled(drawn.board, scale);
  if (!loose.empty() && extra_pages(drawn, room, size) == 0) {
    first = above(std::move(first), scissors_line(room.width), kScissorsGap / 2);
    first = above(std::move(first), take_rows(loose.size()), kScissorsGap / 2);
  }
  sheet.pages.push_back(page_with(
      std::move(first), title,
      {(tiles::orientation_count(puzzle) > shape.sides ? "Cut out the tiles, and glue A' behind A. "
                                                       : "Cut out the tiles. ") +
       tile_instructions(puzzle, styles)},
      options));
  while (!rest.empty()) {
    sheet.pages.push_back(page_with(take_rows(tiles_within(pitch, room.width, room.height, scale)),
                                    title, {"Cut out these tiles for the board."}, options));
  }
  return sheet;
}

Group magic_page_body(const MagicPuzzle& puzzle, const WorksheetOptions& options,
                      const Answer& answer, std::span<const Fault> faults) {
  constexpr double kGap = 14;
  const PageBody room(options.paper);
  const Cells cells = filled_cells(puzzle, answer);
  if (needs_heat_map(magic::figure_of(puzzle))) {
    if (options.tile_size) throw InputError("a heat map fills the page, and takes no tile size");
    return heat_map(puzzle, cells, faults);
  }
  Group values =
      fitted(unplaced_values(puzzle, cells, room.width), room.width, room.height / 3, 1.25);
  Group grid = number_grid(puzzle, cells, faults, Lettered::none);
  const double wanted = options.tile_size.value_or(kCellSize);
  const double most = kCellSize * std::min(room.width / grid.width,
                                           (room.height - values.height - kGap) / grid.height);
  if (options.tile_size && wanted > most + kFitTolerance) {
    throw InputError(
        fmt::format("with cells of {} mm the grid does not fit {} paper; the most is {} mm", wanted,
                    size_of(options.paper).name, std::floor(most * 10) / 10));
  }
  return above(scaled(std::move(grid), std::min(wanted, most) / kCellSize), std::move(values),
               kGap);
}

}  // namespace

Worksheet worksheet(const Puzzle& puzzle, const WorksheetOptions& options, const Answer& answer,
                    std::span<const Fault> faults) {
  if (const auto* const tile_puzzle = std::get_if<TilePuzzle>(&puzzle)) {
    return tile_worksheet(*tile_puzzle, title_of(puzzle), options, answer, faults);
  }
  const auto& grid = std::get<MagicPuzzle>(puzzle);
  Worksheet sheet;
  sheet.pages.push_back(page_with(magic_page_body(grid, options, answer, faults), title_of(puzzle),
                                  {magic_instructions(grid)}, options));
  return sheet;
}

Scene key_page(const Puzzle& puzzle, const std::optional<Answer>& solution,
               const WorksheetOptions& options) {
  if (!solution)
    return page_with({}, title_of(puzzle), {"This puzzle has no solution.", true}, options);
  const auto* const tile_puzzle = std::get_if<TilePuzzle>(&puzzle);
  if (!tile_puzzle) {
    const auto& grid = std::get<MagicPuzzle>(puzzle);
    return page_with(magic_page_body(grid, options, *solution, {}), title_of(puzzle),
                     {magic_instructions(grid), true}, options);
  }

  const PageBody room(options.paper);
  std::vector<std::string> spare;
  for (const Tile& tile : loose_tiles(*tile_puzzle, *solution)) spare.push_back(tile.name);
  Group note =
      spare.empty() ? Group{} : paragraph("Left over: " + text::listed(spare), 4, kInk, room.width);
  Group board = scaled(tile_board(*tile_puzzle, LabelStyles(*tile_puzzle), *solution),
                       options.tile_size.value_or(kLargestChosenTile) / drawn_size(*tile_puzzle));
  board = fitted(std::move(board), room.width, room.height, 1);
  const bool can_turn =
      tiles::framed_graph(*tile_puzzle, tiles::Labels(*tile_puzzle)).symmetries.size() > 1;
  const std::string words =
      tile_puzzle->placed.empty()
          ? fmt::format("Any arrangement in which all the edges match is right{}.",
                        can_turn ? ", however it is turned" : "")
          : "The tiles with dark centres were given.";
  return page_with(fitted(above(std::move(board), std::move(note), 8), room.width, room.height, 1),
                   title_of(puzzle), {words, true}, options);
}

void number_pages(std::span<Scene> pages, std::size_t first, std::size_t total) {
  for (std::size_t index = 0; index < pages.size(); ++index) {
    Scene& page = pages[index];
    page.layers.back().items.emplace_back(Text{fmt::format("Page {} of {}", first + index, total),
                                               {page.width / 2, page.height - 12},
                                               3,
                                               kSoftInk});
  }
}

}  // namespace sixfold::draw
