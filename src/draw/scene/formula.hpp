// Text with formulas in it, written between dollar signs as in LaTeX. Lengths are in ems.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "draw/scene/group.hpp"

namespace sixfold::draw {

// Something that is set. It starts at the origin, which is half way up a capital.
struct Typeset {
  Group drawing;
  double width = 0;
  double above = 0;
  double below = 0;
};

// What no line may break within: plain text with any space after it, or a part of a formula.
struct Word {
  std::string text;
  std::optional<Typeset> formula;
  double width = 0;
  double gap = 0;  // to the next, unless the line ends here
  bool joins_next = false;
};

struct Wording {
  std::vector<Word> words;
  std::string unknown_command;  // the first, which is shown as it was typed
};

// Dollar signs that are likelier to be money stay as they are.
Wording wording_of(std::string_view text, Colour colour);

// The words side by side. Plain ones are one text for as far as they run, so that it is shaped
// whole.
Typeset set_line(std::span<const Word> words, Colour colour, bool leftwards);

}  // namespace sixfold::draw
