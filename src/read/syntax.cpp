#include "read/syntax.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>

#include "text/unicode.hpp"

namespace sixfold::reading {
namespace {

constexpr char32_t kControlZ = 0x1a;

// What stands for the code point in plain typing; nothing if it stands for itself.
std::optional<std::string_view> plain_form(char32_t code) {
  const auto among = [&](std::u32string_view codes) {
    return codes.find(code) != std::u32string_view::npos;
  };
  if (code == '\f' || code == '\v' || code == kControlZ) return " ";
  if (code < 0xa0) return std::nullopt;
  if (among(U"\u00a0\u1680\u202f\u205f\u3000") || (code >= 0x2000 && code <= 0x200a)) return " ";
  if (among(U"\u00ad\u061c\u200b\u200e\u200f\u2060\ufeff")) return "";
  if ((code >= 0x202a && code <= 0x202e) || (code >= 0x2066 && code <= 0x2069)) return "";
  if (among(U"\u2010\u2011\u2012\u2013\u2014\u2212\ufe63")) return "-";
  if (among(U"\u2018\u2019\u201a")) return "'";
  if (among(U"\u201c\u201d\u201e")) return "\"";
  if (among(U"\u060c\u3001")) return ",";
  if (among(U"\u061b\u037e")) return ";";
  if (code == 0x2502) return "|";
  if (code == 0x2026) return "...";
  return std::nullopt;
}

std::optional<char32_t> take_escaped_unit(std::string_view& text) {
  constexpr std::size_t kSize = 6;
  if (!text.starts_with("\\u") || text.size() < kSize) return std::nullopt;
  unsigned unit = 0;
  const char* const end = text.data() + kSize;
  if (std::from_chars(&text[2], end, unit, 16).ptr != end) return std::nullopt;
  text.remove_prefix(kSize);
  return unit;
}

std::optional<char32_t> take_escaped_code(std::string_view& text) {
  const auto first = take_escaped_unit(text);
  if (!first || *first >> 10 != 0x36) return first;
  const char32_t second = take_escaped_unit(text).value_or(0);
  return second >> 10 == 0x37 ? 0x10000 + ((*first & 0x3ff) << 10 | (second & 0x3ff)) : *first;
}

std::size_t word_size(std::string_view text) {
  return std::find_if(text.begin(), text.end(), ends_word) - text.begin();
}

}  // namespace

std::string_view trimmed(std::string_view text, std::string_view unwanted) {
  const std::size_t first = text.find_first_not_of(unwanted);
  if (first == std::string_view::npos) return text.substr(text.size());
  return text.substr(first, text.find_last_not_of(unwanted) + 1 - first);
}

std::string plainly_typed(std::string_view text) {
  const auto is_plain = [](char byte) { return (byte >= ' ' && byte <= '~') || byte == '\t'; };
  if (std::all_of(text.begin(), text.end(), is_plain)) return std::string(text);
  constexpr char32_t kFullWidthShift = 0xff01 - '!';
  std::string plain;
  while (!text.empty()) {
    const char32_t code = text::take_code_point(text);
    if (const auto form = plain_form(code)) {
      plain += *form;
    } else {
      const bool full_width = code >= '!' + kFullWidthShift && code <= '~' + kFullWidthShift;
      text::append_code_point(plain, full_width ? code - kFullWidthShift : code);
    }
  }
  return text::composed(plain);
}

std::size_t quotation_size(std::string_view text) {
  if (!text.starts_with('"') && !text.starts_with('\'')) return 0;
  // Looking no further keeps a long line of stray quotes from taking quadratic time.
  constexpr std::size_t kLongest = 8000;
  const char quote = text.front();
  for (std::size_t at = 1; at < std::min(text.size(), kLongest); ++at) {
    const char next = at + 1 < text.size() ? text[at + 1] : ' ';
    const bool escapes =
        (text[at] == '\\' && (next == '\\' || next == '"')) || (text[at] == '"' && next == '"');
    if (quote == '"' && escapes) {
      ++at;
    } else if (text[at] == quote) {
      // An apostrophe that goes on into a word closes nothing.
      return quote == '"' || ends_word(next) ? at + 1 : 0;
    }
  }
  return 0;
}

std::string unquoted(std::string_view quotation) {
  std::string_view rest = trimmed(quotation.substr(1, quotation.size() - 2));
  if (quotation.front() != '"') return std::string(rest);
  std::string said;
  while (!rest.empty()) {
    if (const auto code = take_escaped_code(rest)) {
      text::append_code_point(said, *code);
      continue;
    }
    if (rest.starts_with("\"\"") || rest.starts_with("\\\"") || rest.starts_with("\\\\")) {
      rest.remove_prefix(1);
    }
    said += rest.front();
    rest.remove_prefix(1);
  }
  return text::composed(said);
}

std::string quotation_of(std::string_view text) {
  std::string quotation = "\"";
  while (!text.empty()) {
    const char32_t code = text::take_code_point(text);
    std::string character;
    text::append_code_point(character, code);
    // A mark straight after an escape could join the escape's last digit.
    const bool changes = text::is_control(code) || plainly_typed(character) != character ||
                         (code <= 0xffff && text::display_width(character) == 0 &&
                          text::is_ascii(quotation.substr(quotation.size() - 1)));
    const bool is_padding = code == ' ' && (quotation.size() == 1 || text.empty());
    if (is_padding || (changes && code <= 0xffff)) {
      quotation += fmt::format("\\u{:04x}", static_cast<unsigned>(code));
    } else {
      quotation += (code == '"' || code == '\\' ? "\\" : "") + character;
    }
  }
  return quotation + '"';
}

bool is_colour(std::string_view word) {
  return (word.size() == 4 || word.size() == 7) && word.front() == '#' &&
         word.find_first_not_of("0123456789abcdefABCDEF", 1) == std::string_view::npos;
}

std::string_view without_comment(std::string_view text, int least_colours) {
  if (text.find('#') == std::string_view::npos) return text;
  std::size_t first_hash = text.size();
  int colours = 0;
  std::size_t at = 0;
  while (at < text.size()) {
    if (const std::size_t size = quotation_size(text.substr(at))) {
      at += size;
      continue;
    }
    const std::string_view word = text.substr(at, word_size(text.substr(at)));
    if (const std::size_t hash = word.find('#'); hash != std::string_view::npos) {
      first_hash = std::min(first_hash, at + hash);
      if (!is_colour(word))
        return text.substr(0, colours >= least_colours ? at + hash : first_hash);
      ++colours;
    }
    at += std::max<std::size_t>(word.size(), 1);
  }
  return colours >= least_colours ? text : text.substr(0, first_hash);
}

std::string line_content(std::string_view text, bool in_brackets) {
  std::string content = plainly_typed(text);
  const std::string_view cell = trimmed(content, kSeparators);
  if (!in_brackets && cell.starts_with('"') && quotation_size(cell) == cell.size()) {
    content = plainly_typed(unquoted(cell));
  }
  const bool has_hash = content.find('#') != std::string::npos;
  const auto setting = has_hash ? as_setting(content) : std::nullopt;
  content.resize((setting && setting->name == "border" ? without_comment(content, 1)
                                                       : without_comment(content))
                     .size());
  return content;
}

void refuse_controls(const Line& line, std::string_view content) {
  while (!content.empty()) {
    if (content.front() >= ' ' && content.front() <= '~') {
      content.remove_prefix(1);
      continue;
    }
    const char32_t code = text::take_code_point(content);
    if (code == '\t' || !text::is_control(code)) continue;
    refuse(line, fmt::format("expected plain text, but found the control character U+{:04X}",
                             static_cast<unsigned>(code)));
  }
}

bool is_blank(std::string_view content) { return trimmed(content, kSeparators).empty(); }

bool is_asterisks(std::string_view content) {
  content = trimmed(content, kSeparators);
  if (!content.starts_with('*')) return false;
  content.remove_prefix(std::min(content.find_first_not_of('*'), content.size()));
  content = trimmed(content, kSeparators);
  // A remark may follow, but `* (1,2,3,4,5,6)` is an item of a list.
  return content.empty() || (content.starts_with('(') && content.ends_with(')') &&
                             std::any_of(content.begin(), content.end(), is_letter_byte) &&
                             std::count(content.begin(), content.end(), ',') < 5);
}

bool is_ruling(std::string_view content) {
  content = trimmed(content, kSeparators);
  if (content.starts_with("```"))
    return content.find_first_of(kSeparators) == std::string_view::npos;
  // `---+++` is a tile.
  const std::string_view drawn = content.size() > 6 ? " \t,;|:-=+" : " \t,;|:-=";
  return content.find_first_not_of(drawn) == std::string_view::npos &&
         (content.find("---") != std::string_view::npos ||
          content.find("===") != std::string_view::npos);
}

std::optional<SettingLine> as_setting(std::string_view content) {
  constexpr int kLeastLetters = 3;
  content = trimmed(content, " \t,;");
  if (content.empty() || !is_letter_byte(content.front())) return std::nullopt;
  const auto* const end = std::find_if_not(content.begin(), content.end(), [](char byte) {
    return is_letter_byte(byte) || byte == '-' || byte == '_';
  });
  const std::string_view name = content.substr(0, end - content.begin());
  const std::string_view rest = trimmed(content.substr(name.size()));
  if (!rest.starts_with(':') && !rest.starts_with('=')) return std::nullopt;
  if (text::characters(name.substr(0, 100)).size() < kLeastLetters) return std::nullopt;
  return SettingLine{text::lower_case(name), trimmed(rest.substr(1), " \t,;"), rest.front() == ':'};
}

}  // namespace sixfold::reading
