#include "read/board_text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <numeric>

#include "read/input_limits.hpp"
#include "read/syntax.hpp"
#include "text/numbers.hpp"
#include "text/unicode.hpp"
#include "tiles/model.hpp"

namespace sixfold::reading {
namespace {

constexpr std::int64_t triangle_size(std::int64_t side) { return side * (side + 1) / 2; }

[[noreturn]] void refuse_board_size() {
  throw InputError(fmt::format("the board is too large: the limit is {} cells", tiles::kMaxTiles));
}

[[noreturn]] void refuse_map_size() {
  throw InputError(
      fmt::format("the map is too large: the limit is {} lines and columns", kMaxMapSide));
}

// A flag has its map in the value itself, each row after a bar.
std::vector<Axial> read_inline_map(std::string_view rows) {
  BoardMap map;
  while (rows.starts_with('|')) {
    const std::string_view row = rows.substr(1, rows.find('|', 1) - 1);
    map.add_row(row.substr(0, row.find_last_not_of(" \r\n") + 1));
    rows.remove_prefix(row.size() + 1);
  }
  if (map.pegs().empty()) {
    throw InputError("expected the map's lines next, each starting with `|`, with `o` for a cell");
  }
  return map.pegs();
}

WrittenBoard written_map(std::span<const Axial> pegs) {
  const auto row_and_column = [&](int peg) {
    return std::pair(2 * pegs[peg].r + pegs[peg].q, 2 * pegs[peg].q);
  };
  std::vector<int> order(pegs.size());
  std::iota(order.begin(), order.end(), 0);
  std::sort(order.begin(), order.end(),
            [&](int left, int right) { return row_and_column(left) < row_and_column(right); });
  int left_column = row_and_column(0).second;
  for (const int peg : order) left_column = std::min(left_column, row_and_column(peg).second);

  WrittenBoard written{"map", std::vector<int>(pegs.size())};
  std::vector<std::string> rows;
  for (int number = 0; number < std::ssize(order); ++number) {
    written.numbers[order[number]] = number;
    const std::size_t row = row_and_column(order[number]).first - row_and_column(order[0]).first;
    const std::size_t column = row_and_column(order[number]).second - left_column;
    if (std::max(row, column) >= kMaxMapSide) refuse_map_size();
    rows.resize(row + 1);
    rows[row].resize(column, ' ');
    rows[row] += 'o';
  }
  for (const std::string& row : rows) written.value += "\n|" + row;
  return written;
}

}  // namespace

void BoardMap::add_row(std::string_view row) {
  if (rows_ == kMaxMapSide || row.size() > kMaxMapSide) refuse_map_size();
  for (int column = 0; column < std::ssize(row); ++column) {
    if (row[column] == ' ' || row[column] == '.') continue;
    if (row[column] != 'o' && row[column] != 'O') {
      throw InputError("expected only `o` and spaces in a line of the map");
    }
    if (pegs_.empty()) {
      first_row_ = rows_;
      first_column_ = column;
    }
    const int q = (column - first_column_) / 2;
    const int twice_r = rows_ - first_row_ - q;
    if ((column - first_column_) % 2 != 0 || twice_r % 2 != 0) {
      throw InputError(fmt::format(
          "the `o` at character {} of the map's line is between cells: expected the cell below to "
          "be two lines down, and a slanting neighbour one line down and two characters aside",
          column + 1));
    }
    if (pegs_.size() == tiles::kMaxTiles) refuse_board_size();
    pegs_.push_back({q, twice_r / 2});
  }
  ++rows_;
}

std::vector<Axial> read_board(std::string_view value) {
  const std::string lower = text::lower_case(trimmed(value, " \t\"'"));
  const std::string_view typed = lower;
  const std::string_view shape =
      typed.substr(0, std::find_if_not(typed.begin(), typed.end(), is_letter_byte) - typed.begin());
  const std::string_view rest = trimmed(typed.substr(shape.size()), " \t\r\n,;");
  if (shape == "map") return read_inline_map(rest);
  const std::int64_t side = text::parse_integer(rest).value_or(INT64_MAX);
  if ((shape != "hexagon" && shape != "triangle") || !text::is_digits(rest) || side < 1) {
    throw InputError(
        "expected `hexagon N`, `triangle N` or `map`, with N cells a side, but found " +
        cited(value));
  }
  const bool hexagon = shape == "hexagon";
  if (side > tiles::kMaxTiles ||
      (hexagon ? board::hexagon_size(side) : triangle_size(side)) > tiles::kMaxTiles) {
    refuse_board_size();
  }
  return (hexagon ? board::hexagon_pegs : board::triangle_pegs)(static_cast<int>(side));
}

WrittenBoard written_board(std::span<const Axial> pegs) {
  const auto is = [&](const std::vector<Axial>& shape) {
    return std::equal(pegs.begin(), pegs.end(), shape.begin(), shape.end());
  };
  std::vector<int> same_numbers(pegs.size());
  std::iota(same_numbers.begin(), same_numbers.end(), 0);
  const auto order = board::hexagon_order(std::ssize(pegs));
  if (order && is(board::hexagon_pegs(*order))) {
    return {fmt::format("hexagon {}", *order), same_numbers};
  }
  int side = 1;
  while (triangle_size(side) < std::ssize(pegs)) ++side;
  if (is(board::triangle_pegs(side))) return {fmt::format("triangle {}", side), same_numbers};
  return written_map(pegs);
}

}  // namespace sixfold::reading
