// A cell is six lines high and as wide as its labels need. Neighbours share their outlines:
//
//      _______
//     /   1   \      line 1: the top label
//    / 6     2 \     line 2
//   /   [0:A]   \    line 3: the peg and the tile
//   \  5     3  /    line 4
//    \    4    /     line 5
//     \_______/      line 6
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

// Wide enough for any tile, so that a board keeps its size as it fills.
int top_width_for(const TilePuzzle& puzzle) {
  int width = kLeastTopWidth;
  for (const Tile& tile : puzzle.tiles) {
    width = std::max(width, text::display_width(middle_text(puzzle.pegs.size(), tile.name)) - 2);
    for (const std::string& label : tile.edges) {
      width = std::max(width, 2 * text::display_width(text::printable(label)) + 2);
    }
  }
  return width;
}

void draw_cell(CharacterCanvas& canvas, Axial peg, const CellText& cell, int width) {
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
  const auto centre = [&](int line, const std::string& piece) {
    canvas.put(top + line, left + (width - text::display_width(piece)) / 2, piece);
  };
  centre(3, cell.middle);
  if (cell.labels.empty()) return;
  centre(1, cell.labels[0]);
  canvas.put(top + 2, right - text::display_width(cell.labels[1]), cell.labels[1]);
  canvas.put(top + 4, right - text::display_width(cell.labels[2]), cell.labels[2]);
  centre(5, cell.labels[3]);
  canvas.put(top + 4, left, cell.labels[4]);
  canvas.put(top + 2, left, cell.labels[5]);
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
  const int width = top_width_for(puzzle);
  CharacterCanvas canvas;
  for (int peg = 0; peg < cells.size(); ++peg)
    draw_cell(canvas, puzzle.pegs[peg], cells[peg], width);
  return canvas.text();
}

}  // namespace sixfold::writing
