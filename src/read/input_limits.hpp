// How much the readers accept. Every limit is far above real use, and is tested before the memory
// that it guards is taken.
#pragma once

#include <string>

#include "board/hexagonal.hpp"
#include "magic/model.hpp"

namespace sixfold::reading {

inline constexpr std::size_t kMebibyte = std::size_t{1} << 20;

inline constexpr std::size_t kMaxLineBytes = kMebibyte;
// For a line that lists numbers: the largest grid fits on one.
inline constexpr std::size_t kMaxListBytes = 64 * kMebibyte;
inline constexpr std::size_t kMaxPuzzleBytes = 128 * kMebibyte;

inline constexpr std::size_t kMaxWordBytes = 1000;
inline constexpr std::size_t kMaxLabelBytes = 200;  // and a tile's name
inline constexpr std::size_t kMaxNesting = 32;
inline constexpr std::size_t kMaxRows = 16384;  // of one puzzle or answer, headings included
inline constexpr std::size_t kMaxKeys = 4 * kMaxRows;
inline constexpr std::size_t kMaxCells = board::hexagon_size(magic::kMaxOrder);
inline constexpr std::size_t kMaxItems = kMaxCells + kMaxRows;

inline std::string past_limit(const std::string& fault, std::int64_t limit, const char* unit = "") {
  return fault + ": the limit is " + std::to_string(limit) + unit;
}

}  // namespace sixfold::reading
