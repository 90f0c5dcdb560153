#include "text/numbers.hpp"

#include <algorithm>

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
  if (text.empty()) return std::nullopt;
  const std::uint64_t most = std::uint64_t{INT64_MAX} + (minus ? 1 : 0);
  std::uint64_t size = 0;
  for (const char byte : text) {
    if (!is_digit(byte) || size > std::uint64_t{INT64_MAX} / 10) return std::nullopt;
    size = size * 10 + (byte - '0');
  }
  if (size > most) return std::nullopt;
  return static_cast<std::int64_t>(minus ? 0 - size : size);
}

bool is_integer(std::string_view text) {
  take_minus(text);
  return is_digits(text);
}

bool is_digits(std::string_view text) {
  return !text.empty() && std::all_of(text.begin(), text.end(), is_digit);
}

}  // namespace sixfold::text
