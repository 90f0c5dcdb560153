#include "text/unicode_data.hpp"

#ifdef __EMSCRIPTEN__

#include <algorithm>
#include <cwchar>
#include <cwctype>

// In web/bridge/imports.js. Each fills `result` and returns its length.
extern "C" {
std::size_t sixfold_normalise(const char* text, std::size_t size, char* result);
std::size_t sixfold_segment(const char* text, std::size_t size, std::size_t* result);
}

namespace sixfold::text::unicode_data {

// Emscripten's C library knows all of Unicode, whatever the locale.
char32_t to_lower(char32_t code) { return std::towlower(code); }
char32_t to_upper(char32_t code) { return std::towupper(code); }
int width(char32_t code) { return std::max(0, wcwidth(static_cast<wchar_t>(code))); }

std::string normal_form_c(std::string_view text) {
  constexpr std::size_t kMostGrowth = 3;  // Unicode Standard Annex 15
  std::string result(text.size() * kMostGrowth, '\0');
  result.resize(sixfold_normalise(text.data(), text.size(), result.data()));
  return result;
}

std::vector<std::size_t> cluster_sizes(std::string_view text) {
  std::vector<std::size_t> sizes(text.size());
  sizes.resize(sixfold_segment(text.data(), text.size(), sizes.data()));
  return sizes;
}

}  // namespace sixfold::text::unicode_data

#else

#include <utf8proc.h>

#include <cstdlib>
#include <memory>
#include <new>

#include "text/unicode.hpp"

namespace sixfold::text::unicode_data {

char32_t to_lower(char32_t code) { return utf8proc_tolower(static_cast<utf8proc_int32_t>(code)); }
char32_t to_upper(char32_t code) { return utf8proc_toupper(static_cast<utf8proc_int32_t>(code)); }
int width(char32_t code) { return utf8proc_charwidth(static_cast<utf8proc_int32_t>(code)); }

std::string normal_form_c(std::string_view text) {
  utf8proc_uint8_t* result = nullptr;
  const auto size =
      utf8proc_map(reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text),
                   &result, static_cast<utf8proc_option_t>(UTF8PROC_STABLE | UTF8PROC_COMPOSE));
  const std::unique_ptr<utf8proc_uint8_t, void (*)(void*)> owner(result, std::free);
  if (size < 0) throw std::bad_alloc();
  return {result, result + size};
}

std::vector<std::size_t> cluster_sizes(std::string_view text) {
  std::vector<std::size_t> sizes;
  utf8proc_int32_t state = 0;
  utf8proc_int32_t last = 0;
  while (!text.empty()) {
    const std::size_t before = text.size();
    const auto code = static_cast<utf8proc_int32_t>(take_code_point(text));
    if (sizes.empty() || utf8proc_grapheme_break_stateful(last, code, &state)) sizes.push_back(0);
    sizes.back() += before - text.size();
    last = code;
  }
  return sizes;
}

}  // namespace sixfold::text::unicode_data

#endif
