// A board and the tiles to cut out, at a size that is easy to read and takes few pages.
#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "draw/pages/layouts.hpp"
#include "draw/scene/colours.hpp"
#include "draw/tiles/board.hpp"

namespace sixfold::draw {
namespace {

constexpr double kScissorsGap = 12;
// Tiles are as large as this, but shrink to save a page. A jigsaw's are larger.
constexpr double kLargestChosenTile = 45;
constexpr double kSmallestThriftyTile = 28;
constexpr double kLargestJigsawPiece = 70;
constexpr double kSmallestJigsawPiece = 42;

Group scissors_line(double width) {
  Group group{width, 0};
  group.line({{0, 0}, {width, 0}}, {kRule, 0.3, 2});
  return group;
}

class TileSheets {
 public:
  TileSheets(const TilePuzzle& puzzle, const std::string& title, const WorksheetOptions& options,
             const Answer& answer, std::span<const Fault> faults)
      : puzzle_(puzzle),
        options_(options),
        styles_(puzzle),
        first_(options, Panel::Kind::sheet, title, instructions(false)),
        later_(options, Panel::Kind::sheet, title, "Cut out these tiles."),
        board_(tile_board(puzzle, styles_, answer, faults)),
        readable_(readable_size(puzzle, styles_)),
        is_board_small_(styles_.is_jigsaw ||
                        (!options.tile_size && readable_ > largest_for(board_, first_))) {
    std::vector<Tile> loose = is_board_small_ ? puzzle.tiles : loose_tiles(puzzle, answer);
    loose_ = all_faces(puzzle, scrambled(puzzle, std::move(loose), options.seed), Finish::cut_out);
    if (!is_board_small_) return;
    first_ = Panel(options, Panel::Kind::sheet, title, instructions(true));
    const bool is_bare = puzzle.placed.empty() && answer.moves.empty() && puzzle.frame.empty();
    Point room = first_.room;
    (is_wide() ? room.x : room.y) *= is_bare ? 0.13 : 0.6;
    board_ = fitted(is_bare ? board_shape(puzzle) : board_, room);
  }

  Worksheet lay_out() const {
    const double size = chosen_size();
    const double scale = size / drawn_size(puzzle_);
    std::span<const Tile> rest = loose_;
    const auto take_rows = [&](std::size_t most, double width) {
      const auto tiles = rest.first(std::min(most, rest.size()));
      rest = rest.subspan(tiles.size());
      return scaled(
          tile_rows(shape(), tiles, styles_, rows_at(size).columns(width), Finish::cut_out), scale);
    };
    Worksheet sheet;
    if (!loose_.empty()) sheet.tile_size = size;
    Group body = scaled(board_, is_board_small_ ? 1 : scale);
    Group near = take_rows(by_board(size), room_by_board(size).x);
    if (is_wide()) {
      body = beside(std::move(body), std::move(near), gap());
    } else if (!near.items.empty()) {
      body = above(std::move(body), scissors_line(first_.room.x), gap() / 2);
      body = above(std::move(body), std::move(near), gap() / 2);
    }
    sheet.pages.push_back(first_.with(std::move(body)));
    while (!rest.empty())
      sheet.pages.push_back(later_.with(take_rows(within(later_.room, size), later_.room.x)));
    return sheet;
  }

 private:
  const board::TileShape& shape() const { return board::shape_of(puzzle_); }
  double gap() const { return kScissorsGap * first_.scale; }
  Rows rows_at(double size) const {
    return loose_rows(shape(), Finish::cut_out, size / drawn_size(puzzle_));
  }

  std::string instructions(bool is_board_small) const {
    std::string words = tile_instructions(puzzle_, styles_);
    if (is_board_small)
      words.replace(0, words.find(" so that"),
                    "Fit them together to make the shape in the picture,");
    if (is_board_small && !puzzle_.placed.empty()) words += " Start with the tiles in the picture.";
    const bool has_two_faces = tiles::orientation_count(puzzle_) > shape().sides;
    return (has_two_faces ? "Cut out the tiles, and glue A' behind A. " : "Cut out the tiles. ") +
           words;
  }

  // The tile size at which this drawing just fits.
  double largest_for(const Group& drawing, const Panel& panel) const {
    return drawn_size(puzzle_) *
           std::min(panel.room.x / drawing.width, panel.room.y / drawing.height);
  }

  std::size_t within(Point room, double size) const {
    return static_cast<std::size_t>(rows_at(size).columns(room.x)) * rows_at(size).rows(room.y);
  }

  // Then the tiles go beside the board, instead of under it.
  bool is_wide() const { return first_.room.x > 1.3 * first_.room.y; }

  Point room_by_board(double size) const {
    const double scale = is_board_small_ ? 1 : size / drawn_size(puzzle_);
    if (is_wide()) return first_.room - Point{board_.width * scale + gap(), 0};
    return first_.room - Point{0, board_.height * scale + gap()};
  }

  // A board to play on shares its page only if no other page is needed.
  std::size_t by_board(double size) const {
    const std::size_t room = within(room_by_board(size), size);
    return is_board_small_ || room >= loose_.size() ? std::min(room, loose_.size()) : 0;
  }

  std::size_t later_pages(double size) const {
    const std::size_t each = within(later_.room, size);
    return (loose_.size() - by_board(size) + each - 1) / each;
  }

  double chosen_size() const {
    constexpr double kTolerance = 1e-7;
    const Box tile = bounds(TileCell{shape()}.corners());
    double largest = largest_for({tile.width(), tile.height()}, later_);
    if (!is_board_small_) largest = std::min(largest, largest_for(board_, first_));
    if (options_.tile_size) {
      if (*options_.tile_size <= largest + kTolerance) return *options_.tile_size;
      throw InputError(fmt::format("with tiles of {} mm {} does not fit {}; the most is {} mm",
                                   *options_.tile_size, is_board_small_ ? "a tile" : "the board",
                                   first_.name, std::floor(largest * 10) / 10));
    }
    const bool is_jigsaw = styles_.is_jigsaw;
    const double shrunk = first_.scale * first_.scale;
    const double least =
        std::max(readable_, (is_jigsaw ? kSmallestJigsawPiece : kSmallestThriftyTile) * shrunk);
    double best = std::max(std::ceil(least), is_jigsaw ? kLargestJigsawPiece : kLargestChosenTile);
    best = std::min(best, largest < 1 ? largest : std::floor(largest));
    for (int size = static_cast<int>(best); size >= least; --size) {
      if (later_pages(size) < later_pages(best)) best = size;
    }
    return best;
  }

  const TilePuzzle& puzzle_;
  const WorksheetOptions& options_;
  LabelStyles styles_;
  Panel first_;
  Panel later_;
  Group board_;  // at the size of the drawn tiles, unless it is small
  double readable_;
  bool is_board_small_;
  std::vector<Tile> loose_;
};

}  // namespace

Worksheet tile_worksheet(const TilePuzzle& puzzle, const std::string& title,
                         const WorksheetOptions& options, const Answer& answer,
                         std::span<const Fault> faults) {
  return TileSheets(puzzle, title, options, answer, faults).lay_out();
}

}  // namespace sixfold::draw
