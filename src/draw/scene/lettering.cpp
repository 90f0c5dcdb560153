#include "draw/scene/lettering.hpp"

#include "text/unicode.hpp"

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

// The text in the pieces after which a line may end.
std::vector<std::string> unbreakable_pieces(std::string_view words) {
  constexpr char32_t kFirstKana = 0x3000;
  constexpr char32_t kFirstHangul = 0xac00;
  std::vector<std::string> pieces;
  bool may_break = true;
  for (std::string_view character : text::characters(words)) {
    if (may_break) pieces.emplace_back();
    pieces.back() += character;
    const char32_t base = text::take_code_point(character);
    may_break = base == ' ' || (base >= kFirstKana && base < kFirstHangul);
  }
  return pieces;
}

std::string_view without_last_spaces(std::string_view words) {
  return words.substr(0, words.find_last_not_of(' ') + 1);
}

}  // namespace

double width_in_ems(std::string_view words, bool bold) {
  double ems = 0;
  for (const std::string_view character : text::characters(words)) ems += character_ems(character);
  return bold ? ems * 1.13 : ems;
}

std::vector<std::string> wrapped(std::string_view words, double ems) {
  std::vector<std::string> lines;
  double used = 0;
  for (const std::string& word : unbreakable_pieces(words)) {
    if (lines.empty() || used + width_in_ems(without_last_spaces(word)) > ems) {
      lines.emplace_back();
      used = 0;
    }
    lines.back() += word;
    used += width_in_ems(word);
  }
  for (std::string& line : lines) line.resize(without_last_spaces(line).size());
  return lines;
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
