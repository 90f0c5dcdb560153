// What single lines mean, in puzzles and answers alike: spelling, quotes, comments and separators.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "read/lines.hpp"

namespace sixfold::reading {

inline constexpr std::string_view kSeparators = " \t,;|";

constexpr bool is_ascii_letter(char byte) { return (byte | 0x20) >= 'a' && (byte | 0x20) <= 'z'; }
// Any character outside ASCII counts as a letter.
constexpr bool is_letter_byte(char byte) { return is_ascii_letter(byte) || (byte & 0x80) != 0; }

constexpr bool ends_word(char byte) {
  switch (byte) {
    case ' ':
    case '\t':
    case ',':
    case ';':
    case '|':
    case ':':
    case '"':
    case '(':
    case ')':
    case '[':
    case ']':
    case '{':
    case '}':
      return true;
    default:
      return false;
  }
}

std::string_view trimmed(std::string_view text, std::string_view unwanted = " \t");

// The text as it would be typed plainly: composed, without invisible marks, and with ASCII in place
// of special spaces, dashes, quotes, ellipses and full-width forms.
std::string plainly_typed(std::string_view text);

// The size of the quotation that starts the text, both quotes included; 0 if there is none.
std::size_t quotation_size(std::string_view text);
// What a whole quotation says, less any spaces typed at its ends. Within double quotes `""`, `\"`,
// `\\` and `\uXXXX` are escapes.
std::string unquoted(std::string_view quotation);
// The quotation that says exactly this text.
std::string quotation_of(std::string_view text);

// `#rrggbb` or `#rgb`.
bool is_colour(std::string_view word);
// The text up to its comment. Colours are no comment where there are `least_colours` of them.
std::string_view without_comment(std::string_view text, int least_colours = 4);

// What a line says: typed plainly, without its comment, and without the quotes that a spreadsheet
// puts around a lone cell (unless the line continues a bracket).
std::string line_content(std::string_view text, bool in_brackets = false);

// Throws InputError if the content holds a control character.
void refuse_controls(const Line& line, std::string_view content);

// Each takes a line's content.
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
