// The one tokeniser. It cuts the lines of a puzzle into items, and groups those into rows:
//   - Spaces, tabs, commas, semicolons and bars separate items; quotes keep one together.
//   - A row is a line, or the inside of an innermost bracket, over however many lines.
//   - What stands before a row's colon or bracket is its head: a name, or nothing of interest.
//   - A parenthesis after a whole tile or row is a remark.
#pragma once

#include <cstdint>
#include <deque>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "read/lines.hpp"

namespace sixfold::reading {

// What separates an item from the one before it, the weakest first.
enum class Gap : std::uint8_t { space, comma, semicolon, column, line };

// Kept small, because a grid may have millions.
struct Item {
  const char* data = nullptr;
  std::uint32_t line = 0;  // an index that only Tokens understands
  std::uint16_t size = 0;
  Gap gap = Gap::space;
  bool quoted = false;

  std::string_view text() const { return {data, size}; }
};

using Items = std::span<const Item>;

struct Row {
  Items all;  // never empty
  std::size_t head_size = 0;
  bool named = false;  // the head ends in a colon or the like, so it is certainly a name

  Items head() const { return all.first(head_size); }
  Items items() const { return all.subspan(head_size); }
};

// The items with a space between each two.
std::string text_of(Items items);
// The runs of items between gaps of at least this strength.
std::vector<Items> split_at(Items items, Gap least);
Gap strongest_gap(Items items);

class Tokens {
 public:
  Tokens() = default;
  // Items point into the object's own text.
  Tokens(const Tokens&) = delete;
  Tokens& operator=(const Tokens&) = delete;

  // Takes the content of the next line (see line_content). Both throw InputError.
  void add(const Line& content);
  void finish();

  bool in_brackets() const { return !brackets_.empty(); }
  bool empty() const { return items_.empty(); }

  // After `finish`.
  Items items() const { return items_; }
  std::span<const Row> rows() const { return rows_; }
  const std::vector<Note>& notes() const { return notes_; }
  const Line& line_of(const Item& item) const { return lines_[item.line]; }

 private:
  struct Bounds {
    std::size_t first = 0;
    std::size_t head_size = 0;
    bool named = false;
  };

  std::string_view stored(std::string_view text);
  void take_token(std::string_view& rest);
  void take_word(std::string_view& rest);
  void take_quotation(std::string_view& rest);
  void take_opening(std::string_view& rest);
  void take_closing(std::string_view& rest);
  bool take_remark(std::string_view& rest);
  void take_colon();
  void add_item(std::string_view text, bool quoted);
  void drop_head();
  void end_row(std::size_t end);
  void note(std::string text);
  std::size_t own_items() const { return items_.size() - row_.first - row_.head_size; }

  std::deque<std::string> store_;  // blocks that never move
  std::size_t stored_bytes_ = 0;
  std::vector<Line> lines_;
  std::vector<Item> items_;
  std::vector<Bounds> ended_;  // each row runs up to the next, and the last up to row_
  Bounds row_;
  bool head_has_bracket_ = false;
  std::vector<Row> rows_;
  std::vector<Note> notes_;
  std::string brackets_;  // the closing ones still awaited
  Line outer_bracket_;    // where the first of them opened
  Gap gap_ = Gap::space;
};

}  // namespace sixfold::reading
