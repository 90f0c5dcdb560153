// The little that sixfold needs to know about Unicode. All text is UTF-8, and no result depends on
// the locale.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace sixfold::text {

// Stands for a byte that is not part of well-formed UTF-8.
inline constexpr char32_t kBrokenByte = 0x110000;

// Removes the first code point from text that is not empty, and returns it.
char32_t take_code_point(std::string_view& text);
void append_code_point(std::string& text, char32_t code);

bool is_ascii(std::string_view text);
bool is_utf8(std::string_view text);

// In lower and in upper case, character by character.
std::string lower_case(std::string_view text);
std::string upper_case(std::string_view text);

// With accents joined to their letters (Normalization Form C), so that text which looks the same
// compares the same. For words: a long run of accents takes quadratic time.
std::string composed(std::string_view text);

// A key that is equal for spellings which differ only in letter case or composition.
std::string folded(std::string_view text);

// The characters as a reader counts them: accents and emoji modifiers stay with their base.
std::vector<std::string_view> characters(std::string_view text);

// The columns that the text takes on a terminal.
int display_width(std::string_view text);

// Whether the code point acts on a terminal or on the text around it: C0, C1, line separators, and
// the overrides of writing direction. The noncharacters that XML forbids count too.
bool is_control(char32_t code);

// With `?` for each control character and broken byte, so that it is safe on a terminal.
std::string printable(std::string_view text);

}  // namespace sixfold::text
