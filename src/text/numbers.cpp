#include "text/numbers.hpp"

#include <algorithm>
#include <charconv>
#include <sstream>

namespace sixfold::text {
namespace {

// Removes any sign, and returns whether it was a minus.
bool take_minus(std::string_view& text) {
  constexpr std::string_view kUnicodeMinus = "\u2212";
  if (text.starts_with(kUnicodeMinus)) {
    text.remove_prefix(kUnicodeMinus.size());
    return true;
  }
  const bool minus = text.starts_with('-');
  if (minus || text.starts_with('+')) text.remove_prefix(1);
  return minus;
}

}  // namespace

std::optional<std::int64_t> parse_integer(std::string_view text) {
  const bool minus = take_minus(text);
  std::uint64_t size = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), size);
  const bool fits = error == std::errc{} && size <= std::uint64_t{INT64_MAX} + (minus ? 1 : 0);
  if (!fits || end != text.data() + text.size()) return std::nullopt;
  return static_cast<std::int64_t>(minus ? 0 - size : size);
}

// Emscripten's from_chars takes no double.
std::optional<double> parse_decimal(std::string_view text) {
  std::istringstream stream{std::string(text)};
  stream.imbue(std::locale::classic());
  double number = 0;
  return stream >> number && stream.eof() ? std::optional(number) : std::nullopt;
}

bool is_integer(std::string_view text) {
  take_minus(text);
  return is_digits(text);
}

bool is_digits(std::string_view text) {
  return !text.empty() && std::all_of(text.begin(), text.end(), is_digit);
}

}  // namespace sixfold::text
