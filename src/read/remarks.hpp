// All that is passed over in one puzzle: comments, titles and remarks. It must be unable to change
// the puzzle, so where it says what a setting should have said, the puzzle is refused.
#pragma once

#include "board/shape.hpp"
#include "read/settings.hpp"

namespace sixfold::reading {

// Every function throws InputError.
class Remarks {
 public:
  void add(const Line& remark);
  // The same, with a note that says what it was taken for.
  void pass_over(const Line& remark, std::string_view what);
  void note(std::int64_t line, std::string text) { notes.push_back({line, std::move(text)}); }

  // How many may be tiles: all but comments, unless those start as `#1` does.
  std::size_t possible_tiles() const;

  void check_tiles(const board::TileShape& shape, const Settings& settings, bool has_unreadable);
  void check_figure(const MagicPuzzle& puzzle, const Settings& settings);

  std::vector<Note> notes;

 private:
  // A comment or a title gets only a note.
  void question(const KeptLine& remark, const std::string& doubt, const Settings& settings);

  std::vector<KeptLine> remarks_;
  std::size_t bytes_ = 0;
};

}  // namespace sixfold::reading
