#include "read/tiles/shape_guess.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>

#include "read/syntax.hpp"
#include "read/tiles/columns.hpp"
#include "read/tiles/rows.hpp"
#include "text/numbers.hpp"
#include "text/unicode.hpp"

namespace sixfold::reading {
namespace {

using Fields = std::vector<std::string>;

// How many sides the first heading or the first object names; 0 for none.
std::size_t named_sides(const Table& table) {
  std::map<std::size_t, Fields> keys;  // of each list
  for (const Row& row : std::span(table.rows).first(std::min(table.rows.size(), kMostTitles))) {
    if (row.list != 0 && row.named) keys[row.list].push_back(text_of(row.head()));
    const Columns columns = columns_in(row, table);
    const bool are_words = columns.by_compass && columns.sides.size() * 2 > columns.names.size() &&
                           columns.names[columns.sides[0]].size() > 2;
    if (columns.sides.size() > 2 &&
        (are_words || columns.has(Role::name) || is_among(columns.stem, "edge side")))
      return columns.sides.size();
  }
  for (const auto& [list, names] : keys) {
    if (const Columns columns(names); columns.sides.size() > 2) return columns.sides.size();
  }
  return 0;
}

// Those between its commas; or else its words; or else the characters of its last word.
Fields fields_of(Items items) {
  Fields fields;
  std::vector<Items> parts = split_at(items, Gap::comma);
  if (parts.size() < 3) parts = split_at(items, Gap::space);
  if (parts.size() < 3) {
    for (const std::string_view character : text::characters(items.back().text()))
      fields.emplace_back(character);
    return fields;
  }
  for (const Items part : parts) fields.push_back(text::folded(text_of(part)));
  return fields;
}

// As in `T1 123456 worn`. A word of six letters is more likely a label.
bool holds_hexagon(Items items) {
  return items[0].size != 6 && std::any_of(items.begin() + 1, items.end(), [](const Item& item) {
           return (text::is_digits(item.text()) || text::characters(item.text()).size() > 6) &&
                  labels_in({&item, 1}, board::hexagon_shape());
         });
}

// Whether the first fields all differ, and either count up or are found in no other column.
bool may_start_with_names(const std::vector<Fields>& rows) {
  std::set<std::string> names;
  std::set<std::string> labels;
  bool counts_up = true;
  for (const Fields& row : rows) {
    counts_up =
        counts_up && text::parse_integer(row[0]) == std::ssize(names) + (rows[0][0] == "0" ? 0 : 1);
    if (!names.insert(row[0]).second) return false;
    labels.insert(row.begin() + 1, row.end());
  }
  return counts_up || std::none_of(names.begin(), names.end(),
                                   [&](const std::string& name) { return labels.contains(name); });
}

bool is_square_grid(const std::vector<Fields>& rows) {
  return rows.size() == rows[0].size() &&
         std::all_of(rows.begin(), rows.end(), [](const Fields& row) {
           return std::all_of(row.begin(), row.end(), [](const std::string& field) {
             return text::is_integer(field) || trimmed(field, "._?").empty();
           });
         });
}

}  // namespace

std::optional<ShapeGuess> guess_shape(const Table& table, bool may_be_squares, bool may_be_magic) {
  constexpr std::size_t kMostItems = 16;
  if (const std::size_t sides = named_sides(table); sides > 0) {
    if (sides > 4) return std::nullopt;
    return ShapeGuess{sides == 4 ? Shape::square : Shape::triangle};
  }
  std::map<std::size_t, std::vector<Fields>> by_width;
  for (const Row& row : table.rows) {
    if (row.items().empty() || row.items().size() > kMostItems || holds_hexagon(row.items()))
      continue;
    Fields fields = fields_of(row.items());
    by_width[fields.size()].push_back(std::move(fields));
  }
  for (const auto& [width, rows] : by_width) {
    if (width < 3 || width > 5 || rows.size() * 3 < table.rows.size() * 2 || rows.size() < 2)
      continue;
    const bool has_names = may_start_with_names(rows);
    if (width == 5 && !(has_names && may_be_squares)) break;
    if (width == 4 && !has_names && !may_be_squares) break;
    ShapeGuess guess{width > 3 && may_be_squares ? Shape::square : Shape::triangle};
    if (may_be_magic && is_square_grid(rows)) {
      guess.doubt = fmt::format(
          "add `shape: {}` if they are tiles, or `figure: square {}` if they are a magic square",
          board::shape_of(guess.shape).name, width);
    } else if (width == 4 && has_names && may_be_squares) {
      guess.doubt =
          "add `shape: square` if each is four labels, or `shape: triangle` if it is a name and "
          "three";
    }
    return guess;
  }
  return std::nullopt;
}

}  // namespace sixfold::reading
