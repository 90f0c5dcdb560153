// The little that sixfold needs to know about Unicode. All text is UTF-8.
#pragma once

#include <string>
#include <string_view>

namespace sixfold::text {

// In lower and in upper case, character by character, the same on every platform.
std::string lower_case(std::string_view text);
std::string upper_case(std::string_view text);

// The columns that the text takes on a terminal.
int display_width(std::string_view text);

// With control characters and broken UTF-8 made visible, so that it is safe on a terminal.
std::string printable(std::string_view text);

}  // namespace sixfold::text
