// How the labels of one tile puzzle look. Labels that meet have the same colour, except
// in pairs, where that would give the answers away.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "draw/scene/scene.hpp"
#include "sixfold/puzzle.hpp"
#include "tiles/labels.hpp"

namespace sixfold::draw {

// `x+` and `x-` are drawn as the two halves of an arrow; so are all other halves.
enum class Half { whole, head, tail };

struct LabelStyle {
  Colour fill;
  Colour ink;
  Half half = Half::whole;
  bool underlined = false;  // because it could be misread upside down
};

class LabelStyles {
 public:
  // The puzzle must be well formed, and outlive this.
  explicit LabelStyles(const TilePuzzle& puzzle);

  // A label that the puzzle does not have is white.
  LabelStyle of(std::string_view label) const;

  bool tiles_turn() const { return tiles_turn_; }
  bool has_halves() const { return has_halves_; }
  // Whether every label is a character or two, and so needs no turning to fit.
  bool all_short() const { return all_short_; }

 private:
  tiles::Labels labels_;
  std::vector<LabelStyle> styles_;
  bool tiles_turn_;
  bool has_halves_ = false;
  bool all_short_ = true;
};

}  // namespace sixfold::draw
