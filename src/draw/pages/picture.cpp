// The picture of a puzzle, with its title, captions and faults.
#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "draw/magic/grid.hpp"
#include "draw/pages/layouts.hpp"
#include "draw/scene/colours.hpp"
#include "draw/tiles/board.hpp"
#include "magic/model.hpp"
#include "text/unicode.hpp"
#include "text/words.hpp"

namespace sixfold::draw {
namespace {

constexpr double kCaptionSize = 3.4;
constexpr double kNarrowestPicture = 90;
constexpr int kMostListedFaults = 6;
// A number needs less room than six labels do.
constexpr double kGridScale = 0.7;

// Text grows with a large picture, which is seen from further away.
double caption_scale(const Group& body) { return std::max(1.0, body.width / 200); }

Group caption(std::string_view words, const Group& body, Colour colour) {
  return paragraph(words, kCaptionSize * caption_scale(body), colour,
                   std::max(body.width, kNarrowestPicture));
}

Group tile_picture(const TilePuzzle& puzzle, const Answer& answer, std::span<const Fault> faults) {
  const LabelStyles styles(puzzle);
  Group laid = tile_board(puzzle, styles, answer, faults);
  const std::vector<Tile> loose = all_faces(puzzle, loose_tiles(puzzle, answer), Finish::picture);
  const auto count = static_cast<double>(loose.size());
  const double rows = std::max({1.0, std::round(laid.height / (drawn_size(puzzle) + kLooseGap)),
                                std::floor(std::sqrt(count) * 0.8)});
  Group rest = tile_rows(board::shape_of(puzzle), loose, styles,
                         static_cast<int>(std::ceil(count / rows)), Finish::picture);
  Group body = beside(std::move(laid), std::move(rest), 12);
  const std::size_t spare = puzzle.tiles.size() - puzzle.pegs.size();
  if (spare == 0) return body;
  Group note = caption(text::counted(spare, "tile is", "tiles are") + " spare.", body, kSoftInk);
  return above(std::move(body), std::move(note), 5);
}

std::string magic_caption(const MagicPuzzle& puzzle, const Cells& cells) {
  const bool full = std::find(cells.begin(), cells.end(), std::nullopt) == cells.end();
  if (!full || !puzzle.sum || puzzle.values.empty() || puzzle.pool)
    return magic_instructions(puzzle);
  return fmt::format("Numbers from {} to {}, line sum {}", number_text(puzzle.values.front()),
                     number_text(puzzle.values.back()), number_text(*puzzle.sum));
}

Group magic_picture(const MagicPuzzle& puzzle, const Answer& answer,
                    std::span<const Fault> faults) {
  const Cells cells = filled_cells(puzzle, answer);
  const Lettered lettered = faults.empty() ? Lettered::empty : Lettered::all;
  Group body = needs_heat_map(magic::figure_of(puzzle))
                   ? heat_map(puzzle, cells, faults)
                   : scaled(number_grid(puzzle, cells, faults, lettered), kGridScale);
  const double scale = caption_scale(body);
  Group words = caption(magic_caption(puzzle, cells), body, kInk);
  Group values = scaled(unplaced_values(puzzle, cells, words.width / scale), scale);
  return above(above(std::move(body), std::move(words), 5 * scale), std::move(values), 3 * scale);
}

Group fault_list(std::span<const Fault> faults, const Group& body) {
  Group list;
  for (int index = 0; index < faults.size() && index <= kMostListedFaults; ++index) {
    const std::size_t left = faults.size() - index;
    const bool summary = index == kMostListedFaults && left > 1;
    const std::string words =
        summary ? fmt::format("and {} more faults", left) : faults[index].text;
    list = above(std::move(list), caption(words, body, kFaultInk), 1.5);
  }
  return list;
}

Group heading(const std::string& title, const Group& body) {
  if (title.empty()) return {};
  const double size = 6.5 * caption_scale(body);
  Group group{std::max(body.width, kNarrowestPicture), size * 1.2};
  group.write(
      {title, {group.width / 2, group.height / 2}, size, kInk, group.width, Anchor::middle, true});
  return group;
}

double drawn_cell_size(const Puzzle& puzzle) {
  const auto* const grid = std::get_if<MagicPuzzle>(&puzzle);
  if (!grid) return drawn_size(std::get<TilePuzzle>(puzzle));
  const board::Figure figure = magic::figure_of(*grid);
  return needs_heat_map(figure) ? map_cell_size(figure) : kCellSize * kGridScale;
}

const std::string& own_title(const Puzzle& puzzle) {
  return std::visit([](const auto& kind) -> const std::string& { return kind.title; }, puzzle);
}

}  // namespace

Scene picture(const Puzzle& puzzle, const Answer& answer, std::span<const Fault> faults,
              std::optional<double> cell_size) {
  const auto* const tile_puzzle = std::get_if<TilePuzzle>(&puzzle);
  Group body = tile_puzzle ? tile_picture(*tile_puzzle, answer, faults)
                           : magic_picture(std::get<MagicPuzzle>(puzzle), answer, faults);
  const double margin = 5 * caption_scale(body);
  Group top = heading(own_title(puzzle), body);
  Group bottom = fault_list(faults, body);
  body = above(above(std::move(top), std::move(body), margin), std::move(bottom), margin);
  Group page{body.width + 2 * margin, body.height + 2 * margin};
  page.add(std::move(body), {margin, margin});
  if (!cell_size && tile_puzzle)
    cell_size =
        std::max(drawn_size(*tile_puzzle), readable_size(*tile_puzzle, LabelStyles(*tile_puzzle)));
  if (cell_size) page = scaled(std::move(page), *cell_size / drawn_cell_size(puzzle));
  return to_scene(std::move(page), title_of(puzzle));
}

std::vector<Fault> mistakes(const Puzzle& puzzle, Answer answer) {
  // That has nothing to draw, and judging it would take a search.
  answer.claims_no_solution = false;
  std::vector<Fault> faults = check(puzzle, answer).faults;
  std::erase_if(faults, [](const Fault& fault) { return fault.kind == "unfinished"; });
  return faults;
}

std::string title_of(const Puzzle& puzzle) {
  if (!own_title(puzzle).empty()) return own_title(puzzle);
  std::string title;
  if (const auto* const set = std::get_if<TilePuzzle>(&puzzle)) {
    title = LabelStyles(*set).is_jigsaw ? "jigsaw"
                                        : fmt::format("{} tiles", board::shape_of(*set).name);
  } else {
    title = magic::figure_of(std::get<MagicPuzzle>(puzzle)).name;
    if (title.find(' ') == std::string::npos) title.insert(0, "magic ");
  }
  return text::upper_case(title.substr(0, 1)) + title.substr(1);
}

}  // namespace sixfold::draw
