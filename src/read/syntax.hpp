// What whole lines are, in puzzles and answers alike: comments, rulings, ends and settings.
#pragma once

#include "read/lines.hpp"

namespace sixfold::reading {

inline int least_colours(std::optional<Shape> shape) { return shape == Shape::triangle ? 3 : 4; }

// A line typed plainly, and without the quotes that a spreadsheet puts around a lone cell (unless
// the line continues a bracket).
struct Content {
  explicit Content(std::string_view line, bool in_brackets = false, int least_colours = 4);
  std::string text;
  std::string comment;
};

// Throws InputError if the content holds a control character.
void refuse_controls(const Line& line, std::string_view content);

// Each takes the text of a line's content.
bool is_blank(std::string_view content);
bool is_asterisks(std::string_view content);
// A line drawn under a heading, such as `---  ---` or `|:---|:---|`, or the fence of a code block.
bool is_ruling(std::string_view content);

struct SettingLine {
  std::string name;  // in lower case
  std::string_view value;
  bool has_colon = true;  // or else an equals sign
};

// A word of three or more letters, then a colon or an equals sign.
std::optional<SettingLine> as_setting(std::string_view content);

}  // namespace sixfold::reading
