// Makes rows of the items, keys and brackets that the tokeniser or the JSON parser finds.
#pragma once

#include "read/table/table.hpp"

namespace sixfold::reading {

class TableBuilder {
 public:
  explicit TableBuilder(Table& table) : table_(table) {}

  void start_line(std::size_t index);
  void separate(Gap gap) { gap_ = std::max(gap_, gap); }
  void add_item(std::string_view text, bool quoted = false);
  // The words just added become the head of a row.
  void end_key();
  void open(char closing);
  void close(char closing);
  void finish();

  bool in_brackets() const { return !brackets_.empty(); }
  // The items of the open row, less its head.
  Items own_items() const { return Items(table_.items).subspan(row_.first + row_.head_size); }
  [[noreturn]] void fail(const std::string& cause) const { refuse(table_.lines[line_], cause); }

 private:
  struct Bounds {
    std::size_t first = 0;
    std::size_t head_size = 0;
    bool named = false;
    std::size_t end = 0;
    bool bracketed = false;
    std::size_t list = 0;
  };
  struct Bracket {
    char closing;
    std::size_t line;
    std::size_t list = 0;  // until it turns out to be one
  };

  void make_list();
  void end_row(std::size_t end, bool bracketed);

  Table& table_;
  std::vector<Bounds> rows_;
  std::vector<Bounds> list_names_{1};
  std::vector<Bracket> brackets_;
  Bounds row_;
  std::size_t line_ = 0;
  Gap gap_ = Gap::space;
};

}  // namespace sixfold::reading
