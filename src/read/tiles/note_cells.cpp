#include "read/tiles/note_cells.hpp"

#include <algorithm>

#include "read/input_limits.hpp"
#include "read/syntax.hpp"
#include "read/table/csv.hpp"
#include "text/words.hpp"

namespace sixfold::reading {

void NoteCells::look_for_heading(std::string_view content) {
  if ((columns_ && columns_->has(Role::remark)) || ++lines_seen_ > kMostTitles ||
      content.size() > kMaxWordBytes || !has_letter(content) || delimiter_of(content) == ' ' ||
      content.find_first_of("[{") != std::string_view::npos)
    return;
  Columns columns = columns_in(content);
  if (columns.sides.size() < 3) return;
  columns_ = std::move(columns);
  delimiter_ = delimiter_of(content);
}

std::optional<Line> NoteCells::lift(const Line& line, Remarks& remarks) {
  if (!columns_) return line;
  if (in_quotes_) {
    // A stray quote must not turn the tiles after it into a note.
    const std::string_view more = line.text.substr(0, line.text.find('"'));
    if (record_.text.size() > kMaxLineBytes ||
        std::count(more.begin(), more.end(), delimiter_) >= std::ssize(columns_->sides))
      finish();
    record_.text.append(" ").append(line.text);
    if (!has_odd_quotes(line.text)) return std::nullopt;
  } else {
    const auto setting = as_setting(line.text);
    const bool ends_python_string = trimmed(line.text) == R"(""")";
    if (ends_python_string || (setting && is_setting_name(setting->name)) ||
        comment_start(trimmed(line.text)) == 0)
      return line;
    record_ = {line.number, std::string(line.text)};
  }
  const CsvRecord record(record_.text, delimiter_);
  in_quotes_ = record.goes_on;
  if (in_quotes_) return std::nullopt;
  std::vector<std::string> cells(record.cells.begin(), record.cells.end());
  const bool has_sides =
      cells.size() > *std::max_element(columns_->sides.begin(), columns_->sides.end());
  if (!has_sides || cells.size() > columns_->roles.size()) return record_;
  for (std::size_t column = 0; column < cells.size(); ++column) {
    if (columns_->roles[column] == Role::remark &&
        cells[column].find_first_of(":=#/\"'()[]{}") != std::string::npos)
      remarks.add(
          {record_.number, plainly_typed(trimmed(std::exchange(cells[column], ""), "\" "))});
  }
  record_.text = text::joined(cells, {&delimiter_, 1});
  return record_;
}

void NoteCells::finish() {
  if (std::exchange(in_quotes_, false))
    refuse(record_, "expected a closing `\"` at the end of the cell");
}

}  // namespace sixfold::reading
