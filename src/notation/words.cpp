#include "notation/words.hpp"

#include <algorithm>
#include <boost/algorithm/string/replace.hpp>
#include <nlohmann/json.hpp>
#include <optional>
#include <sstream>

#include "text/unicode.hpp"

namespace sixfold::notation {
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

// In `Tile #,N,S,...` the sign is part of a heading.
bool names_column(std::string_view from_hash) {
  return from_hash.size() > 2 && is_among(from_hash.substr(1, 1), ", ;") &&
         !ends_word(from_hash[2]) &&
         std::count(from_hash.begin(), from_hash.end(), from_hash[1]) > 2;
}

}  // namespace

bool has_letter(std::string_view text) {
  return std::any_of(text.begin(), text.end(), is_letter_byte);
}

bool ends_word(char byte) {
  const bool is_common = (byte >= '0' && byte <= '9') || is_letter_byte(byte);
  return !is_common && std::string_view(" \t,;|:\"()[]{}").find(byte) != std::string_view::npos;
}

std::size_t word_size(std::string_view text) {
  return std::find_if(text.begin(), text.end(), ends_word) - text.begin();
}

std::string_view trimmed(std::string_view text, std::string_view unwanted) {
  const std::size_t first = text.find_first_not_of(unwanted);
  if (first == std::string_view::npos) return text.substr(text.size());
  return text.substr(first, text.find_last_not_of(unwanted) + 1 - first);
}

std::vector<std::string_view> parts_between(std::string_view text, std::string_view separators) {
  std::vector<std::string_view> parts;
  for (text = trimmed(text, separators); !text.empty();) {
    parts.push_back(text.substr(0, text.find_first_of(separators)));
    text = trimmed(text.substr(parts.back().size()), separators);
  }
  return parts;
}

bool is_among(std::string_view word, std::string_view list) {
  for (std::size_t at = 0, end = 0; at < list.size(); at = end + 1) {
    end = std::min(list.find(' ', at), list.size());
    if (list.substr(at, end - at) == word) return true;
  }
  return false;
}

std::int64_t bracket_balance(std::string_view text) {
  std::int64_t balance = 0;
  for (; !text.empty(); text.remove_prefix(std::max<std::size_t>(quotation_size(text), 1))) {
    if (text[0] == '(' || text[0] == '[' || text[0] == '{') ++balance;
    if (text[0] == ')' || text[0] == ']' || text[0] == '}') --balance;
  }
  return balance;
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
  return plain;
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

std::string unquoted(std::string_view text) {
  text = trimmed(text);
  if (text.empty() || quotation_size(text) != text.size()) return std::string(text);
  std::string inside(trimmed(text.substr(1, text.size() - 2)));
  if (text.front() != '"') return inside;
  if (inside.find('\\') != std::string::npos) {
    const auto said = nlohmann::json::parse(std::istringstream('"' + inside + '"'), nullptr, false);
    if (said.is_string()) return said.get<std::string>();
  }
  return boost::replace_all_copy(inside, "\"\"", "\"");
}

std::string without_csv_quotes(std::string_view cell) {
  if (cell.size() < 2 || !cell.starts_with('"') || !cell.ends_with('"')) return std::string(cell);
  const std::string inside(cell.substr(1, cell.size() - 2));
  // In `"cat" or "dog"` the quotes are text.
  if (boost::replace_all_copy(inside, "\"\"", "").find('"') != std::string::npos)
    return std::string(cell);
  return boost::replace_all_copy(inside, "\"\"", "\"");
}

std::string_view without_zero_decimals(std::string_view word) {
  return word.ends_with(".0") || word.ends_with(".00") ? word.substr(0, word.rfind('.')) : word;
}

bool is_blank_edge(std::string_view label) {
  return label.starts_with(kBlankEdge) && label.find_first_not_of("0123456789", 1) >= label.size();
}

bool is_colour(std::string_view word) {
  return (word.size() == 4 || word.size() == 7) && word.front() == '#' &&
         word.find_first_not_of("0123456789abcdefABCDEF", 1) == std::string_view::npos;
}

bool is_spreadsheet_error(std::string_view word) {
  return is_among(word,
                  "#N/A #NV #REF! #VALUE! #DIV/0! #NAME? #NUM! #NULL! #SPILL! #CALC! #ERROR! "
                  "#WERT! #BEZUG! #ZAHL!");
}

std::size_t comment_start(std::string_view text, int least_colours) {
  if (text.find_first_of("#/") == std::string_view::npos) return text.size();
  std::size_t first_hash = text.size();
  int colours = 0;
  std::size_t at = 0;
  while (at < text.size()) {
    const std::size_t quoted = quotation_size(text.substr(at));
    const std::string_view word = text.substr(at, quoted > 0 ? 0 : word_size(text.substr(at)));
    if (word.starts_with("//") && (word == "//" || at == 0 || text[at - 1] != ':')) break;
    if (const std::size_t hash = word.find('#');
        hash != std::string_view::npos && !names_column(text.substr(at + hash))) {
      first_hash = std::min(first_hash, at + hash);
      if (!is_colour(word)) return colours >= least_colours ? at + hash : first_hash;
      ++colours;
    }
    at += std::max({word.size(), quoted, std::size_t{1}});
  }
  return colours >= least_colours ? at : std::min(at, first_hash);
}

std::string excerpt(std::string_view text) {
  constexpr int kShownCodePoints = 100;
  std::string_view rest = text;
  for (int count = 0; count < kShownCodePoints && !rest.empty(); ++count) {
    text::take_code_point(rest);
  }
  std::string shown(text.substr(0, text.size() - rest.size()));
  std::replace(shown.begin(), shown.end(), '\t', ' ');
  return text::printable(shown) + (rest.empty() ? "" : "...");
}

std::string cited(std::string_view text) { return '`' + excerpt(text) + '`'; }

}  // namespace sixfold::notation
