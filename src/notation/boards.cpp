#include "notation/boards.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <boost/algorithm/string/replace.hpp>
#include <numeric>

#include "notation/words.hpp"
#include "text/numbers.hpp"
#include "text/unicode.hpp"
#include "text/words.hpp"
#include "tiles/model.hpp"

namespace sixfold::notation {
namespace {

[[noreturn]] void refuse_board_size() {
  throw InputError(fmt::format("the board is too large: the limit is {} cells", tiles::kMaxTiles));
}

[[noreturn]] void refuse_map_size() {
  throw InputError(
      fmt::format("the map is too large: the limit is {} lines and columns", kMaxMapSide));
}

// Where columns are staggered, a cell takes two lines and two characters of a map.
int map_pitch(const board::TileShape& shape) { return shape.column_y > 0 ? 2 : 1; }

std::pair<int, int> row_and_column(const board::TileShape& shape, Axial peg) {
  const int pitch = map_pitch(shape);
  return {pitch * peg.r + (pitch - 1) * peg.q, pitch * peg.q};
}

char map_mark(const board::TileShape& shape, Axial peg) {
  if (!shape.points_two_ways()) return 'o';
  return shape.points_up(peg) ? '^' : 'v';
}

// A flag has its map in the value itself, each row after a bar.
std::vector<Axial> read_inline_map(std::string_view rows, Shape shape) {
  BoardMap map(shape);
  while (rows.starts_with('|')) {
    const std::string_view row = rows.substr(1, rows.find('|', 1) - 1);
    map.add_row(row.substr(0, row.find_last_not_of(" \r\n") + 1));
    rows.remove_prefix(row.size() + 1);
  }
  if (map.pegs().empty()) {
    throw InputError(
        "expected the map's lines next, each starting with `|`, with `o` for a cell, or `^` and "
        "`v` for triangles");
  }
  return map.pegs();
}

WrittenBoard written_map(std::span<const Axial> pegs, const board::TileShape& shape) {
  const auto place = [&](int peg) { return row_and_column(shape, pegs[peg]); };
  std::vector<int> order(pegs.size());
  std::iota(order.begin(), order.end(), 0);
  std::sort(order.begin(), order.end(),
            [&](int left, int right) { return place(left) < place(right); });
  int left_column = place(0).second;
  for (const int peg : order) left_column = std::min(left_column, place(peg).second);

  WrittenBoard written{"map", std::vector<int>(pegs.size())};
  std::vector<std::string> rows;
  for (int number = 0; number < std::ssize(order); ++number) {
    written.numbers[order[number]] = number;
    const std::size_t row = place(order[number]).first - place(order[0]).first;
    const std::size_t column = place(order[number]).second - left_column;
    if (std::max(row, column) >= kMaxMapSide) refuse_map_size();
    rows.resize(row + 1);
    rows[row].resize(column, ' ');
    rows[row] += map_mark(shape, pegs[order[number]]);
  }
  for (const std::string& row : rows) written.value += "\n|" + row;
  return written;
}

// The word that starts a `board` setting, and the rest, in lower case.
std::pair<std::string, std::string> name_and_measures(std::string_view value) {
  const std::string typed = text::lower_case(trimmed(value, " \t\"'"));
  const auto end = std::find_if_not(typed.begin(), typed.end(), is_letter_byte);
  return {{typed.begin(), end}, std::string(trimmed(std::string(end, typed.end()), " \t\r\n,;"))};
}

}  // namespace

void BoardMap::add_row(std::string_view row) {
  if (rows_ == kMaxMapSide || row.size() > kMaxMapSide) refuse_map_size();
  const std::string marks = text::lower_case(row);
  const int pitch = map_pitch(shape_);
  for (int column = 0; column < std::ssize(marks); ++column) {
    const char mark = marks[column];
    if (mark == ' ' || mark == '.') continue;
    if (shape_.points_two_ways() ? mark != '^' && mark != 'v' : mark != 'o') {
      throw InputError(fmt::format("expected only {} and spaces in a line of a map for {}s",
                                   shape_.points_two_ways() ? "`^`, `v`" : "`o`", shape_.name));
    }
    if (pegs_.empty()) {
      first_row_ = rows_;
      first_column_ = column - (mark == '^' ? 1 : 0);
    }
    const std::pair place(rows_ - first_row_, column - first_column_);
    const int q = place.second / pitch;
    const Axial peg{q, (place.first - (pitch - 1) * q) / pitch};
    if (row_and_column(shape_, peg) != place) {
      throw InputError(fmt::format(
          "the `o` at character {} of the map's line is between cells: expected the cell below to "
          "be two lines down, and a slanting neighbour one line down and two characters aside; for "
          "squares, add `shape: square`",
          column + 1));
    }
    if (mark != map_mark(shape_, peg)) {
      throw InputError(fmt::format(
          "expected `{}` at character {} of the map's line: `^` and `v` alternate, across and down",
          map_mark(shape_, peg), column + 1));
    }
    if (pegs_.size() == tiles::kMaxTiles) refuse_board_size();
    pegs_.push_back(peg);
  }
  ++rows_;
}

std::optional<Shape> shape_for_board(std::string_view value) {
  const std::string name = name_and_measures(value).first;
  std::vector<Shape> shapes;
  for (const board::NamedBoard& board : board::named_boards()) {
    if (board.name == name) shapes.push_back(board.shape);
  }
  if (shapes.empty() && value.find_first_of("^vV") != std::string_view::npos)
    return Shape::triangle;
  return shapes.size() == 1 ? std::optional(shapes[0]) : std::nullopt;
}

std::vector<Axial> read_board(std::string_view value, Shape shape) {
  auto [name, measures] = name_and_measures(value);
  if (name == "map") return read_inline_map(measures, shape);
  for (const char* const times : {"\u00d7", "*", "by"}) boost::replace_all(measures, times, "x");
  std::vector<std::int64_t> sides;
  for (const std::string_view side : parts_between(measures, "x")) {
    sides.push_back(text::is_digits(trimmed(side))
                        ? text::parse_integer(trimmed(side)).value_or(INT64_MAX)
                        : 0);
  }
  std::vector<std::string> forms;
  for (const board::NamedBoard& board : board::named_boards()) {
    if (board.shape != shape) continue;
    forms.push_back(fmt::format("`{} {}`", board.name, board.has_height ? "WxH" : "N"));
    if (board.name != name || sides.size() != (board.has_height ? 2 : 1) || sides.front() < 1 ||
        sides.back() < 1)
      continue;
    if (std::max(sides.front(), sides.back()) > tiles::kMaxTiles ||
        board.size(sides.front(), sides.back()) > tiles::kMaxTiles)
      refuse_board_size();
    return board.pegs(static_cast<int>(sides.front()), static_cast<int>(sides.back()));
  }
  forms.emplace_back("`map`");
  throw InputError(fmt::format(
      "expected {} for {}s{}, but found {}", text::listed(forms, "or"), board::shape_of(shape).name,
      shape == Shape::square ? "" : ", or `rectangle WxH` for squares", cited(value)));
}

std::string board_name(const board::SizedBoard& sized) {
  return fmt::format("{} {}", sized.board->name, sized.width) +
         (sized.board->has_height ? fmt::format("x{}", sized.height) : "");
}

WrittenBoard written_board(std::span<const Axial> pegs, Shape shape) {
  for (const board::SizedBoard& sized : board::boards_of_size(shape, std::ssize(pegs))) {
    if (!std::equal(pegs.begin(), pegs.end(), sized.pegs().begin())) continue;
    WrittenBoard written{board_name(sized), std::vector<int>(pegs.size())};
    std::iota(written.numbers.begin(), written.numbers.end(), 0);
    return written;
  }
  return written_map(pegs, board::shape_of(shape));
}

}  // namespace sixfold::notation
