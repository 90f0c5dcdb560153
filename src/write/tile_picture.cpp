/* A cell is as large as its labels need, and neighbours share their outlines:

        _______                         /\
       /   1   \      +-------+        /  \
      / 6     2 \     |   1   |       /3  1\
     /   [0:A]   \    |4[0:A]2|      /[0:A] \
     \  5     3  /    |   3   |     /   2    \
      \    4    /     +-------+    /__________\
       \_______/
*/
#include "write/tile_picture.hpp"

#include <algorithm>
#include <map>
#include <vector>

#include "text/unicode.hpp"
#include "tiles/model.hpp"

namespace sixfold::writing {
namespace {

constexpr int kSlant = 3;  // lines in each slanting edge
constexpr int kLeastTopWidth = 7;

// Pieces of text by line and column, so that characters of any width stay aligned.
class CharacterCanvas {
 public:
  void put(std::int64_t line, std::int64_t column, std::string piece) {
    lines_[line][column] = std::move(piece);
    first_column_ = std::min(first_column_, column);
  }

  void centre(std::int64_t line, std::int64_t left, int width, const std::string& piece) {
    put(line, left + (width - text::display_width(piece)) / 2, piece);
  }

  // Lines without any cell are left out, and long gaps are not worth their spaces.
  std::string text() const {
    constexpr std::int64_t kLongestGap = 100'000;
    std::string all;
    for (const auto& [line, pieces] : lines_) {
      std::int64_t reached = first_column_;
      for (const auto& [column, piece] : pieces) {
        all.append(std::clamp<std::int64_t>(column - reached, 0, kLongestGap), ' ').append(piece);
        reached = column + text::display_width(piece);
      }
      all += '\n';
    }
    return all;
  }

 private:
  std::map<std::int64_t, std::map<std::int64_t, std::string>> lines_;
  std::int64_t first_column_ = INT64_MAX;
};

struct CellText {
  std::string middle;
  std::vector<std::string> labels;
};

std::string middle_text(std::size_t peg, std::string_view name) {
  return "[" + std::to_string(peg) + ":" + text::printable(name) + "]";
}

// Enough for any tile, so that a board keeps its size as it fills.
struct Room {
  explicit Room(const TilePuzzle& puzzle) {
    for (const Tile& tile : puzzle.tiles) {
      middle = std::max(middle, text::display_width(middle_text(puzzle.pegs.size(), tile.name)));
      for (const auto* face : {&tile.edges, &tile.back}) {
        for (const std::string& each : *face)
          label = std::max(label, text::display_width(text::printable(each)));
      }
    }
  }

  int middle = 1;
  int label = 1;
};

void draw_hexagon(CharacterCanvas& canvas, Axial peg, const CellText& cell, Room room) {
  const int width = std::max({kLeastTopWidth, room.middle - 2, 2 * room.label + 2});
  const std::int64_t top = std::int64_t{kSlant} * (2 * peg.r + peg.q);
  const std::int64_t left = std::int64_t{peg.q} * (width + kSlant);
  const std::int64_t right = left + width;
  canvas.put(top, left, std::string(width, '_'));
  canvas.put(top + 2 * kSlant, left, std::string(width, '_'));
  for (int step = 1; step <= kSlant; ++step) {
    canvas.put(top + step, left - step, "/");
    canvas.put(top + step, right + step - 1, "\\");
    canvas.put(top + 2 * kSlant + 1 - step, left - step, "\\");
    canvas.put(top + 2 * kSlant + 1 - step, right + step - 1, "/");
  }
  canvas.centre(top + 3, left, width, cell.middle);
  if (cell.labels.empty()) return;
  canvas.centre(top + 1, left, width, cell.labels[0]);
  canvas.put(top + 2, right - text::display_width(cell.labels[1]), cell.labels[1]);
  canvas.put(top + 4, right - text::display_width(cell.labels[2]), cell.labels[2]);
  canvas.centre(top + 5, left, width, cell.labels[3]);
  canvas.put(top + 4, left, cell.labels[4]);
  canvas.put(top + 2, left, cell.labels[5]);
}

void draw_square(CharacterCanvas& canvas, Axial peg, const CellText& cell, Room room) {
  constexpr int kLines = 4;
  const int width = room.middle + 2 * room.label + 2;
  const std::int64_t top = std::int64_t{peg.r} * kLines;
  const std::int64_t left = std::int64_t{peg.q} * (width + 1);
  for (int line = 0; line <= kLines; ++line) {
    const bool is_side = line % kLines == 0;
    for (const std::int64_t column : {left - 1, left + width})
      canvas.put(top + line, column, is_side ? "+" : "|");
    if (is_side) canvas.put(top + line, left, std::string(width, '-'));
  }
  canvas.centre(top + 2, left, width, cell.middle);
  if (cell.labels.empty()) return;
  canvas.centre(top + 1, left, width, cell.labels[0]);
  canvas.put(top + 2, left + width - text::display_width(cell.labels[1]), cell.labels[1]);
  canvas.centre(top + 3, left, width, cell.labels[2]);
  canvas.put(top + 2, left, cell.labels[3]);
}

void draw_triangle(CharacterCanvas& canvas, Axial peg, const CellText& cell, Room room) {
  const bool up = board::shape_of(Shape::triangle).points_up(peg);
  const int lines = std::max(room.label + 5, (room.middle + 1) / 2 + 3);
  const std::int64_t top = std::int64_t{peg.r} * lines;
  const std::int64_t axis = std::int64_t{peg.q} * lines;
  // The line on which the cell is twice this wide inside.
  const auto line_at = [&](int half) { return top + (up ? half + 1 : lines - half); };
  for (int half = 0; half < lines; ++half) {
    canvas.put(line_at(half), axis - half - 1, up ? "/" : "\\");
    canvas.put(line_at(half), axis + half, up ? "\\" : "/");
  }
  canvas.put(up ? top + lines : top, axis - lines + 1, std::string(2 * lines - 2, '_'));
  const int base = lines - (up ? 2 : 1);
  canvas.centre(line_at(base - 1), axis, 0, cell.middle);
  if (cell.labels.empty()) return;
  const std::string& right = cell.labels[up ? 0 : 1];
  canvas.centre(line_at(base), axis, 0, cell.labels[up ? 1 : 0]);
  canvas.put(line_at(base - 2), axis + base - 2 - text::display_width(right), right);
  canvas.put(line_at(base - 2), axis - base + 2, cell.labels[2]);
}

}  // namespace

std::string tile_picture(const TilePuzzle& puzzle, std::span<const Placement> placements) {
  std::vector<CellText> cells(puzzle.pegs.size());
  for (int peg = 0; peg < cells.size(); ++peg) cells[peg].middle = std::to_string(peg);
  for (const Placement& placement : placements) {
    CellText& cell = cells[placement.peg];
    cell.middle = middle_text(placement.peg, puzzle.tiles[placement.tile].name);
    for (const std::string& label : tiles::shown_edges(puzzle, placement)) {
      cell.labels.push_back(text::printable(label));
    }
  }
  const Room room(puzzle);
  CharacterCanvas canvas;
  for (int peg = 0; peg < cells.size(); ++peg) {
    switch (puzzle.shape) {
      case Shape::hexagon:
        draw_hexagon(canvas, puzzle.pegs[peg], cells[peg], room);
        break;
      case Shape::square:
        draw_square(canvas, puzzle.pegs[peg], cells[peg], room);
        break;
      case Shape::triangle:
        draw_triangle(canvas, puzzle.pegs[peg], cells[peg], room);
        break;
    }
  }
  return canvas.text();
}

}  // namespace sixfold::writing
