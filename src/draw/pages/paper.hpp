// Sheets of paper, upright, in millimetres.
#pragma once

#include <string_view>

namespace sixfold::draw {

struct Paper {
  std::string_view name;
  double width = 0;
  double height = 0;
};

inline constexpr Paper kA4{"A4", 210, 297};
inline constexpr Paper kLetter{"Letter", 215.9, 279.4};

}  // namespace sixfold::draw
