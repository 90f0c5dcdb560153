// The labels that a new tile set may use, checked and numbered.
#pragma once

#include <string>
#include <vector>

#include "board/shape.hpp"
#include "sixfold/design.hpp"

namespace sixfold::generating {

inline constexpr int kMostLabels = 10'000;

// "1", "2" and so on.
std::vector<std::string> numbered_labels(int count);

// A symbol is a whole label, or one half of a picture.
struct Palette {
  // Throws InputError for labels that could not make the tiles that are asked for.
  explicit Palette(const TileRequest& request);

  int size() const { return static_cast<int>(spellings.size()); }

  const board::TileShape& shape;
  std::vector<std::string> spellings;
  std::vector<int> mates;
  // Under `each_once`, no tile has two symbols of one group. The halves of a picture share a group
  // if there are enough pictures to go round.
  std::vector<int> groups;
  int pictures = 0;  // the labels as the request counts them
  Match match = Match::same;
};

}  // namespace sixfold::generating
