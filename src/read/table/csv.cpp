#include "read/table/csv.hpp"

#include <algorithm>
#include <boost/token_functions.hpp>

#include "notation/words.hpp"

namespace sixfold::reading {

CsvRecord::CsvRecord(std::string_view text, char delimiter) {
  std::string blanks = " \t";
  std::erase(blanks, delimiter);
  for (bool has_more = true; has_more;) {
    // Within a cell, as in `2" wide`, a quote is text.
    const bool is_quoted =
        text.substr(std::min(text.find_first_not_of(blanks), text.size())).starts_with('"');
    const char* end = text.data();
    std::string unused;
    boost::escaped_list_separator<char>("", {delimiter}, is_quoted ? "\"" : "")(
        end, text.data() + text.size(), unused);
    const std::string_view cell = text.substr(0, end - text.data());
    text.remove_prefix(cell.size());
    goes_on = is_quoted && has_odd_quotes(cell);
    has_more = !goes_on && cell.ends_with(delimiter);
    cells.push_back(cell.substr(0, cell.size() - (has_more ? 1 : 0)));
  }
}

bool has_odd_quotes(std::string_view text) {
  return std::count(text.begin(), text.end(), '"') % 2 == 1;
}

char delimiter_of(std::string_view line) {
  line = notation::trimmed(line, notation::kSeparators);
  for (const char delimiter : {'\t', '|', ';', ','}) {
    if (line.find(delimiter) != std::string_view::npos) return delimiter;
  }
  return ' ';
}

}  // namespace sixfold::reading
