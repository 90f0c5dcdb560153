// Strict reading of numbers, for files and flags alike.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace sixfold::text {

// Decimal digits after an optional `+`, `-` or Unicode minus. Nothing for any other text, or for a
// number that does not fit.
std::optional<std::int64_t> parse_integer(std::string_view text);

// A number such as `-0.5`, whatever the locale.
std::optional<double> parse_decimal(std::string_view text);

// Whether the text has the form of an integer, however large.
bool is_integer(std::string_view text);

// Whether the text is one or more ASCII digits.
bool is_digits(std::string_view text);

constexpr bool is_digit(char byte) { return byte >= '0' && byte <= '9'; }

}  // namespace sixfold::text
