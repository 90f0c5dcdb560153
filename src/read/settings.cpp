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
void check(std::string_view value) {
  kReader(value);
}

bool awaits_map(std::string_view value) { return text::lower_case(trimmed(value)) == "map"; }

void check_board(std::string_view value) {
  if (!awaits_map(value)) read_board(value);
}

// The rest can be read only once the tiles are known.
void check_place(std::string_view value) {
  if (value.find_first_of(kSeparators) == std::string_view::npos || value.size() > kMaxLineBytes) {
    throw InputError("expected a peg, a tile and its labels, as in `0 D 162453`");
  }
}

// clang-format off
constexpr std::array<SettingRule, 10> kSettingRules{{
    {{"board", "SHAPE", R"(the board for tiles: "hexagon N" or "triangle N")"},
     Kind::tiles, check_board},
    {{"border", "LABEL", "what every edge without a neighbour shows"},
     Kind::tiles, check<read_label>},
    {{"direction", "WAY", "how labels were typed: clockwise or anticlockwise"},
     Kind::tiles, check<read_anticlockwise>},
    {{"kind", "KIND", "tiles or magic, where the file leaves it open"},
     std::nullopt, check<read_kind>},
    {{"magic", "ORDER", "an empty magic hexagon, ORDER cells a side"},
     Kind::magic, check<read_order>},
    {{"match", "RULE", "what letter case means: same, exact or opposite-case"},
     Kind::tiles, check<read_match>},
    {{"place", "PLACEMENT", R"(a tile already on a peg: "PEG TILE LABELS"; repeatable)", true},
     Kind::tiles, check_place},
    {{"sum", "SUM", "the sum of each line"},
     Kind::magic, check<read_sum>},
    {{"title", "TEXT", "the puzzle's name in pictures"},
     std::nullopt, check<read_title>},
    {{"values", "VALUES", "the numbers: 1..19, 1,3,5,...,37 or a list"},
     Kind::magic, check<read_values>},
}};
// clang-format on

const SettingRule* setting_rule(std::string_view name) {
  const auto* const rule = std::find_if(kSettingRules.begin(), kSettingRules.end(),
                                        [&](const SettingRule& each) { return each.name == name; });
  return rule == kSettingRules.end() ? nullptr : rule;
}

std::string unknown_setting_text(const std::string& name) {
  std::vector<std::string> names;
  for (const SettingRule& rule : kSettingRules) names.emplace_back(rule.name);
  if (const auto meant = text::closest(name, names))
    return fmt::format("unknown setting {}: did you mean `{}`?", cited(name), *meant);
  return fmt::format(
      "unknown setting {}: expected {}. Start a comment with `#`, and name a tile with `tile {}:`",
      cited(name), text::listed(names, "or"), excerpt(name));
}

// A title keeps its own dashes and quotes, so it is taken from the line as typed where it can be.
std::string_view typed_title(std::string_view line, std::string_view plain_title) {
  line.remove_prefix(line.find(':') + 1);
  line = trimmed(line.substr(0, comment_start(line)), " \t,;");
  return trimmed(plainly_typed(line), " \t,;") == plain_title ? line : plain_title;
}

}  // namespace

bool is_setting_name(std::string_view name) { return setting_rule(name) != nullptr; }

bool is_valid_setting(std::string_view name, std::string_view value) {
  if (!is_setting_name(name) || name == "title" || value.empty()) return false;
  try {
    setting_rule(name)->check(value);
    return name != "place" ||
           (text::is_digit(value.front()) && value.find(" to ") == std::string_view::npos);
  } catch (const InputError&) {
    return false;
  }
}

void Stated::refuse(const std::string& cause) const {
  if (is_flag()) throw InputError::in_setting(excerpt(name), cause);
  reading::refuse(line, cause);
}

void Settings::add_flag(const Setting& flag) {
  Settings one;
  const std::string name = text::lower_case(flag.name);
  one.add({name, name == "title" ? flag.value : std::string(trimmed(plainly_typed(flag.value)))});
  override_with(one);
}

bool Settings::add_line(const Line& line, std::string_view content) {
  in_map_ = false;
  const auto setting = as_setting(content);
  if (!setting || (!setting->has_colon && !is_setting_name(setting->name))) return false;
  add({setting->name,
       std::string(setting->name == "title" ? typed_title(line.text, setting->value)
                                            : setting->value),
       start_of(line)});
  in_map_ = setting->name == "board" && awaits_map(setting->value) && map_.pegs().empty();
  return true;
}

bool Settings::add_map_line(const Line& line, std::string_view content) {
  content = trimmed(content);
  if (!in_map_ || !content.starts_with('|')) return false;
  content.remove_prefix(1);
  content = content.substr(0, content.find_last_not_of(kSeparators) + 1);
  if (content.find('|') != std::string_view::npos) return false;  // a table of tiles
  Stated{"board", std::string(content), start_of(line)}.read(
      [&](std::string_view row) { map_.add_row(row); });
  return true;
}

void Settings::add(Stated setting) {
  const SettingRule* const rule = setting_rule(setting.name);
  if (rule == nullptr) setting.refuse(unknown_setting_text(setting.name));
  setting.read(rule->check);
  if (stated_.size() == tiles::kMaxTiles + kSettingRules.size())
    setting.refuse(past_limit("too many placed tiles", tiles::kMaxTiles));
  const Stated* const earlier = rule->repeatable ? nullptr : find(setting.name);
  if (earlier == nullptr) {
    stated_.push_back(std::move(setting));
  } else if (earlier->value != setting.value) {
    setting.refuse(
        fmt::format("`{}` was already set on line {}: end each puzzle with a line of `*`",
                    setting.name, earlier->line.number));
  }
}

void Settings::override_with(const Settings& flags) {
  std::erase_if(stated_, [&](const Stated& each) {
    return !setting_rule(each.name)->repeatable && flags.find(each.name) != nullptr;
  });
  stated_.insert(stated_.end(), flags.stated_.begin(), flags.stated_.end());
}

const Stated* Settings::find(std::string_view name) const {
  const auto found = std::find_if(stated_.begin(), stated_.end(),
                                  [&](const Stated& each) { return each.name == name; });
  return found == stated_.end() ? nullptr : &*found;
}

const Stated* Settings::only_for(Kind kind) const {
  const auto found = std::find_if(stated_.begin(), stated_.end(), [&](const Stated& each) {
    return setting_rule(each.name)->kind == kind;
  });
  return found == stated_.end() ? nullptr : &*found;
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
