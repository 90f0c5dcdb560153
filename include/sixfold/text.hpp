// Puzzles and answers as text, in the forms that docs/formats.md describes.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "sixfold/puzzle.hpp"

namespace sixfold {

/// Every puzzle in the bytes of a puzzle file. Throws InputError at the first fault. `notes`, if
/// given, receives a sentence for each line that was passed over as a title or a heading.
std::vector<Puzzle> read_puzzles(std::string_view bytes, std::vector<std::string>* notes = nullptr);

/// A peg table or a grid, whole or partial, for this puzzle. Throws InputError if it is neither.
Answer read_answer(const Puzzle& puzzle, std::string_view bytes);

/// A tidy puzzle file that reads back as this puzzle.
std::string to_text(const Puzzle& puzzle);

/// A solution as people read it: a picture and a peg table, or a honeycomb. `read_answer` reads it.
std::string to_text(const Puzzle& puzzle, const Solution& solution);

/// A label or a name as a file spells it, in quotes if it needs them.
std::string to_word(std::string_view label);

/// A, B, ... Z, AA, ..., from 0: the name of a tile that was given none, or of a built-in cell.
std::string default_name(std::uint32_t index);

/// A built-in puzzle.
struct Preset {
  std::string name;
  std::string credit;
  Puzzle puzzle;
};

/// The built-in puzzles, by name.
const std::vector<Preset>& presets();

/// The built-in puzzle of this name. Throws InputError, with the names, if there is none.
const Puzzle& preset(std::string_view name);

/// The same as a puzzle file.
std::string_view preset_text(std::string_view name);

}  // namespace sixfold
