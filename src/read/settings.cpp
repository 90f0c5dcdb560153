#include "read/settings.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "read/input_limits.hpp"
#include "read/syntax.hpp"
#include "text/numbers.hpp"
#include "text/suggestion.hpp"
#include "text/unicode.hpp"
#include "text/words.hpp"
#include "tiles/model.hpp"

namespace sixfold::reading {
namespace {

struct SettingRule : SettingHelp {
  std::optional<Kind> kind;
  void (*check)(std::string_view value);
};

template <auto kReader>
void check_with(std::string_view value) {
  kReader(value);
}

bool awaits_map(std::string_view value) { return text::lower_case(trimmed(value)) == "map"; }

void check_board(std::string_view value) {
  if (!awaits_map(value)) read_board(value);
}

// The rest can be read only once the tiles are known.
void check_place(std::string_view value) {
  if (value.find_first_of(kSeparators) == std::string_view::npos || value.size() > kMaxLineBytes) {
    throw InputError("expected a peg, a tile and its six labels, as in `0 D 162453`");
  }
}

constexpr std::array<SettingRule, 10> kSettingRules{{
    {{"board", "SHAPE", R"(the board for tiles: "hexagon N" or "triangle N")"},
     Kind::tiles,
     check_board},
    {{"border", "LABEL", "what every edge without a neighbour shows"},
     Kind::tiles,
     check_with<read_label>},
    {{"direction", "WAY", "how labels were typed: clockwise or anticlockwise"},
     Kind::tiles,
     check_with<read_anticlockwise>},
    {{"kind", "KIND", "tiles or magic, where the file leaves it open"},
     std::nullopt,
     check_with<read_kind>},
    {{"magic", "ORDER", "an empty magic hexagon, ORDER cells a side"},
     Kind::magic,
     check_with<read_order>},
    {{"match", "RULE", "what letter case means: same, exact or opposite-case"},
     Kind::tiles,
     check_with<read_match>},
    {{"place", "PLACEMENT", R"(a tile already on a peg: "PEG TILE LABELS"; repeatable)", true},
     Kind::tiles,
     check_place},
    {{"sum", "SUM", "the sum of each line"}, Kind::magic, check_with<read_sum>},
    {{"title", "TEXT", "the puzzle's name in pictures"}, std::nullopt, check_with<read_title>},
    {{"values", "VALUES", "the numbers: 1..19, 1,3,5,...,37 or a list"},
     Kind::magic,
     check_with<read_values>},
}};

const SettingRule* setting_rule(std::string_view name) {
  for (const SettingRule& rule : kSettingRules) {
    if (rule.name == name) return &rule;
  }
  return nullptr;
}

// False for what is more likely a title, such as `Magic hexagon` or `Place the tiles`.
bool is_valid_setting(std::string_view name, std::string_view value) {
  const SettingRule* const rule = setting_rule(name);
  if (rule == nullptr || name == "title" || value.empty()) return false;
  if (name == "place" && !text::is_digit(value.front())) return false;
  try {
    rule->check(value);
    return true;
  } catch (const InputError&) {
    return false;
  }
}

std::string unknown_setting_text(const std::string& name) {
  std::vector<std::string> names;
  names.reserve(kSettingRules.size());
  for (const SettingRule& rule : kSettingRules) names.emplace_back(rule.name);
  const std::string start = "unknown setting " + cited(name);
  if (const auto meant = text::closest(name, names))
    return start + ": did you mean `" + *meant + "`?";
  return fmt::format("{}: expected {}. Start a comment with `#`, and name a tile with `tile {}:`",
                     start, text::listed(names, "or"), excerpt(name));
}

std::string bare_value(std::string_view value) {
  value = trimmed(value);
  const bool quoted = !value.empty() && quotation_size(value) == value.size();
  return quoted ? unquoted(value) : std::string(value);
}

// In lower case and without spaces or hyphens, so that `Anti-Clockwise` is understood.
std::string keyword_of(std::string_view value) {
  std::string keyword = text::lower_case(bare_value(value));
  std::erase_if(keyword, [](char byte) { return byte == ' ' || byte == '-' || byte == '_'; });
  return keyword;
}

[[noreturn]] void refuse_value(std::string_view expected, std::string_view value) {
  throw InputError(fmt::format("expected {}, but found {}", expected,
                               trimmed(value).empty() ? "nothing" : cited(value)));
}

Value read_whole_number(std::string_view value, Value limit) {
  const std::string bare = bare_value(value);
  if (!text::is_integer(bare)) refuse_value("a whole number", value);
  const auto number = text::parse_integer(bare);
  if (!number || *number > limit || *number < -limit) {
    throw InputError(fmt::format("{} is too large: the limit is {}", excerpt(bare), limit));
  }
  return *number;
}

// A title keeps its own dashes and quotes, so it is taken from the line as typed where it can be.
std::string typed_title(std::string_view line, std::string_view plain_title) {
  const std::string_view typed = without_comment(line.substr(line.find(':') + 1));
  const bool same = trimmed(plainly_typed(typed), " \t,;") == plain_title;
  return std::string(same ? trimmed(typed, " \t,;") : plain_title);
}

}  // namespace

bool is_setting_name(std::string_view name) { return setting_rule(name) != nullptr; }

void note_passed_over(const Tokens& tokens, const Row& row, bool above, std::vector<Note>& notes) {
  const Line& line = tokens.line_of(row.all.front());
  const std::string name = text::lower_case(row.all.front().text());
  if (is_valid_setting(name, text_of(row.all.subspan(1)))) {
    refuse(line, fmt::format("expected a colon after the setting `{}`", name));
  }
  notes.push_back({line.number, fmt::format("passed over {} as {}", cited(text_of(row.all)),
                                            above ? "a title or heading" : "a remark")});
}

Kind read_kind(std::string_view value) {
  const std::string keyword = keyword_of(value);
  if (keyword != "tiles" && keyword != "magic") refuse_value("`tiles` or `magic`", value);
  return keyword == "tiles" ? Kind::tiles : Kind::magic;
}

Match read_match(std::string_view value) {
  const std::string keyword = keyword_of(value);
  if (keyword == "same") return Match::same;
  if (keyword == "exact") return Match::exact;
  if (keyword != "oppositecase") refuse_value("`same`, `exact` or `opposite-case`", value);
  return Match::opposite_case;
}

bool read_anticlockwise(std::string_view value) {
  const std::string keyword = keyword_of(value);
  if (keyword == "anticlockwise" || keyword == "counterclockwise") return true;
  if (keyword != "clockwise") refuse_value("`clockwise` or `anticlockwise`", value);
  return false;
}

int read_order(std::string_view value) {
  const Value order = read_whole_number(value, magic::kMaxOrder);
  if (order < 1) refuse_value("an order of at least 1", value);
  return static_cast<int>(order);
}

Value read_sum(std::string_view value) {
  return read_whole_number(value, magic::kMaxValue * 2 * magic::kMaxOrder);
}

std::string read_label(std::string_view value) {
  std::string label = bare_value(value);
  const bool quoted = label != trimmed(value);
  if (label.empty() || text::printable(label) != label ||
      (!quoted && label.find_first_of(",;|()[]{}") != std::string::npos)) {
    refuse_value("one label", value);
  }
  if (label.size() > kMaxLabelBytes) {
    throw InputError(fmt::format("the label is too long: the limit is {} bytes", kMaxLabelBytes));
  }
  return label;
}

std::string read_title(std::string_view value) {
  const std::string bare = bare_value(value);
  std::string title;
  for (std::string_view rest = bare; !rest.empty();) {
    const char32_t code = text::take_code_point(rest);
    text::append_code_point(title, text::is_control(code) ? U' ' : code);
  }
  if (title.size() > kMaxWordBytes) {
    throw InputError(fmt::format("the title is too long: the limit is {} bytes", kMaxWordBytes));
  }
  return text::composed(title);
}

void Stated::refuse(const std::string& cause) const {
  throw line == 0 ? InputError::in_setting(excerpt(name), cause)
                  : InputError(cause, line, line_text);
}

void Settings::add_flag(const Setting& flag) {
  Stated setting{text::lower_case(flag.name), flag.value};
  if (setting.name != "title") setting.value = trimmed(plainly_typed(flag.value));
  if (setting.name != "place") stated_.erase(setting.name);
  add(std::move(setting));
}

bool Settings::add_line(const Line& line, std::string_view content) {
  in_map_ = false;
  const auto setting = as_setting(content);
  if (!setting || (!setting->has_colon && !is_setting_name(setting->name))) return false;
  const bool is_title = setting->name == "title";
  add({setting->name,
       is_title ? typed_title(line.text, setting->value) : std::string(setting->value), line.number,
       excerpt(line.text)});
  in_map_ = setting->name == "board" && awaits_map(setting->value) && map_.pegs().empty();
  return true;
}

bool Settings::add_map_line(const Line& line, std::string_view content) {
  content = trimmed(content);
  if (!in_map_ || !content.starts_with('|')) return false;
  content.remove_prefix(1);
  content = content.substr(0, content.find_last_not_of(" \t,;|") + 1);
  if (content.find('|') != std::string_view::npos) return false;  // a table of tiles
  try {
    map_.add_row(content);
  } catch (const InputError& error) {
    reading::refuse(line, error.what());
  }
  return true;
}

void Settings::add(Stated setting) {
  const SettingRule* const rule = setting_rule(setting.name);
  if (rule == nullptr) setting.refuse(unknown_setting_text(setting.name));
  setting.read(rule->check);
  if (setting.name == "place") {
    if (places_.size() == tiles::kMaxTiles) {
      setting.refuse(fmt::format("too many placed tiles: the limit is {}", tiles::kMaxTiles));
    }
    places_.push_back(std::move(setting));
  } else if (const Stated* const earlier = find(setting.name)) {
    if (earlier->value == setting.value) return;
    setting.refuse(
        fmt::format("`{}` was already set on line {}: end each puzzle with a line of `*`",
                    setting.name, earlier->line));
  } else {
    stated_.emplace(rule->name, std::move(setting));
  }
}

void Settings::override_with(const Settings& flags) {
  for (const auto& [name, setting] : flags.stated_) stated_.insert_or_assign(name, setting);
  places_.insert(places_.end(), flags.places_.begin(), flags.places_.end());
}

const Stated* Settings::find(std::string_view name) const {
  const auto found = stated_.find(name);
  return found == stated_.end() ? nullptr : &found->second;
}

const Stated* Settings::only_for(Kind kind) const {
  for (const auto& [name, setting] : stated_) {
    if (setting_rule(name)->kind == kind) return &setting;
  }
  return kind == Kind::tiles && !places_.empty() ? &places_.front() : nullptr;
}

std::optional<std::vector<Axial>> Settings::board() const {
  return read("board", [&](std::string_view value) {
    return awaits_map(value) && !map_.pegs().empty() ? map_.pegs() : read_board(value);
  });
}

}  // namespace sixfold::reading

std::vector<sixfold::SettingHelp> sixfold::known_settings() {
  return {reading::kSettingRules.begin(), reading::kSettingRules.end()};
}
