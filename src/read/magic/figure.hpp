// Reads the settings that describe a magic figure: `figure`, `line`, `cell` and `given`.
#pragma once

#include <string_view>
#include <utility>

namespace sixfold::reading {

// The order of the cells of the user's own figure, unless `cell:` lists them all: A, B, ... Z, AA.
inline bool is_earlier_name(std::string_view left, std::string_view right) {
  return std::pair(left.size(), left) < std::pair(right.size(), right);
}

}  // namespace sixfold::reading
