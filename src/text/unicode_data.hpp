// What only the Unicode database can tell. It comes from utf8proc, or in a page from the browser.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace sixfold::text::unicode_data {

char32_t to_lower(char32_t code);
char32_t to_upper(char32_t code);
// The columns that the code point takes on a terminal.
int width(char32_t code);

// Both take well-formed UTF-8.
std::string normal_form_c(std::string_view text);
// The bytes in each grapheme cluster.
std::vector<std::size_t> cluster_sizes(std::string_view text);

}  // namespace sixfold::text::unicode_data
