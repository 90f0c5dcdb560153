// One record of CSV, for tiles under a heading and for a teacher's list.
#pragma once

#include <string_view>
#include <vector>

namespace sixfold::reading {

struct CsvRecord {
  CsvRecord(std::string_view text, char delimiter);

  std::vector<std::string_view> cells;  // as they were typed, quotes included; at least one
  bool goes_on = false;                 // its last cell's quotation is still open
};

bool has_odd_quotes(std::string_view text);

// The strongest separator of the line, or a space.
char delimiter_of(std::string_view line);

}  // namespace sixfold::reading
