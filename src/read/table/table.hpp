// The body of a puzzle or an answer as rows of items, whether it is JSON, a script or plain lines:
//   - Spaces, tabs, commas, semicolons and bars separate items; quotes keep one together.
//   - A row is a line, or the inside of an innermost bracket, over however many lines.
//   - What stands before a row's colon or bracket is its head.
//   - A bracket that holds brackets or keys is a list, and what stands before it is its name.
#pragma once

#include <deque>
#include <span>
#include <vector>

#include "board/shape.hpp"
#include "read/lines.hpp"

namespace sixfold::reading {

// What separates an item from the one before it, the weakest first.
enum class Gap : std::uint8_t { space, comma, semicolon, column, line };

// Never empty. Kept small, because a grid may have millions.
struct Item {
  const char* data = nullptr;
  std::uint32_t line = 0;  // an index into Table::lines
  std::uint16_t size = 0;
  Gap gap = Gap::space;
  bool quoted = false;

  std::string_view text() const { return {data, size}; }
};
using Items = std::span<const Item>;

// The items with a space between each two, or `separator` where more than a space was typed.
std::string text_of(Items items, std::string_view separator = " ");
// The runs of items between gaps of at least this strength.
std::vector<Items> split_at(Items items, Gap least);
Gap strongest_gap(Items items);

struct Row {
  Items all;  // never empty
  std::size_t head_size = 0;
  bool named = false;  // the head ends in a colon or the like
  bool bracketed = false;
  std::size_t list = 0;  // lists are numbered from 1 as they open

  Items head() const { return all.first(head_size); }
  Items items() const { return all.subspan(head_size); }
};

// Its members point into each other, so it may be moved but not copied.
struct Table {
  std::deque<std::string> texts;
  std::vector<Line> lines;
  std::vector<Item> items;
  std::vector<Row> rows;
  std::vector<Items> list_names;
  std::vector<Line> remarks;  // the parentheses that are part of no row

  const Line& line_of(Items some) const { return lines[some.front().line]; }
};

// Gathers the lines of a table. Every function throws InputError.
class Body {
 public:
  Body() = default;
  explicit Body(const Line& content) { add(content); }

  void add(const Line& content);
  bool in_brackets() const { return depth_ > 0; }
  bool empty() const { return numbers_.empty(); }

  Table table(const board::TileShape& shape) const;
  // Nothing unless the lines are one JSON value. Its strings lose any padding.
  std::optional<Table> json_table(std::string_view padding = "") const;

 private:
  Table without_rows() const;

  std::string text_;
  std::vector<std::int64_t> numbers_;
  std::size_t rows_ = 0;
  std::int64_t depth_ = 0;
};

}  // namespace sixfold::reading
