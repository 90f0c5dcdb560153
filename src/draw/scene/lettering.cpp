#include "draw/scene/lettering.hpp"

#include <array>

#include "text/unicode.hpp"
#include "text/words.hpp"

namespace sixfold::draw {
namespace {

// In hundredths, from the space on. Formulas are put together by these.
constexpr std::array<std::uint8_t, 95> kAsciiWidths{
    32, 40, 46, 84, 64, 95, 78, 28, 39,  39, 50, 84, 32, 36, 32, 34, 64, 64, 64, 64, 64, 64, 64, 64,
    64, 64, 34, 34, 84, 84, 84, 53, 100, 68, 69, 70, 77, 63, 58, 78, 75, 30, 30, 66, 56, 86, 75, 79,
    60, 79, 70, 64, 61, 73, 68, 99, 69,  61, 69, 39, 34, 39, 84, 50, 50, 61, 64, 55, 64, 62, 35, 64,
    63, 28, 28, 58, 28, 97, 63, 61, 64,  64, 41, 52, 39, 63, 59, 82, 59, 59, 53, 64, 34, 64, 84};

double character_ems(std::string_view character) {
  constexpr char32_t kFirstIndic = 0x900;
  constexpr char32_t kFirstEmoji = 0x1f000;
  const int columns = text::display_width(character);
  const char32_t base = text::take_code_point(character);
  if (base >= ' ' && base <= '~') return kAsciiWidths[base - ' '] / 100.0;
  if (std::u32string_view(U"×÷±−≤≥≠≈≡→←").find(base) != std::u32string_view::npos) return 0.84;
  if (std::u32string_view(U"·°²³′").find(base) != std::u32string_view::npos) return 0.45;
  if (base >= kFirstEmoji) return 1.25;
  if (columns != 1) return columns * 0.52;
  return base < kFirstIndic ? 0.68 : 0.85;
}

}  // namespace

double width_in_ems(std::string_view words, bool bold) {
  double ems = 0;
  for (const std::string_view character : text::characters(words)) ems += character_ems(character);
  return bold ? ems * 1.13 : ems;
}

std::vector<std::string> wrapped(std::string_view words, double ems) {
  return text::wrapped(text::unbreakable_pieces(words), ems,
                       [](std::string_view piece) { return width_in_ems(piece); });
}

bool runs_leftwards(std::string_view words) {
  constexpr char32_t kFirstHebrew = 0x590;
  constexpr char32_t kLastArabic = 0x8ff;
  while (!words.empty()) {
    const char32_t code = text::take_code_point(words);
    if (code >= kFirstHebrew && code <= kLastArabic) return true;
    if ((code | 0x20) >= 'a' && (code | 0x20) <= 'z') return false;
  }
  return false;
}

std::optional<std::string> upside_down(std::string_view word) {
  constexpr std::string_view kUpright = "01689bqdpnuMWosxzlHINOSXZ<>";
  constexpr std::string_view kInverted = "01986qbpdunWMosxzlHINOSXZ><";
  std::string turned(word.rbegin(), word.rend());
  for (char& letter : turned) {
    const std::size_t index = kUpright.find(letter);
    if (index == std::string_view::npos) return std::nullopt;
    letter = kInverted[index];
  }
  return turned;
}

bool is_turnable_number(std::string_view word) {
  if (word.find_first_not_of("0689") != std::string_view::npos) return false;
  const std::string turned = *upside_down(word);
  return turned != word && turned.front() != '0';
}

}  // namespace sixfold::draw
