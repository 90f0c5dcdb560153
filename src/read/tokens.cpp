#include "read/tokens.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "read/input_limits.hpp"
#include "read/settings.hpp"
#include "read/syntax.hpp"
#include "text/numbers.hpp"
#include "text/unicode.hpp"

namespace sixfold::reading {
namespace {

constexpr std::size_t kMostHeadItems = 4;
constexpr std::string_view kOpenings = "([{";
constexpr std::string_view kClosings = ")]}";

struct WordTally {
  int words = 0;
  int fields = 1;
  int long_words = 0;  // of several characters, and no number
  std::string_view last;
};

WordTally tally_words(std::string_view text) {
  WordTally tally;
  for (text = trimmed(text, kSeparators); !text.empty();) {
    tally.last = text.substr(0, text.find_first_of(kSeparators));
    ++tally.words;
    if (!text::is_integer(tally.last) && text::characters(tally.last).size() > 1)
      ++tally.long_words;
    text.remove_prefix(tally.last.size());
    const std::size_t gap = std::min(text.find_first_not_of(kSeparators), text.size());
    if (!trimmed(text.substr(0, gap), " ").empty()) ++tally.fields;
    text.remove_prefix(gap);
  }
  return tally;
}

bool has_six_characters(std::string_view word) {
  return text::characters(word).size() == board::kSides;
}

// Whether a parenthesis holds a tile or a row, and not a remark on what stands before it.
bool holds_data(std::string_view inside, Items before) {
  if (before.size() > 2) return false;
  const WordTally tally = tally_words(inside);
  const bool after_tile = !before.empty() && has_six_characters(before.back().text());
  if (after_tile && text::is_digits(before.back().text())) return false;
  const std::string_view start = trimmed(inside).substr(0, 1);
  if (start.find_first_of("([{\"'") == 0) return true;
  if (tally.fields >= board::kSides || (tally.long_words == 0 && tally.words > 1)) return true;
  if (after_tile || inside.find(':') != std::string_view::npos) return false;
  return tally.words == board::kSides || (tally.words == 1 && has_six_characters(tally.last));
}

// The size of the parenthesis that starts the text, if it is short enough to be a remark; or 0.
std::size_t parenthesis_size(std::string_view text) {
  int depth = 0;
  for (std::size_t at = 0; at < std::min(text.size(), kMaxWordBytes); ++at) {
    if (text[at] == '(') ++depth;
    if (text[at] == ')' && --depth == 0) return at + 1;
  }
  return 0;
}

}  // namespace

std::string text_of(Items items) {
  std::string text;
  for (const Item& item : items) text.append(text.empty() ? "" : " ").append(item.text());
  return text;
}

std::vector<Items> split_at(Items items, Gap least) {
  std::vector<Items> runs;
  std::size_t first = 0;
  for (std::size_t at = 1; at <= items.size(); ++at) {
    if (at < items.size() && items[at].gap < least) continue;
    runs.push_back(items.subspan(first, at - first));
    first = at;
  }
  return runs;
}

Gap strongest_gap(Items items) {
  Gap strongest = Gap::space;
  for (std::size_t at = 1; at < items.size(); ++at) strongest = std::max(strongest, items[at].gap);
  return strongest;
}

void Tokens::add(const Line& content) {
  std::string_view rest = trimmed(content.text);
  if (stored_bytes_ + rest.size() > kMaxPuzzleBytes) {
    refuse(content, fmt::format("the puzzle is too large: the limit is {} MiB",
                                kMaxPuzzleBytes / kMebibyte));
  }
  rest = stored(rest);
  // A line that gave no item is never asked for.
  if (!lines_.empty() && (items_.empty() || items_.back().line + 1 < lines_.size())) {
    lines_.pop_back();
  }
  lines_.push_back({content.number, rest});
  if (!in_brackets()) end_row(items_.size());
  gap_ = Gap::line;
  while (!rest.empty()) take_token(rest);
}

void Tokens::finish() {
  end_row(items_.size());
  for (std::size_t index = 0; index < ended_.size(); ++index) {
    const auto [first, head_size, named] = ended_[index];
    const std::size_t end = index + 1 < ended_.size() ? ended_[index + 1].first : items_.size();
    rows_.push_back({items().subspan(first, end - first), head_size, named});
  }
  if (in_brackets()) {
    refuse(outer_bracket_,
           fmt::format("a bracket is never closed: expected `{}`", brackets_.back()));
  }
}

std::string_view Tokens::stored(std::string_view text) {
  constexpr std::size_t kLeastBlock = 256;
  constexpr std::size_t kUsualBlock = std::size_t{1} << 16;
  if (store_.empty() || store_.back().capacity() - store_.back().size() < text.size()) {
    store_.emplace_back().reserve(
        std::max(text.size(), std::clamp(stored_bytes_, kLeastBlock, kUsualBlock)));
  }
  stored_bytes_ += text.size();
  const std::string& block = store_.back().append(text);
  return std::string_view(block).substr(block.size() - text.size());
}

void Tokens::take_token(std::string_view& rest) {
  switch (rest.front()) {
    case ' ':
      break;
    case ',':
      gap_ = std::max(gap_, Gap::comma);
      break;
    case ';':
      gap_ = std::max(gap_, Gap::semicolon);
      break;
    case '\t':
    case '|':
      gap_ = std::max(gap_, Gap::column);
      break;
    case ':':
      take_colon();
      break;
    case '"':
    case '\'':
      take_quotation(rest);
      return;
    case '(':
    case '[':
    case '{':
      take_opening(rest);
      return;
    case ')':
    case ']':
    case '}':
      take_closing(rest);
      return;
    default:
      take_word(rest);
      return;
  }
  rest.remove_prefix(1);
}

void Tokens::take_word(std::string_view& rest) {
  std::string_view word =
      rest.substr(0, std::find_if(rest.begin(), rest.end(), ends_word) - rest.begin());
  // Near the start of a row, an equals sign does the work of a colon.
  const bool may_name = row_.head_size == 0 && own_items() <= 2;
  const std::size_t equals = may_name ? word.find('=') : std::string_view::npos;
  const bool names = equals != std::string_view::npos && (equals > 0 || own_items() > 0);
  if (names) word = word.substr(0, equals);
  if (!word.empty()) add_item(word, false);
  if (names) take_colon();
  rest.remove_prefix(word.size() + (names ? 1 : 0));
}

void Tokens::take_quotation(std::string_view& rest) {
  const std::size_t size = quotation_size(rest);
  const std::string said = size > 0 ? unquoted(rest.substr(0, size)) : "";
  rest.remove_prefix(std::max<std::size_t>(size, 1));
  if (text::printable(said) != said) {
    refuse(lines_.back(), "expected plain text in quotes, but found a control character");
  }
  // The keys of a JSON object say nothing that the shape of its values does not.
  if (brackets_.ends_with('}') && trimmed(rest).starts_with(':')) {
    const std::string key = text::lower_case(said);
    if (is_setting_name(key) && key != "title") {
      refuse(lines_.back(),
             fmt::format("write `{}:` on a line of its own, outside the brackets", key));
    }
    if (key == "id" || as_setting(key + ':')) {
      rest = trimmed(rest).substr(1);
      return;
    }
  }
  if (!said.empty()) add_item(stored(said), true);
}

void Tokens::take_opening(std::string_view& rest) {
  if (rest.front() == '(' && take_remark(rest)) return;
  if (brackets_.size() == kMaxNesting) {
    refuse(lines_.back(), fmt::format("brackets nest too deeply: the limit is {}", kMaxNesting));
  }
  if (!in_brackets()) outer_bracket_ = lines_.back();
  brackets_ += kClosings[kOpenings.find(rest.front())];
  rest.remove_prefix(1);
  if (own_items() > kMostHeadItems) {
    end_row(items_.size());
  } else if (head_has_bracket_) {
    drop_head();
  }
  row_.head_size = items_.size() - row_.first;
  head_has_bracket_ = row_.head_size > 0;
}

void Tokens::take_closing(std::string_view& rest) {
  const char bracket = rest.front();
  rest.remove_prefix(1);
  const bool lone_item = row_.head_size == 0 && own_items() == 1;
  if (!in_brackets()) {
    if (bracket != ')' || !lone_item)
      refuse(lines_.back(), fmt::format("`{}` closes nothing", bracket));
    take_colon();  // as in `1) 123456`
    return;
  }
  if (brackets_.back() != bracket) {
    refuse(lines_.back(), fmt::format("expected `{}` before `{}`", brackets_.back(), bracket));
  }
  brackets_.pop_back();
  if (rest == ".") rest = {};
  const std::string_view next = trimmed(rest).substr(0, 1);
  if (lone_item && !in_brackets() && !next.empty() && !ends_word(next.front())) {
    take_colon();  // as in `(1) 123456`
  } else {
    end_row(items_.size());
  }
}

bool Tokens::take_remark(std::string_view& rest) {
  const bool line_has_items = !items_.empty() && items_.back().line + 1 == lines_.size();
  const std::size_t size = line_has_items ? parenthesis_size(rest) : 0;
  if (size == 0) return false;
  const std::string_view inside = rest.substr(1, size - 2);
  if (holds_data(inside, items().last(own_items()))) return false;
  const WordTally tally = tally_words(inside);
  const bool may_be_data =
      tally.long_words == 0 || tally.words == board::kSides || own_items() == 0;
  if (may_be_data && inside.find(':') == std::string_view::npos) {
    note("passed over " + cited(rest.substr(0, size)) + " as a remark");
  }
  rest.remove_prefix(size);
  return true;
}

// The words just before the colon become the head of a row.
void Tokens::take_colon() {
  if (own_items() == 0) return;
  const std::size_t own_first = row_.first + row_.head_size;
  std::size_t first = items_.size() - 1;
  while (first > own_first && items_[first].gap == Gap::space) --first;
  const bool follows_name = first == own_first && row_.named;
  if (follows_name || items_.size() - first > kMostHeadItems) first = items_.size() - 1;
  end_row(first);
  row_ = {first, items_.size() - first, true};
}

void Tokens::add_item(std::string_view text, bool quoted) {
  if (text.size() > kMaxWordBytes) {
    refuse(lines_.back(), fmt::format("a word is too long: the limit is {} bytes", kMaxWordBytes));
  }
  if (items_.size() == kMaxCells + kMaxRows) {
    refuse(lines_.back(), fmt::format("too many cells: the limit is order {}", magic::kMaxOrder));
  }
  items_.push_back({text.data(), static_cast<std::uint32_t>(lines_.size() - 1),
                    static_cast<std::uint16_t>(text.size()), gap_, quoted});
  gap_ = Gap::space;
}

// What stands before a bracket of brackets names the whole list, as in `tiles = [[`.
void Tokens::drop_head() {
  const std::string head = text_of(items().subspan(row_.first, row_.head_size));
  if (own_items() == 0 || has_six_characters(head)) {
    note("passed over " + cited(head) + " before a list");
  }
  const auto first = items_.begin() + static_cast<std::ptrdiff_t>(row_.first);
  items_.erase(first, first + static_cast<std::ptrdiff_t>(row_.head_size));
  row_ = {row_.first};
}

void Tokens::end_row(std::size_t end) {
  if (end > row_.first) ended_.push_back(row_);
  row_ = {end};
  head_has_bracket_ = false;
  if (ended_.size() == kMaxRows + 1) {
    refuse(lines_.back(), fmt::format("too many rows for one puzzle: the limit is {}", kMaxRows));
  }
}

void Tokens::note(std::string text) {
  if (notes_.size() < kMaxRows) notes_.push_back({lines_.back().number, std::move(text)});
}

}  // namespace sixfold::reading
