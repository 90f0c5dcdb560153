// Reads one answer that is written for people: a peg table, `place` lines, or a grid.
#pragma once

#include <optional>
#include <string_view>

#include "read/tokens.hpp"
#include "sixfold/puzzle.hpp"

namespace sixfold::reading {

class AnswerBlock {
 public:
  explicit AnswerBlock(const Puzzle& puzzle) : puzzle_(puzzle) {}

  // Takes each line that is not blank, with its content. A fault is kept for `finish`, because a
  // later heading may show that the line was part of a picture.
  void add(const Line& line, std::string_view content);

  // Throws InputError if the lines were no answer.
  Answer finish();

 private:
  bool add_verdict(std::string_view content);
  bool add_setting(std::string_view content);
  void add_table_line(const Line& line, std::string_view content, const TilePuzzle& puzzle);
  void add_move(std::string_view content, const TilePuzzle& puzzle);

  const Puzzle& puzzle_;
  Answer answer_;
  Tokens grid_;
  std::optional<InputError> fault_;
  std::optional<InputError> stray_text_;  // a title, if an answer follows it
  bool has_verdict_ = false;
  bool has_heading_ = false;
  bool has_rows_ = false;
  bool has_places_ = false;
  std::optional<InputError> copied_tile_;  // the puzzle's own, if there are `place` lines
};

}  // namespace sixfold::reading
