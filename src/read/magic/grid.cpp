#include "read/magic/grid.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "board/figure.hpp"
#include "notation/figures.hpp"
#include "read/input_limits.hpp"
#include "read/magic/figure.hpp"
#include "read/syntax.hpp"
#include "text/numbers.hpp"
#include "text/unicode.hpp"
#include "text/words.hpp"

namespace sixfold::reading {
namespace {

board::Figure grid_figure(std::size_t order) {
  return board::hexagon_figure(static_cast<int>(order));
}

// How many of the rows have the length that they have in a grid of this order.
std::size_t fitting_rows(std::span<const Items> rows, std::size_t order) {
  if (order < 1 || order > magic::kMaxOrder) return 0;
  const std::vector<int> lengths = grid_figure(order).row_lengths;
  std::size_t fitting = 0;
  for (std::size_t row = 0; row < std::min(rows.size(), lengths.size()); ++row)
    fitting += rows[row].size() == lengths[row] ? 1 : 0;
  return fitting;
}

// A mark, a single letter, or the name of a cell.
bool marks_empty_cell(std::string_view word) {
  constexpr std::size_t kLongestCellName = 3;
  const auto is_capital = [](char byte) { return byte >= 'A' && byte <= 'Z'; };
  return word == "." || trimmed(word, "_?*").empty() ||
         (word.size() <= kLongestCellName && std::all_of(word.begin(), word.end(), is_capital)) ||
         is_among(word, "- -- xx xxx null None \u00b7") ||
         (text::characters(word).size() == 1 && text::lower_case(word) != text::upper_case(word));
}

bool is_grid_cell(const Item& item) {
  return text::is_integer(without_zero_decimals(item.text())) || marks_empty_cell(item.text());
}

bool is_mostly_words(const Row& row) {
  const Items items = row.items();
  const auto is_word = [](const Item& item) {
    return is_letter_byte(item.text()[0]) && !is_grid_cell(item);
  };
  return std::count_if(items.begin(), items.end(), is_word) * 2 >= std::ssize(items);
}

// +1 for a row of a grid, -1 for a row of tiles, and 0 for a title.
int vote_for_grid(const Row& row, bool is_alone, std::size_t sides) {
  const auto is_tile = [&](const Item& item) {
    return item.text()[0] != '-' && item.text()[0] != '+' && item.size >= sides &&
           (text::characters(item.text()).size() == sides ||
            without_zero_decimals(item.text()).size() == sides);
  };
  const Items items = row.items();
  const std::size_t size = items.size();
  if (size == 0) return 0;
  if (std::all_of(items.begin() + (size == 2 ? 1 : 0), items.end(), is_tile)) return -1;
  // A lone item may be a tile that lacks a digit, or a field of one of many objects.
  if (size == 1 && (row.list > 1 || (items[0].size > 3 && text::is_digits(items[0].text()))))
    return -1;
  if (is_mostly_words(row)) return size < sides || size > sides + 2 ? 0 : -1;
  const bool all_cells = std::all_of(items.begin(), items.end(), is_grid_cell);
  if (is_alone && board::hexagon_order(std::ssize(items)))
    return size > sides + 1 || all_cells ? 1 : -1;
  // A slip in a short row leaves its last cell, where a named tile has its labels.
  if (!all_cells)
    return size < sides && is_grid_cell(items.back()) && !is_tile(items.back()) ? 1 : -1;
  // One cell short of a small hexagon is likelier than three or six tiles in one flat list.
  if (is_alone) return size % sides == 0 && size != 18 && size != 36 ? -1 : 1;
  return size % sides == 0 || size == sides + 1 ? -1 : 1;
}

class GridReader {
 public:
  explicit GridReader(const Table& table) : table_(table) {}

  Grid read(const MagicPuzzle& puzzle, bool may_stop_early) && {
    const board::Figure figure = magic::figure_of(puzzle);
    const CellNames names(figure.cell_count, puzzle.cells);
    const auto names_a_cell = [&](const Row& row) {
      return row.named && row.items().size() == 1 && names.find(text_of(row.head()));
    };
    const std::vector<Row>& rows = table_.rows;
    if (figure.is_own ||
        (figure.row_lengths.empty() && std::any_of(rows.begin(), rows.end(), names_a_cell))) {
      return std::move(*this).read_by_name(names, figure.cell_count);
    }
    add_rows();
    const bool has_all = grid_.cells.size() == figure.cell_count;
    if (!is_one_list(has_all ? std::optional(figure.row_lengths.size()) : std::nullopt)) {
      if (figure.row_lengths.empty()) {
        fail(rows_[0],
             fmt::format(
                 "expected the {} cells of {} as one list, {}clockwise from the top, but found {} "
                 "in {}",
                 figure.cell_count, magic::figure_phrase(puzzle),
                 puzzle.figure == FigureKind::star ? "the points and then the inner cells, " : "",
                 grid_.cells.size(), text::counted(rows_.size(), "row")));
      }
      check_shape(figure, magic::figure_phrase(puzzle), may_stop_early);
    }
    grid_.cells.resize(figure.cell_count);
    return std::move(grid_);
  }

  // Rows such as `A = 1`.
  Grid read_by_name(const CellNames& names, int cell_count) && {
    grid_.cells.resize(cell_count);
    std::vector<bool> is_named(cell_count);
    for (const Row& row : table_.rows) {
      const int cell = row.named ? names.find(text_of(row.head())).value_or(-1) : -1;
      if (!row.named && is_mostly_words(row)) {
        grid_.prose.push_back(row);
      } else if (cell < 0 || row.items().size() != 1 || is_named[cell]) {
        fail(row.all,
             "expected each cell once, by name and with its number, as in `A=1 B=2`; or a setting "
             "and its colon");
      } else {
        is_named[cell] = true;
        grid_.cells[cell] = value_of(row.items()[0]);
      }
    }
    return std::move(grid_);
  }

  Grid read_hexagon() && {
    add_rows();
    const std::optional<int> flat = flat_order();
    grid_.order = flat ? *flat : likeliest_order();
    if (!flat)
      check_shape(grid_figure(grid_.order), magic::figure_phrase({.order = grid_.order}), false);
    return std::move(grid_);
  }

 private:
  [[noreturn]] void fail(Items items, const std::string& cause) const {
    refuse(table_.line_of(items), cause);
  }

  void add_rows() {
    const std::vector<Row>& rows = table_.rows;
    const auto first = std::find_if_not(rows.begin(), rows.end(), is_mostly_words);
    if (first == rows.end()) fail(rows[0].all, "expected the rows of a magic figure");
    const auto last = std::find_if_not(rows.rbegin(), rows.rend(), is_mostly_words).base();
    grid_.prose.assign(rows.begin(), first);
    grid_.prose.insert(grid_.prose.end(), last, rows.end());
    has_plain_rows_ = std::any_of(
        first, last, [](const Row& row) { return !row.named && row.items().size() > 1; });
    grid_.cells.reserve(table_.items.size());
    std::for_each(first, last, [&](const Row& row) { add_row(row); });
  }

  std::optional<Value> value_of(const Item& item) {
    const std::string_view word = without_zero_decimals(item.text());
    const std::optional<Value> cell = text::parse_integer(word);
    if (cell == 0 && word[0] != '+') grid_.zeros.push_back(item);
    if (cell ? *cell > kLargestValue || *cell < -kLargestValue : text::is_integer(word))
      fail({&item, 1}, past_limit(excerpt(word) + " is too large", kLargestValue));
    if (!cell && !marks_empty_cell(item.text()))
      fail({&item, 1},
           "expected a whole number, or `.` for an empty cell, but found " + cited(item.text()));
    return cell;
  }

  // The names of rows are passed over, so they must say no other order than the rows have.
  void add_row(const Row& row) {
    const std::string name = text_of(row.head());
    if (row.items().empty() || (!row.named && text::is_integer(last_word(name))))
      fail(row.all, "expected a row of cells, all inside its brackets");
    if (row.named && row.items().size() == 1 && has_plain_rows_)
      fail(row.all,
           "expected a row of cells: if this is the sum, write `sum:`, and else remove it");
    if (row.named && is_earlier_name(name, last_name_)) {
      fail(row.all,
           fmt::format(
               "expected the rows in order, but {} follows {}: sort them, or remove their names",
               cited(name), cited(last_name_)));
    }
    if (!rows_.empty() || row.bracketed) last_name_ = name;
    for (const Item& item : row.items()) grid_.cells.push_back(value_of(item));
    rows_.push_back(row.items());
  }

  // The order of the hexagon, if the cells are one list.
  std::optional<int> flat_order() {
    auto order = board::hexagon_order(std::ssize(grid_.cells));
    if (order > magic::kMaxOrder) order.reset();
    return is_one_list(order ? std::optional<std::size_t>(2 * *order - 1) : std::nullopt)
               ? order
               : std::nullopt;
  }

  // In one row, in one column, or wrapped at a fixed width. `row_count` is that of the figure which
  // the cells fill, if they fill one. A single row that is divided as its rows are counts as those
  // rows instead.
  bool is_one_list(std::optional<std::size_t> row_count) {
    if (rows_.size() == 1) {
      const Items all = rows_[0];
      const Gap gap = strongest_gap(all);
      const auto parts = 1 + std::count_if(all.begin() + 1, all.end(),
                                           [&](const Item& item) { return item.gap == gap; });
      if (row_count && parts != *row_count) return true;
      if (parts < std::ssize(all) && parts <= kMaxRows) rows_ = split_at(all, gap);
      return false;
    }
    constexpr std::size_t kLeastWrap = 8;
    const std::size_t width = rows_[0].size();
    const bool is_even =
        std::all_of(rows_.begin(), rows_.end() - 1, [&](Items row) { return row.size() == width; });
    return row_count && is_even && rows_.back().size() <= width &&
           (width == 1 || width >= kLeastWrap);
  }

  // The first row and the number of rows each tell the order, unless the slip is in that one.
  int likeliest_order() const {
    const std::size_t by_rows = (rows_.size() + 1) / 2;
    const std::size_t by_first = rows_[0].size();
    if (rows_.size() == 1 && by_first > 1)
      fail(rows_[0],
           fmt::format("expected the 7, 19, 37, ... cells of a hexagon, but found {}", by_first));
    const std::size_t order =
        fitting_rows(rows_, by_first) > fitting_rows(rows_, by_rows) ? by_first : by_rows;
    if (order > magic::kMaxOrder)
      fail(rows_[0], past_limit("the grid's order is too large", magic::kMaxOrder));
    return static_cast<int>(order);
  }

  void check_shape(const board::Figure& figure, const std::string& name,
                   bool may_stop_early) const {
    const std::vector<int>& lengths = figure.row_lengths;
    const char* const advice = "; write `.` for an empty cell";
    for (std::size_t row = 0; row < rows_.size(); ++row) {
      if (row == lengths.size())
        fail(rows_[row],
             fmt::format("expected {} to end after {}; end each puzzle with a line of `*`", name,
                         text::counted(row, "row")));
      if (rows_[row].size() == lengths[row]) continue;
      fail(rows_[row],
           fmt::format("expected {} in row {} of {}, but found {}{}",
                       text::counted(lengths[row], "cell"), row + 1, name, rows_[row].size(),
                       rows_[row].size() < lengths[row] ? advice : ""));
    }
    if (rows_.size() < lengths.size() && !may_stop_early)
      fail(rows_.back(), fmt::format("expected {} rows in {}, but found {}{}", lengths.size(), name,
                                     rows_.size(), advice));
  }

  const Table& table_;
  Grid grid_;
  std::vector<Items> rows_;
  std::string last_name_;
  bool has_plain_rows_ = false;
};

}  // namespace

Grid read_hexagon(const Table& table) { return GridReader(table).read_hexagon(); }

Grid read_grid(const Table& table, const MagicPuzzle& puzzle, bool may_stop_early) {
  return GridReader(table).read(puzzle, may_stop_early);
}

bool looks_like_grid(std::span<const Row> rows, const board::TileShape& shape) {
  const bool has_one_row =
      std::count_if(rows.begin(), rows.end(), is_mostly_words) + 1 == std::ssize(rows);
  // A lone number among rows of words counts them.
  if (has_one_row && rows.size() > 2 &&
      std::find_if_not(rows.begin(), rows.end(), is_mostly_words)->all.size() == 1)
    return false;
  std::int64_t for_grid = 0;
  std::int64_t for_tiles = 0;
  for (const Row& row : rows) {
    const int vote = vote_for_grid(row, has_one_row, shape.sides);
    // A long flat list outweighs its title.
    if (vote > 0)
      for_grid += has_one_row && row.all.size() > 2 * shape.sides ? std::ssize(rows) : 1;
    if (vote < 0) ++for_tiles;
  }
  // Up to four rows of a grid are as long as a tile's.
  return for_grid * 3 > for_tiles * 2;
}

bool has_grid_shape(std::span<const Row> rows) {
  std::vector<Items> cells;
  for (const Row& row : rows) cells.push_back(row.items());
  return rows.size() > 1 && rows.size() % 2 == 1 &&
         fitting_rows(cells, (rows.size() + 1) / 2) == rows.size();
}

}  // namespace sixfold::reading
