#include "draw/pages/cutting.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "draw/magic/grid.hpp"
#include "draw/magic/lines.hpp"
#include "draw/pages/picture.hpp"
#include "draw/pages/worksheet.hpp"
#include "draw/scene/colours.hpp"
#include "draw/scene/lettering.hpp"
#include "draw/tiles/board.hpp"
#include "magic/model.hpp"
#include "tiles/model.hpp"

namespace sixfold::draw {
namespace {

constexpr Paint kCutLine{.stroke = Stroke{Colour{0xff0000}, 0.1}};
constexpr Paint kEngravedLine{.stroke = Stroke{kBlack, 0.2}};
constexpr double kSheetMargin = 5;
constexpr double kPieceGap = 3;
constexpr double kNarrowestRim = 8;

// A piece about its own origin. The last of its cuts is its outer edge: cutting that frees it.
struct CutPiece {
  std::vector<Path> cuts;
  Group engraving;

  Box box() const { return bounds(cuts.back()); }
};

// A puzzle's shapes, and what it has engraved on its tiles and its tray, all at kCellSize.
struct Engravings {
  std::vector<Path> rims;
  Path centres;
  std::vector<Path> cells;  // each about its centre
  Path tile;
  double tile_size = kCellSize;
  std::vector<Group> tiles;
  Group frame;
  Group base;
};

Engravings tile_engravings(const TilePuzzle& puzzle, std::uint64_t seed) {
  const LabelStyles styles(puzzle);
  const TileCell loose{board::shape_of(puzzle)};
  Engravings engravings{
      .rims = outlines(puzzle), .tile = loose.corners(), .tile_size = drawn_size(puzzle)};
  for (int peg = 0; peg < puzzle.pegs.size(); ++peg) {
    engravings.centres.push_back(cell_of(puzzle, peg).centre());
    engravings.cells.push_back(cell_of(puzzle, peg).corners());
  }
  for (const Tile& tile :
       all_faces(puzzle, scrambled(puzzle, puzzle.tiles, seed), Finish::engraving)) {
    engravings.tiles.push_back(tile_face(styles, loose, tile.name, tile.edges, Finish::engraving));
  }
  engravings.frame = border_bands(puzzle, styles, Finish::engraving);
  std::vector<bool> given(puzzle.pegs.size());
  for (const Placement& placed : puzzle.placed) {
    given[placed.peg] = true;
    engravings.base.add(
        tile_face(styles, cell_of(puzzle, placed.peg), puzzle.tiles[placed.tile].name,
                  tiles::shown_edges(puzzle, placed), Finish::engraving),
        engravings.centres[placed.peg]);
  }
  for (int peg = 0; peg < puzzle.pegs.size(); ++peg) {
    if (given[peg]) continue;
    engravings.base.write({std::to_string(peg), engravings.centres[peg], 4, kBlack});
  }
  return engravings;
}

Group engraved_number(Value value, double size) {
  Group group;
  const Text text{number_text(value), {}, size, kBlack, kCellSize * 0.8};
  if (is_turnable_number(text.text)) {
    write_underlined(group, text);
  } else {
    group.write(text);
  }
  return group;
}

// A sum of a line's own stands by the line's first stretch.
void engrave_lines(Group& group, const MagicPuzzle& puzzle, const board::Figure& figure) {
  const std::vector<Path> paths = line_paths(puzzle, figure);
  for (const Path& path : paths) {
    if (path.size() > 1) group.line(path, *kEngravedLine.stroke);
  }
  auto path = paths.end() - std::ssize(puzzle.lines);
  for (const MagicLine& line : puzzle.lines) {
    const Point first = path->front();
    const Point second = path->size() > 1 ? (*path)[1] : first + Point{0, 1.4 * kCellSize};
    if (line.sum)
      group.write({number_text(*line.sum), (first + second) * 0.5 - Point{0, 2.5}, 3.8, kBlack});
    ++path;
  }
}

// On the frame, under the lowest cells.
void engrave_sum(Engravings& engravings, Value sum, double bottom) {
  Path lowest = engravings.centres;
  std::erase_if(lowest, [&](Point centre) { return centre.y < bottom - kCellSize * 0.7; });
  const Box box = bounds(lowest);
  engravings.frame.write(
      {(box.width() < kCellSize * 0.9 ? "Sum " : "Every line adds up to ") + number_text(sum),
       {(box.low.x + box.high.x) / 2, bottom + kBorderDepth * 0.6},
       3.8,
       kBlack,
       box.width() + 0.7 * kCellSize});
}

Engravings magic_engravings(const MagicPuzzle& puzzle) {
  if (puzzle.values.empty()) throw InputError("no consecutive values give this sum");
  if (puzzle.values.size() > tiles::kMaxTiles) {
    throw InputError(fmt::format("too many tiles to cut: the limit is {}", tiles::kMaxTiles));
  }
  const board::Figure figure = magic::figure_of(puzzle);
  const bool has_circles = !figure.layout.outline;
  Engravings engravings;
  if (!has_circles) engravings.rims = {on_page(figure.layout.border(), kCellSize)};
  for (int cell = 0; cell < figure.cell_count; ++cell) {
    engravings.centres.push_back(on_page(figure.layout.centre(cell), kCellSize));
    engravings.cells.push_back(cell_outline(figure, cell));
    if (has_circles)
      engravings.rims.push_back(moved(engravings.cells[cell], engravings.centres[cell]));
  }
  engrave_lines(has_circles ? engravings.frame : engravings.base, puzzle, figure);
  engravings.tile = engravings.cells[0];
  const double size = number_size(puzzle);
  for (const Value value : puzzle.values) engravings.tiles.push_back(engraved_number(value, size));
  for (int cell = 0; cell < puzzle.givens.size(); ++cell) {
    if (!puzzle.givens[cell]) continue;
    engravings.base.add(engraved_number(*puzzle.givens[cell], size), engravings.centres[cell]);
  }
  if (puzzle.sum)
    engrave_sum(engravings, *puzzle.sum, bounds(on_page(figure.layout.border(), kCellSize)).high.y);
  return engravings;
}

// The frame, the base, then the tiles.
std::vector<CutPiece> cut_pieces(Engravings engravings, const DrawOptions& options) {
  const double size =
      options.tile_size.value_or(kDefaultCutTile) * (kCellSize / engravings.tile_size);
  const double pitch = size + kTrayPlay;
  const double tray_scale = pitch / kCellSize;
  const double rim = std::max(kNarrowestRim, (kBorderDepth + 1.5) * tray_scale);
  const double reach = std::hypot(engravings.tile[0].x, engravings.tile[0].y) * tray_scale;
  const Path centres = moved(engravings.centres, {}, tray_scale);
  const Path outer = rounded_hull(centres, reach + rim + options.kerf / 2);

  // The frame lies outside the pocket, so its cut moves in.
  CutPiece frame{{}, scaled(std::move(engravings.frame), tray_scale)};
  for (const Path& pocket : engravings.rims)
    frame.cuts.push_back(grown(moved(pocket, {}, tray_scale), -options.kerf / 2));
  frame.cuts.push_back(outer);
  CutPiece base{{outer}, scaled(std::move(engravings.base), tray_scale)};
  for (std::size_t cell = 0; cell < centres.size(); ++cell)
    base.engraving.polygon(moved(engravings.cells[cell], centres[cell], tray_scale), kEngravedLine);

  std::vector<CutPiece> pieces;
  pieces.push_back(std::move(frame));
  pieces.push_back(std::move(base));
  for (Group& face : engravings.tiles) {
    pieces.push_back({{moved(engravings.tile, {}, (size + options.kerf) / kCellSize)},
                      scaled(std::move(face), size / kCellSize)});
  }
  return pieces;
}

// Lays pieces out in rows, and starts a sheet whenever the paper is full.
class SheetPacker {
 public:
  SheetPacker(std::string title, double width, std::optional<double> height)
      : title_(std::move(title)), width_(width), height_(height) {}

  void add(CutPiece piece) {
    const Box box = piece.box();
    if (next_.x + box.width() > width_ - kSheetMargin) next_ = {kSheetMargin, bottom_ + kPieceGap};
    if (height_ && next_.y + box.height() > *height_ - kSheetMargin) end_sheet();
    Group cuts;
    for (Path& path : piece.cuts) cuts.polygon(std::move(path), kCutLine);
    cut_.add(std::move(cuts), next_ - box.low);
    engrave_.add(std::move(piece.engraving), next_ - box.low);
    bottom_ = std::max(bottom_, next_.y + box.height());
    next_.x += box.width() + kPieceGap;
  }

  std::vector<Scene> finish() {
    end_sheet();
    return std::move(sheets_);
  }

 private:
  void end_sheet() {
    Scene& sheet = sheets_.emplace_back(to_scene({}, title_));
    sheet.width = width_;
    sheet.height = height_.value_or(std::ceil(bottom_ + kSheetMargin));
    sheet.layers = {{"engrave", std::exchange(engrave_, {}).items},
                    {"cut", std::exchange(cut_, {}).items}};
    sheet.white = false;
    next_ = {kSheetMargin, kSheetMargin};
    bottom_ = 0;
  }

  std::string title_;
  double width_;
  std::optional<double> height_;
  Point next_{kSheetMargin, kSheetMargin};
  double bottom_ = 0;
  Group engrave_;
  Group cut_;
  std::vector<Scene> sheets_;
};

SheetPacker packer_for(const std::string& title, Box tray, const DrawOptions& options) {
  if (!options.paper) {
    return {title, std::floor(2 * tray.width() + kPieceGap + 2 * kSheetMargin) + 1, std::nullopt};
  }
  const PaperSize paper = size_of(options.paper);
  if (tray.width() > paper.width - 2 * kSheetMargin ||
      tray.height() > paper.height - 2 * kSheetMargin) {
    throw InputError(
        fmt::format("the tray is {:.0f} by {:.0f} mm, which does not fit {} paper with its "
                    "margins: choose smaller tiles, or no paper",
                    tray.width(), tray.height(), paper.name));
  }
  return {title, paper.width, paper.height};
}

}  // namespace

std::vector<Scene> cutting_sheets(const Puzzle& puzzle, const DrawOptions& options) {
  const auto* const tile_puzzle = std::get_if<TilePuzzle>(&puzzle);
  std::vector<CutPiece> pieces =
      cut_pieces(tile_puzzle ? tile_engravings(*tile_puzzle, options.seed)
                             : magic_engravings(std::get<MagicPuzzle>(puzzle)),
                 options);
  SheetPacker packer = packer_for(title_of(puzzle), pieces.front().box(), options);
  for (CutPiece& piece : pieces) packer.add(std::move(piece));
  return packer.finish();
}

}  // namespace sixfold::draw
