#include "read/syntax.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "text/unicode.hpp"

namespace sixfold::reading {
Content::Content(std::string_view line, bool in_brackets, int least_colours)
    : text(plainly_typed(line)) {
  const std::string_view cell = trimmed(text, kSeparators);
  if (!in_brackets && cell.starts_with('"') && quotation_size(cell) == cell.size()) {
    text = plainly_typed(unquoted(cell));
  }
  const auto setting = as_setting(text);
  comment = text.substr(comment_start(
      text, setting && is_among(setting->name, "border back frame pair") ? 1 : least_colours));
  text.resize(text.size() - comment.size());
}

void refuse_controls(const Line& line, std::string_view content) {
  while (!content.empty()) {
    const char32_t code = text::take_code_point(content);
    if (code == '\t' || !text::is_control(code)) continue;
    refuse(line, fmt::format("expected plain text, but found the control character U+{:04X}{}",
                             static_cast<unsigned>(code),
                             code == 0 ? "; if the file is UTF-16 without a mark, set the "
                                         "`encoding` to UTF-16LE or UTF-16BE"
                                       : ""));
  }
}

bool is_blank(std::string_view content) { return trimmed(content, kSeparators).empty(); }

bool is_asterisks(std::string_view content) {
  content = trimmed(content, kSeparators);
  if (!content.starts_with('*')) return false;
  content.remove_prefix(std::min(content.find_first_not_of('*'), content.size()));
  content = trimmed(content, kSeparators);
  // A remark may follow, but `* (1,2,3,4,5,6)` is an item of a list.
  return content.empty() ||
         (content.starts_with('(') && content.ends_with(')') && has_letter(content) &&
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
  if ((!rest.starts_with(':') && !rest.starts_with('=')) || rest.starts_with("::"))
    return std::nullopt;
  if (text::characters(name.substr(0, 100)).size() < kLeastLetters) return std::nullopt;
  return SettingLine{text::lower_case(name), trimmed(rest.substr(1), " \t,;"), rest.front() == ':'};
}

}  // namespace sixfold::reading
