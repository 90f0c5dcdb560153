// How the labels of one tile puzzle look. Labels that meet have the same colour, except
// in a jigsaw, where that would give the answers away.
#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "draw/scene/scene.hpp"
#include "sixfold/puzzle.hpp"
#include "tiles/labels.hpp"

namespace sixfold::draw {

struct LabelStyle {
  Colour fill;
  Colour ink;
  Half half = Half::whole;  // of its motif, or else of an arrow
  bool underlined = false;  // because it could be misread upside down
  bool blank = false;
  std::shared_ptr<const Item> motif = {};  // drawn in place of its text
};

struct LabelStyles {
  // The puzzle must be well formed. Throws InputError for a bad picture.
  explicit LabelStyles(const TilePuzzle& puzzle);

  // A label that the puzzle does not have is white.
  LabelStyle of(std::string_view label) const;

  tiles::Labels labels;
  // What the user should hear of: pictures and formulas that are not drawn as they were meant.
  std::vector<std::string> warnings;
  // Whether it has about as many pairs as inner edges, as questions and answers do.
  bool is_jigsaw;
  bool tiles_turn;
  bool has_halves = false;
  // Whether every label is a character or two, and so needs no turning to fit.
  bool all_short;

 private:
  void add_picture(const LabelPicture& picture, const TilePuzzle& puzzle);

  std::vector<LabelStyle> styles_;
};

}  // namespace sixfold::draw
