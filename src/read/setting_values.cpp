// Reads the value of each setting, except for boards and placed tiles.
#include <fmt/core.h>

#include <algorithm>

#include "read/input_limits.hpp"
#include "read/settings.hpp"
#include "read/syntax.hpp"
#include "text/numbers.hpp"
#include "text/unicode.hpp"
#include "text/words.hpp"

namespace sixfold::reading {
namespace {

[[noreturn]] void refuse_value(std::string_view expected, std::string_view value) {
  throw InputError(fmt::format("expected {}, but found {}", expected,
                               trimmed(value).empty() ? "nothing" : cited(value)));
}

// Which of the keywords it is, whatever its case, spaces and hyphens: `Anti-Clockwise` is
// understood.
int keyword_index(std::string_view value, std::string_view keywords, std::string_view expected) {
  std::string typed = text::lower_case(unquoted(value));
  std::erase_if(typed, [](char byte) { return byte == ' ' || byte == '-' || byte == '_'; });
  const std::vector<std::string_view> all = parts_between(keywords, " ");
  const auto found = std::find(all.begin(), all.end(), typed);
  if (found == all.end()) refuse_value(expected, value);
  return static_cast<int>(found - all.begin());
}

bool take_prefix(std::string_view& text, std::string_view prefix) {
  const bool has_it = text.starts_with(prefix);
  if (has_it) text.remove_prefix(prefix.size());
  return has_it;
}

// Returns whether there were any.
bool take_separators(std::string_view& text) {
  const std::size_t size = std::min(text.find_first_not_of(" \t,;|()[]{}\"'"), text.size());
  text.remove_prefix(size);
  return size > 0;
}

Value take_value(std::string_view& text) {
  take_separators(text);
  const std::string_view word = text.substr(0, text.find_first_not_of("0123456789", 1));
  if (!text::is_integer(word))
    refuse_value("whole numbers, as in `1..19`, `1,3,5,...,37` or a list", text);
  text.remove_prefix(word.size());
  return read_whole_number(word, kLargestValue);
}

}  // namespace

Kind read_kind(std::string_view value) {
  return static_cast<Kind>(keyword_index(value, "tiles magic", "`tiles` or `magic`"));
}

MatchRule read_match(std::string_view value) {
  const std::string bare = unquoted(value);
  if (const auto words = parts_between(bare, "/"); words.size() == 2) {
    MatchRule rule{Match::words, {read_label(words[0]), read_label(words[1])}};
    if (text::folded(rule.second[0]) == text::folded(rule.second[1]))
      refuse_value("two different words", value);
    return rule;
  }
  return {
      static_cast<Match>(keyword_index(
          value, "same exact oppositecase oppositesign",
          "`same`, `exact`, `opposite-case`, `opposite-sign` or two words such as `head/tail`")),
      {}};
}

Shape read_shape(std::string_view value) {
  const std::string name = text::lower_case(unquoted(value));
  std::vector<std::string> names;
  for (const board::TileShape& shape : board::tile_shapes()) {
    if (name == shape.name || name == std::string(shape.name) + 's')
      return static_cast<Shape>(names.size());
    names.push_back(cited(shape.name));
  }
  refuse_value(text::listed(names, "or"), value);
}

Turning read_turning(std::string_view value) {
  return static_cast<Turning>(
      keyword_index(value, "rotate none flip", "`rotate`, `none` or `flip`"));
}

bool read_anticlockwise(std::string_view value) {
  return keyword_index(value, "clockwise anticlockwise counterclockwise",
                       "`clockwise` or `anticlockwise`") > 0;
}

Value read_whole_number(std::string_view value, Value limit) {
  const std::string bare = unquoted(value);
  if (!text::is_integer(bare)) refuse_value("a whole number", value);
  const auto number = text::parse_integer(bare);
  if (!number || *number > limit || *number < -limit)
    throw InputError(past_limit(excerpt(bare) + " is too large", limit));
  return *number;
}

int read_order(std::string_view value) {
  const Value order = read_whole_number(value, magic::kMaxOrder);
  if (order < 1) refuse_value("an order of at least 1", value);
  return static_cast<int>(order);
}

Value read_sum(std::string_view value) { return read_whole_number(value, magic::kLargestSum); }

// A range has steps of 1. An ellipsis continues with the step between the two numbers before it.
std::vector<Value> read_values(std::string_view value) {
  const std::string plain = text::lower_case(plainly_typed(value));
  std::string_view rest = plain;
  std::vector<Value> values{take_value(rest)};
  int listed = 1;  // since the last range
  for (bool spaced = take_separators(rest); !rest.empty(); spaced = take_separators(rest)) {
    const bool is_ellipsis = take_prefix(rest, "...") || (spaced && take_prefix(rest, "..,"));
    // In `1 -3` the dash is a sign; in `1-3` and `1 - 3` it is not.
    const bool is_run = is_ellipsis || take_prefix(rest, "..") || take_prefix(rest, "to") ||
                        take_prefix(rest, "through") || take_prefix(rest, "thru") ||
                        take_prefix(rest, spaced ? "- " : "-");
    const Value from = values.back();
    const Value last = take_value(rest);
    Value step = last < from ? -1 : 1;
    if (is_ellipsis && listed > 1) step = from - values[values.size() - 2];
    if (is_run && (step == 0 || (last - from) % step != 0 || (last - from) / step < 0)) {
      throw InputError(fmt::format("steps of {} from {} never reach {}", step, from, last));
    }
    const Value count = is_run ? (last - from) / step : 1;
    if (count > static_cast<Value>(kMaxCells - values.size()))
      throw InputError(past_limit("too many values", kMaxCells));
    for (Value left = count - 1; left >= 0; --left) values.push_back(last - left * step);
    listed = is_run ? 0 : listed + 1;
  }
  return values;
}

std::string read_label(std::string_view value) {
  const std::string label = unquoted(value);
  const bool is_list =
      label == trimmed(value) && label.find_first_of(",;|[]{}") != std::string::npos;
  if (label.empty() || text::printable(label) != label || is_list ||
      (trimmed(value).starts_with('(')))
    refuse_value("one label", value);
  if (label.size() > kMaxLabelBytes)
    throw InputError(past_limit("the label is too long", kMaxLabelBytes, " bytes"));
  return text::composed(label);
}

std::string read_title(std::string_view value) {
  const std::string bare = unquoted(value);
  std::string title;
  for (std::string_view rest = bare; !rest.empty();) {
    const char32_t code = text::take_code_point(rest);
    text::append_code_point(title, text::is_control(code) ? U' ' : code);
  }
  if (title.size() > kMaxWordBytes)
    throw InputError(past_limit("the title is too long", kMaxWordBytes, " bytes"));
  return text::composed(title);
}

}  // namespace sixfold::reading
