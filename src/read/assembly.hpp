// Puts a puzzle together from its settings and the rows of its body.
#pragma once

#include <optional>
#include <vector>

#include "read/settings.hpp"
#include "read/tokens.hpp"

namespace sixfold::reading {

// The text of one puzzle, cut up but not yet understood.
struct Draft {
  Settings settings;
  Tokens body;
  Line first;                   // its first line that says anything
  Line last;                    // and its last, which is the asterisk if it has one
  bool is_contest_set = false;  // so a letter among its digits is a slip
};

// Each throws InputError at the line at fault, and adds a note for each row that it passes over.
TilePuzzle assemble_tiles(const Draft& draft, std::vector<Note>& notes);
MagicPuzzle assemble_magic(const Draft& draft, std::vector<Note>& notes);

}  // namespace sixfold::reading
