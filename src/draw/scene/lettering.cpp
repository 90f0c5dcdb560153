#include "draw/scene/lettering.hpp"

#include "text/unicode.hpp"
#include "text/words.hpp"

namespace sixfold::draw {
namespace {

double ascii_ems(char letter) {
  const auto among = [&](std::string_view set) {
    return set.find(letter) != std::string_view::npos;
  };
  if (among(" ijlIJ.,:;'|/\\")) return 0.32;
  if (among("frt()[]-!")) return 0.41;
  if (among("mMW@%")) return 0.99;
  if (among("w+=<>#&^~")) return 0.84;
  return letter >= 'A' && letter <= 'Z' ? 0.76 : 0.64;
}

double character_ems(std::string_view character) {
  constexpr char32_t kFirstIndic = 0x900;
  constexpr char32_t kFirstEmoji = 0x1f000;
  const int columns = text::display_width(character);
  const char32_t base = text::take_code_point(character);
  if (base < 0x80) return ascii_ems(static_cast<char>(base));
  if (base >= kFirstEmoji) return 1.25;
  if (columns != 1) return columns * 0.52;
  return base < kFirstIndic ? 0.74 : 0.92;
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
