#include "text/unicode.hpp"

#include <algorithm>
#include <boost/locale/utf.hpp>
#include <iterator>

#include "text/unicode_data.hpp"

namespace sixfold::text {
namespace {

using Utf8 = boost::locale::utf::utf_traits<char>;

constexpr bool within(char32_t code, char32_t first, char32_t last) {
  return code >= first && code <= last;
}

std::string with_case(std::string_view text, char32_t (*change)(char32_t)) {
  std::string changed;
  while (!text.empty()) {
    const char first = text.front();
    const char32_t code = take_code_point(text);
    if (code == kBrokenByte) {
      changed += first;
    } else {
      append_code_point(changed, change(code));
    }
  }
  return changed;
}

// A flag, and a symbol that is asked to look like an emoji, are wider than their first code point.
int character_width(std::string_view character) {
  const char32_t base = take_code_point(character);
  const bool is_flag = within(base, 0x1f1e6, 0x1f1ff) && !character.empty();
  return is_flag || character.starts_with("\ufe0f") ? 2 : unicode_data::width(base);
}

}  // namespace

char32_t take_code_point(std::string_view& text) {
  const char* next = text.data();
  const char32_t code = Utf8::decode(next, text.data() + text.size());
  text.remove_prefix(code < kBrokenByte ? next - text.data() : 1);
  return std::min(code, kBrokenByte);
}

void append_code_point(std::string& text, char32_t code) {
  constexpr char32_t kReplacement = 0xfffd;
  Utf8::encode(boost::locale::utf::is_valid_codepoint(code) ? code : kReplacement,
               std::back_inserter(text));
}

bool is_ascii(std::string_view text) {
  unsigned char bits = 0;
  for (const char byte : text) bits |= static_cast<unsigned char>(byte);
  return bits < 0x80;
}

bool is_utf8(std::string_view text) {
  while (!text.empty()) {
    if (take_code_point(text) == kBrokenByte) return false;
  }
  return true;
}

std::string lower_case(std::string_view text) {
  if (!is_ascii(text)) return with_case(text, unicode_data::to_lower);
  std::string lower(text);
  for (char& byte : lower) byte = within(byte, 'A', 'Z') ? static_cast<char>(byte | 0x20) : byte;
  return lower;
}

// People do not type the capital sharp s.
std::string upper_case(std::string_view text) {
  return with_case(
      text, [](char32_t code) { return code == U'\u00df' ? code : unicode_data::to_upper(code); });
}

std::string composed(std::string_view text) {
  return is_ascii(text) || !is_utf8(text) ? std::string(text) : unicode_data::normal_form_c(text);
}

std::string folded(std::string_view text) {
  if (is_ascii(text)) return lower_case(text);
  // Going through upper case unites the two sigmas, and the dotless i with its capital.
  std::string key = lower_case(upper_case(composed(text)));
  using Swap = std::pair<std::string_view, std::string_view>;
  for (const auto& [from, to] : {Swap{"\u00df", "ss"}, Swap{"\ufe0f", ""}}) {
    for (auto at = key.find(from); at != std::string::npos; at = key.find(from, at)) {
      key.replace(at, from.size(), to);
    }
  }
  return composed(key);
}

std::vector<std::string_view> characters(std::string_view text) {
  const bool are_bytes = is_ascii(text) || !is_utf8(text);
  std::vector<std::string_view> all;
  for (const std::size_t size :
       are_bytes ? std::vector<std::size_t>(text.size(), 1) : unicode_data::cluster_sizes(text)) {
    all.push_back(text.substr(0, size));
    text.remove_prefix(size);
  }
  return all;
}

int display_width(std::string_view text) {
  if (is_ascii(text)) return static_cast<int>(text.size());
  int width = 0;
  for (const std::string_view character : characters(text)) width += character_width(character);
  return width;
}

bool is_control(char32_t code) {
  return code < ' ' || within(code, 0x7f, 0x9f) || within(code, 0x2028, 0x202e) ||
         within(code, 0x2066, 0x2069) || within(code, 0xfffe, 0xffff);
}

std::string printable(std::string_view text) {
  std::string safe;
  while (!text.empty()) {
    const char32_t code = take_code_point(text);
    append_code_point(safe, code == kBrokenByte || is_control(code) ? U'?' : code);
  }
  return safe;
}

}  // namespace sixfold::text
