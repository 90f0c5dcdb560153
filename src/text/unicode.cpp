#include "text/unicode.hpp"

namespace sixfold::text {
namespace {

std::string with_range_moved(std::string_view text, char first, char last, int distance) {
  std::string moved(text);
  for (char& byte : moved) {
    if (byte >= first && byte <= last) byte = static_cast<char>(byte + distance);
  }
  return moved;
}

}  // namespace

std::string lower_case(std::string_view text) { return with_range_moved(text, 'A', 'Z', 32); }
std::string upper_case(std::string_view text) { return with_range_moved(text, 'a', 'z', -32); }

int display_width(std::string_view text) {
  int width = 0;
  for (const char byte : text) width += (byte & 0xc0) != 0x80 ? 1 : 0;
  return width;
}

std::string printable(std::string_view text) {
  std::string safe(text);
  for (char& byte : safe) {
    if (static_cast<unsigned char>(byte) < ' ' || byte == 0x7f) byte = '?';
  }
  return safe;
}

}  // namespace sixfold::text
