// The JSON records that sixfold prints.
#pragma once

#include "read/table/table.hpp"

namespace sixfold::reading {

struct Record {
  Table table;

  // The text of one of its own fields, or "".
  std::string field(std::string_view key) const;
  // Drops all of the table but the rows of the list that has this key.
  void keep_only(std::string_view key);
  // Throws InputError if its fields make no answer to this puzzle.
  Answer answer(const Puzzle& puzzle) &&;
};

// Nothing unless the lines are one JSON object.
std::optional<Record> read_record(const Body& body);

}  // namespace sixfold::reading
