#include "read/grid.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "read/input_limits.hpp"
#include "read/settings.hpp"
#include "read/syntax.hpp"
#include "text/numbers.hpp"
#include "text/unicode.hpp"
#include "text/words.hpp"

namespace sixfold::reading {
namespace {

// Spreadsheets and scripts write 17 as `17.0`. `17.000` may be seventeen thousand, so it stays.
std::string_view without_zero_decimals(std::string_view word) {
  for (const std::string_view ending : {".0", ".00"}) {
    if (word.ends_with(ending)) return word.substr(0, word.size() - ending.size());
  }
  return word;
}

bool marks_empty_cell(std::string_view word) {
  constexpr std::size_t kLongestCellName = 3;
  const auto is_capital = [](char byte) { return byte >= 'A' && byte <= 'Z'; };
  if (word.size() <= kLongestCellName && std::all_of(word.begin(), word.end(), is_capital))
    return true;
  if (word.size() == 1 && (is_ascii_letter(word[0]) || word == "." || word == "-")) return true;
  if (word.find_first_not_of("_?") == std::string_view::npos) return true;
  if (word == "null" || word == "None" || word == "\u00b7") return true;
  return !text::is_ascii(word) && text::characters(word).size() == 1 &&
         text::lower_case(word) != text::upper_case(word);
}

bool is_grid_cell(const Item& item) {
  return text::is_integer(without_zero_decimals(item.text())) || marks_empty_cell(item.text());
}

bool is_prose(const Row& row) {
  const Items items = row.items();
  const auto words = std::count_if(items.begin(), items.end(), [](const Item& item) {
    return is_letter_byte(item.text().front()) && !is_grid_cell(item);
  });
  return words * 2 >= std::ssize(items);
}

bool is_written_as_tile(const Item& item) {
  const std::string_view word = item.text();
  return word.front() != '-' && word.front() != '+' &&
         (text::is_ascii(word) ? word.size() : text::characters(word).size()) == board::kSides;
}

// +1 for a row of a grid, -1 for a row of tiles, and 0 for a heading.
int vote_for_grid(const Row& row, bool is_alone) {
  const Items items = row.items();
  const std::size_t size = items.size();
  if (size == 0) return 0;
  const bool all_cells = std::all_of(items.begin(), items.end(), is_grid_cell);
  const Items after_name = items.subspan(size == 2 ? 1 : 0);
  if (std::all_of(after_name.begin(), after_name.end(), is_written_as_tile)) return -1;
  if (size == 1 && items[0].size > 3 && text::is_digits(items[0].text())) return -1;
  if (is_prose(row)) return size < board::kSides || size > 8 ? 0 : -1;
  if (is_alone && board::hexagon_order(std::ssize(items))) return size > 7 || all_cells ? 1 : -1;
  // A slip in a short row leaves its last cell, where a named tile has its labels.
  if (!all_cells)
    return size < board::kSides && is_grid_cell(items.back()) && !is_written_as_tile(items.back())
               ? 1
               : -1;
  // One cell short of a small hexagon is likelier than three or six tiles in one flat list.
  if (is_alone) return size % board::kSides == 0 && size != 18 && size != 36 ? -1 : 1;
  return size % board::kSides == 0 || size == board::kSides + 1 ? -1 : 1;
}

class GridReader {
 public:
  GridReader(const Tokens& tokens, const GridRequest& request)
      : tokens_(tokens), request_(request) {}

  Grid read(std::vector<Note>& notes) {
    for (const Row& row : without_prose(notes)) add_row(row);
    const std::optional<int> flat = flat_order();
    Grid grid{flat ? *flat : likeliest_order()};
    if (!flat) check_shape(grid.order);
    grid.cells = std::move(cells_);
    grid.cells.resize(board::hexagon_size(grid.order));
    return grid;
  }

 private:
  [[noreturn]] void fail(const Item& item, const std::string& cause) const {
    refuse(tokens_.line_of(item), cause);
  }

  std::span<const Row> without_prose(std::vector<Note>& notes) const {
    const std::span<const Row> rows = tokens_.rows();
    const auto first = std::find_if_not(rows.begin(), rows.end(), is_prose);
    if (first == rows.end()) fail(rows[0].all[0], "expected the rows of a magic hexagon");
    const auto last = std::find_if_not(rows.rbegin(), rows.rend(), is_prose).base();
    for (auto row = rows.begin(); row != rows.end(); ++row) {
      if (row < first || row >= last) note_passed_over(tokens_, *row, row < first, notes);
    }
    return rows.subspan(first - rows.begin(), last - first);
  }

  void add_row(const Row& row) {
    const Items head = row.head();
    if (row.items().empty() ||
        (!row.named && !head.empty() && text::is_integer(head.back().text()))) {
      fail(head.back(), "expected a row of cells, all inside its brackets");
    }
    if (cells_.empty()) cells_.reserve(tokens_.items().size());
    for (const Item& item : row.items()) cells_.push_back(read_cell(item));
    rows_.push_back(row.items());
  }

  std::optional<Value> read_cell(const Item& item) const {
    const std::string_view word = without_zero_decimals(item.text());
    const auto value = text::parse_integer(word);
    if (value && *value <= magic::kMaxValue && *value >= -magic::kMaxValue) return value;
    if (text::is_integer(word)) {
      fail(item, fmt::format("{} is too large: the limit is {}", excerpt(word), magic::kMaxValue));
    }
    if (!marks_empty_cell(item.text())) {
      fail(item,
           "expected a whole number, or `.` for an empty cell, but found " + cited(item.text()));
    }
    return std::nullopt;
  }

  // The order, if the cells are one list: in one row, in one column, or wrapped at a fixed width.
  // A single row that is divided as a hexagon's rows are counts as those rows instead.
  std::optional<int> flat_order() {
    auto order = board::hexagon_order(std::ssize(cells_));
    if (order && (*order > magic::kMaxOrder || *order != request_.order.value_or(*order)))
      order.reset();
    if (rows_.size() == 1) {
      const Items all = rows_[0];
      const Gap gap = strongest_gap(all);
      const auto parts = 1 + std::count_if(all.begin() + 1, all.end(),
                                           [&](const Item& item) { return item.gap == gap; });
      if (order && parts != 2 * *order - 1) return order;
      if (parts < std::ssize(all) && parts <= 2 * magic::kMaxOrder) rows_ = split_at(all, gap);
      return std::nullopt;
    }
    constexpr std::size_t kLeastWrap = 8;
    const std::size_t width = rows_[0].size();
    const bool is_even =
        std::all_of(rows_.begin(), rows_.end() - 1, [&](Items row) { return row.size() == width; });
    const bool is_wrapped = is_even && rows_.back().size() <= width;
    return is_wrapped && (width == 1 || width >= kLeastWrap) ? order : std::nullopt;
  }

  // The first row and the number of rows each tell the order, unless the slip is in that one.
  int likeliest_order() const {
    if (request_.order) return *request_.order;
    if (rows_.size() == 1 && rows_[0].size() > 1) {
      fail(rows_[0][0], fmt::format("expected the 7, 19, 37, ... cells of a hexagon, but found {}",
                                    rows_[0].size()));
    }
    const auto fitting_rows = [&](std::size_t order) {
      int fitting = 0;
      for (int row = 0; row < std::ssize(rows_); ++row) {
        fitting += board::row_length(static_cast<int>(order), row) == rows_[row].size() ? 1 : 0;
      }
      return fitting;
    };
    const std::size_t by_rows = (rows_.size() + 1) / 2;
    const std::size_t by_first = rows_[0].size();
    const std::size_t order = fitting_rows(by_first) > fitting_rows(by_rows) ? by_first : by_rows;
    if (order > magic::kMaxOrder) {
      fail(rows_[0][0],
           fmt::format("the grid is too large: the limit is order {}", magic::kMaxOrder));
    }
    return static_cast<int>(order);
  }

  void check_shape(int order) const {
    const int row_count = 2 * order - 1;
    const std::string hexagon = fmt::format("a hexagon of order {}", order);
    for (int row = 0; row < std::ssize(rows_); ++row) {
      if (row == row_count) {
        fail(rows_[row][0],
             fmt::format("expected {} to end after {}; end each puzzle with a line of `*`", hexagon,
                         text::counted(row_count, "row")));
      }
      const std::size_t length = board::row_length(order, row);
      if (rows_[row].size() == length) continue;
      fail(rows_[row][0],
           fmt::format("expected {} in row {} of {}, but found {}{}", text::counted(length, "cell"),
                       row + 1, hexagon, rows_[row].size(),
                       rows_[row].size() < length ? "; write `.` for an empty cell" : ""));
    }
    if (std::ssize(rows_) < row_count && !request_.may_stop_early) {
      fail(rows_.back()[0],
           fmt::format("expected {} rows in {}, but found {}; write `.` for an empty cell",
                       row_count, hexagon, rows_.size()));
    }
  }

  const Tokens& tokens_;
  const GridRequest& request_;
  std::vector<Items> rows_;
  std::vector<std::optional<Value>> cells_;
};

}  // namespace

Grid read_grid(const Tokens& tokens, const GridRequest& request, std::vector<Note>& notes) {
  return GridReader(tokens, request).read(notes);
}

bool looks_like_grid(std::span<const Row> rows) {
  const bool has_one_row =
      std::count_if(rows.begin(), rows.end(), is_prose) + 1 == std::ssize(rows);
  std::int64_t for_grid = 0;
  std::int64_t for_tiles = 0;
  for (const Row& row : rows) {
    const int vote = vote_for_grid(row, has_one_row);
    // A long flat list outweighs its title.
    if (vote > 0)
      for_grid += has_one_row && row.all.size() > 2 * board::kSides ? std::ssize(rows) : 1;
    if (vote < 0) ++for_tiles;
  }
  // Up to four rows of a grid have six or seven cells, as tiles do.
  return for_grid * 3 > for_tiles * 2;
}

bool has_hexagon_shape(std::span<const Row> rows) {
  const int order = static_cast<int>(rows.size() + 1) / 2;
  for (int row = 0; row < std::ssize(rows); ++row) {
    if (rows[row].items().size() != board::row_length(order, row)) return false;
  }
  return rows.size() > 1 && rows.size() % 2 == 1;
}

}  // namespace sixfold::reading
