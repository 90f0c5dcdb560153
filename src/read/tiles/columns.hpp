// What the names of columns and keys mean. No other place knows these words.
#pragma once

#include "read/table/table.hpp"

namespace sixfold::reading {

inline constexpr std::size_t kMostTitles = 32;  // above a heading

enum class Role { side, name, copies, remark, unknown };

// Never Role::side, which only the names together can tell.
Role role_of(std::string_view name);

// In eighths of a turn, clockwise from the top. The name has only letters, in lower case.
std::optional<int> compass_point(std::string key);

struct Columns {
  explicit Columns(std::vector<std::string> typed);
  bool has(Role role) const;

  std::vector<std::string> names;
  std::vector<Role> roles;
  std::vector<std::size_t> sides;  // the columns of the labels, by number or clockwise from the top
  bool by_compass = false;         // `N`, `NE`, ... or `top`, `upper right`, ...
  std::string stem;                // the `edge` of `Edge 1` or `Edge A`
};

// The line or the row, read as a heading.
Columns columns_in(std::string_view line);
Columns columns_in(const Row& row, const Table& table);

// The row's cells, up to the last that is not empty. A line is CSV, with its heading's delimiter.
std::vector<std::string> cells_under(const Row& heading, const Row& row, const Table& table);

}  // namespace sixfold::reading
