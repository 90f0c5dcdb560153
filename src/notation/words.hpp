// The words of a puzzle file, as its reader and its writer both know them: separators, spelling,
// quotes and comments.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace sixfold::notation {

inline constexpr std::string_view kSeparators = " \t,;|";

constexpr bool is_ascii_letter(char byte) { return (byte | 0x20) >= 'a' && (byte | 0x20) <= 'z'; }
// Any character outside ASCII counts as a letter.
constexpr bool is_letter_byte(char byte) { return is_ascii_letter(byte) || (byte & 0x80) != 0; }
bool has_letter(std::string_view text);

bool ends_word(char byte);
std::size_t word_size(std::string_view text);
inline std::string last_word(const std::string& text) { return text.substr(text.rfind(' ') + 1); }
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
// The same where a backslash is text, as in a formula.
std::string without_csv_quotes(std::string_view cell);

// Spreadsheets and scripts write 17 as `17.0`. `17.000` may be seventeen thousand, so it stays.
std::string_view without_zero_decimals(std::string_view word);
// In a jigsaw, `_` is an edge with nothing on it. With a number after it, it meets no other.
inline constexpr std::string_view kBlankEdge = "_";
bool is_blank_edge(std::string_view label);

// `#rrggbb` or `#rgb`.
bool is_colour(std::string_view word);
// `#N/A`, `#REF!` and the like.
bool is_spreadsheet_error(std::string_view word);
// Where the comment starts, or the text's size. Colours are none where there are enough of them.
std::size_t comment_start(std::string_view text, int least_colours = 4);

// The start of the text, short and safe enough to show in a message.
std::string excerpt(std::string_view text);

// The same between backticks.
std::string cited(std::string_view text);

}  // namespace sixfold::notation
