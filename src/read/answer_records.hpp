// Reads the JSON records that `solve --json` prints.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "sixfold/puzzle.hpp"

namespace sixfold::reading {

struct AnswerRecord {
  std::string type;
  std::optional<std::int64_t> puzzle;
  Answer answer;
  std::vector<std::size_t> row_sizes;  // of a grid
};

// Whether the text opens a JSON object with a key.
bool starts_record(std::string_view text);

// The brackets that the text opens, less those that it closes.
int bracket_balance(std::string_view text);

// Throws InputError, without a line, for anything but a JSON object with sensible fields.
AnswerRecord read_record(std::string_view text);

// The order of a record's grid. Throws InputError, without a line, unless it is a hexagon.
int grid_order(const AnswerRecord& record);

}  // namespace sixfold::reading
