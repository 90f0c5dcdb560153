// Small pieces of wording that every message shares.
#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace sixfold::text {

// The name of a tile or a cell: A, B, ... Z, AA, AB, ...
std::string letters(std::int64_t index);

// "1 tile", "7 tiles". `many` is for plurals that do not just add an s.
std::string counted(std::uint64_t count, std::string_view one, std::string_view many = {});

std::string joined(std::span<const std::string> items, std::string_view separator);

// "A, B and C"
std::string listed(std::span<const std::string> items, std::string_view last = "and");

// "1296" becomes "1,296".
std::string grouped(std::string_view digits);

// "6.1e10". `shift` is added to the exponent, for figures past the range of a double.
std::string scientific(double figure, int decimals = 1, std::int64_t shift = 0);

// Whole below 1,000, and otherwise to two digits.
std::string rounded(double figure);

// The text in the pieces after which a line may end: words with their spaces, and the characters
// of scripts that use none.
std::vector<std::string> unbreakable_pieces(std::string_view text);

// Lines of whole pieces, each at most `room` wide unless it is a single piece.
std::vector<std::string> wrapped(std::span<const std::string> pieces, double room,
                                 const std::function<double(std::string_view)>& width);

// For a terminal. Lines after the first are indented as far as the lead reaches.
std::string paragraph(std::span<const std::string> pieces, std::string_view lead = {});
std::string paragraph(std::string_view text, std::string_view lead = {});

}  // namespace sixfold::text
