#include "text/words.hpp"

#include <fmt/core.h>

#include "text/unicode.hpp"

namespace sixfold::text {

std::string letters(std::int64_t index) {
  constexpr int kAlphabet = 26;
  std::string name;
  for (; index >= 0; index = index / kAlphabet - 1) {
    name.insert(name.begin(), static_cast<char>('A' + index % kAlphabet));
  }
  return name;
}

std::string counted(std::uint64_t count, std::string_view one, std::string_view many) {
  std::string phrase = grouped(std::to_string(count)) + ' ';
  if (count == 1) return phrase.append(one);
  return many.empty() ? phrase.append(one) + 's' : phrase.append(many);
}

std::string joined(std::span<const std::string> items, std::string_view separator) {
  std::string all;
  for (std::size_t index = 0; index < items.size(); ++index) {
    if (index > 0) all += separator;
    all += items[index];
  }
  return all;
}

std::string listed(std::span<const std::string> items, std::string_view last) {
  if (items.size() < 2) return joined(items, "");
  return (joined(items.first(items.size() - 1), ", ") + ' ').append(last) + ' ' + items.back();
}

std::string grouped(std::string_view digits) {
  std::string spaced;
  for (std::size_t index = 0; index < digits.size(); ++index) {
    const bool starts_group = index > 0 && (digits.size() - index) % 3 == 0;
    if (starts_group && digits[index - 1] != '-') spaced += ',';
    spaced += digits[index];
  }
  return spaced;
}

std::string scientific(double figure, int decimals, std::int64_t shift) {
  std::string plain = fmt::format("{:.{}e}", figure, decimals);
  const std::size_t mark = plain.find('e');
  if (mark == std::string::npos) return plain;
  return fmt::format("{}e{}", plain.substr(0, mark), std::stoi(plain.substr(mark + 1)) + shift);
}

std::string rounded(double figure) {
  return figure < 1000 ? fmt::format("{:.0f}", figure) : scientific(figure);
}

std::vector<std::string> unbreakable_pieces(std::string_view text) {
  constexpr char32_t kFirstKana = 0x3000;
  constexpr char32_t kFirstHangul = 0xac00;
  std::vector<std::string> pieces;
  bool may_break = true;
  for (std::string_view character : characters(text)) {
    if (may_break) pieces.emplace_back();
    pieces.back() += character;
    const char32_t base = take_code_point(character);
    may_break = base == ' ' || (base >= kFirstKana && base < kFirstHangul);
  }
  return pieces;
}

std::vector<std::string> wrapped(std::span<const std::string> pieces, double room,
                                 const std::function<double(std::string_view)>& width) {
  std::vector<std::string> lines;
  double used = 0;
  for (const std::string_view piece : pieces) {
    if (lines.empty() ||
        used + width(piece.substr(0, piece.size() - piece.ends_with(' '))) > room) {
      lines.emplace_back();
      used = 0;
    }
    lines.back() += piece;
    used += width(piece);
  }
  for (std::string& line : lines) line.resize(line.find_last_not_of(' ') + 1);
  return lines;
}

std::string paragraph(std::span<const std::string> pieces, std::string_view lead) {
  constexpr double kColumns = 80;
  const auto lines = wrapped(pieces, kColumns - lead.size(), display_width);
  return std::string(lead) + joined(lines, '\n' + std::string(lead.size(), ' ')) + '\n';
}

std::string paragraph(std::string_view text, std::string_view lead) {
  return paragraph(unbreakable_pieces(printable(text)), lead);
}

}  // namespace sixfold::text
