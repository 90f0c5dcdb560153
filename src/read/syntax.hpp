// What single lines mean, in puzzles and answers alike: spelling, quotes, comments and separators.
#pragma once

#include <vector>

#include "read/lines.hpp"

namespace sixfold::reading {

inline constexpr std::string_view kSeparators = " \t,;|";

constexpr bool is_ascii_letter(char byte) { return (byte | 0x20) >= 'a' && (byte | 0x20) <= 'z'; }
// Any character outside ASCII counts as a letter.
constexpr bool is_letter_byte(char byte) { return is_ascii_letter(byte) || (byte & 0x80) != 0; }
bool has_letter(std::string_view text);

bool ends_word(char byte);
std::size_t word_size(std::string_view text);
std::string_view trimmed(std::string_view text, std::string_view unwanted = " \t");
std::vector<std::string_view> parts_between(std::string_view text, std::string_view separators);
// Whether the word is one of those in the list, which spaces separate.
bool is_among(std::string_view word, std::string_view list);
// The brackets that the text opens outside quotes, less those that it closes.
std::int64_t bracket_balance(std::string_view text);

// The text as it would be typed plainly: without invisible marks, and with ASCII in place of
// special spaces, dashes, quotes, ellipses and full-width forms.
std::string plainly_typed(std::string_view text);

// The size of the quotation that starts the text, both quotes included; 0 if there is none.
std::size_t quotation_size(std::string_view text);
// What a whole quotation says, less any spaces typed at its ends. Within double quotes, `""` and
// JSON's escapes are understood. Any other text is only trimmed.
std::string unquoted(std::string_view text);

// Spreadsheets and scripts write 17 as `17.0`. `17.000` may be seventeen thousand, so it stays.
std::string_view without_zero_decimals(std::string_view word);
// `#rrggbb` or `#rgb`.
bool is_colour(std::string_view word);
// `#N/A`, `#REF!` and the like.
bool is_spreadsheet_error(std::string_view word);
// Where the comment starts, or the text's size. Colours are none where there are enough of them.
std::size_t comment_start(std::string_view text, int least_colours = 4);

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
