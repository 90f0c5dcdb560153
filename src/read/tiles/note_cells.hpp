// Under a heading, a quoted cell may go on over several lines, and a column of notes may hold any
// text. Notes are taken out of their records before anything in them can pass for a key or a
// bracket.
#pragma once

#include "read/remarks.hpp"
#include "read/tiles/columns.hpp"

namespace sixfold::reading {

// Every function throws InputError.
class NoteCells {
 public:
  void look_for_heading(std::string_view content);
  // The record less its notes, valid until the next call. Nothing while a cell goes on.
  std::optional<Line> lift(const Line& line, Remarks& remarks);
  void finish();

 private:
  std::optional<Columns> columns_;
  int lines_seen_ = 0;
  char delimiter_ = ',';
  KeptLine record_;
  bool in_quotes_ = false;
};

}  // namespace sixfold::reading
