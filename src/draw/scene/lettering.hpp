// Measuring and breaking text without a font. The figures suit DejaVu Sans and Verdana, which are
// wide, so that text still fits where a viewer takes another font.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace sixfold::draw {

// The width as a multiple of the font size.
double width_in_ems(std::string_view words, bool bold = false);

// Broken at spaces, and between the characters of scripts that use none, into lines of at most
// `ems`. A longer word stays whole.
std::vector<std::string> wrapped(std::string_view words, double ems);

// Whether its first letter is Hebrew, Arabic or of a script that runs as they do.
bool runs_leftwards(std::string_view words);

// What the word reads as when it is held upside down, if anything: 6 gives 9, and `up` gives `dn`.
std::optional<std::string> upside_down(std::string_view word);

// Whether this is a number like 6 or 98, which passes for another when it is turned.
bool is_turnable_number(std::string_view word);

}  // namespace sixfold::draw
