#include "read/settings.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "board/figure.hpp"
#include "read/input_limits.hpp"
#include "read/magic/figure.hpp"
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

bool is_map(std::string_view value) {
  return text::lower_case(trimmed(value, " \t\"'").substr(0, 3)) == "map";
}

bool awaits_map(std::string_view value) { return text::lower_case(trimmed(value)) == "map"; }

// A map, or a size too large for one shape, can be judged only once the shape is known.
void check_board(std::string_view value) {
  if (!is_map(value)) read_board(value, shape_for_board(value).value_or(Shape::hexagon));
}

void check_labels(std::string_view value) {
  if (value.empty() || value.size() > kMaxLineBytes) throw InputError("expected labels");
}

// The rest can be read only once the tiles are known.
void check_place(std::string_view value) {
  if (value.find_first_of(kSeparators) == std::string_view::npos || value.size() > kMaxLineBytes) {
    throw InputError("expected a peg, a tile and its labels, as in `0 D 162453`");
  }
}

// clang-format off
constexpr std::array<SettingRule, 21> kSettingRules{{
    {{"back", "FACE", R"(a tile's other face: "TILE LABELS"; repeatable)", true},
     Kind::tiles, check_labels},
    {{"board", "BOARD", R"(for tiles: "hexagon N", "triangle N" or "rectangle WxH")"},
     Kind::tiles, check_board},
    {{"border", "LABEL", "what every edge without a neighbour shows"},
     Kind::tiles, check<read_label>},
    {{"cell", "PLACE", R"(where to draw a cell of your own figure: "CELL X Y"; repeatable)", true},
     Kind::magic, check<read_cell>},
    {{"direction", "WAY", "how labels were typed: clockwise or anticlockwise"},
     Kind::tiles, check<read_anticlockwise>},
    {{"figure", "FIGURE", R"(a magic figure, such as "square 4", "star 6" or "triangle 4")"},
     Kind::magic, check<read_figure_name>},
    {{"frame", "LABELS", "what a frame shows to the rim, clockwise"},
     Kind::tiles, check_labels},
    {{"given", "GIVEN", R"(a number already in place: "CELL VALUE"; repeatable)", true},
     Kind::magic, check<read_given>},
    {{"kind", "KIND", "tiles or magic, where the file leaves it open"},
     std::nullopt, check<read_kind>},
    {{"line", "CELLS", R"(cells that add up: "A B C", or "A B C = 15"; repeatable)", true},
     Kind::magic, check<read_line>},
    {{"magic", "ORDER", "an empty magic hexagon, ORDER cells a side"},
     Kind::magic, check<read_order>},
    {{"match", "RULE", "same, exact, opposite-case, opposite-sign or WORD/WORD"},
     Kind::tiles, check<read_match>},
    {{"pair", "LABELS", "two labels that meet each other; repeatable", true},
     Kind::tiles, check_labels},
    {{"picture", "PICTURE", R"(drawn for a label: "LABEL FILE" or "LABEL icon:NAME"; repeatable)", true},
     Kind::tiles, check_labels},
    {{"place", "PLACEMENT", R"(a tile already on a peg: "PEG TILE LABELS"; repeatable)", true},
     Kind::tiles, check_place},
    {{"pool", "VALUES", "numbers to choose from, in place of values"},
     Kind::magic, check<read_values>},
    {{"shape", "SHAPE", "of the tiles: hexagon, square or triangle"},
     Kind::tiles, check<read_shape>},
    {{"sum", "SUM", "the sum of each line"},
     Kind::magic, check<read_sum>},
    {{"title", "TEXT", "the puzzle's name in pictures"},
     std::nullopt, check<read_title>},
    {{"turning", "WAY", "how tiles may lie: rotate, none or flip"},
     Kind::tiles, check<read_turning>},
    {{"values", "VALUES", "the numbers: 1..19, 1,3,5,...,37 or a list"},
     Kind::magic, check<read_values>},
}};
// clang-format on

const SettingRule* setting_rule(std::string_view name) {
  const auto* const rule = std::find_if(kSettingRules.begin(), kSettingRules.end(),
                                        [&](const SettingRule& each) { return each.name == name; });
  return rule == kSettingRules.end() ? nullptr : rule;
}

std::string unknown_setting_text(const Stated& setting) {
  const std::string& name = setting.name;
  if (setting.value.empty() && !setting.is_flag())
    return fmt::format("unknown setting {}: if it only announces the puzzle, remove it",
                       cited(name));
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

// A flag is held to what one line of a file may hold. A long list or a map may be wrapped.
std::string flag_value(const std::string& name, std::string_view typed) {
  if (!text::is_utf8(typed)) throw InputError("expected text in UTF-8");
  std::string value(trimmed(plainly_typed(typed), " \t\r\n"));
  const SettingRule* const rule = setting_rule(name);
  for (char& byte : value) {
    if (byte != '\n' && byte != '\r') continue;
    if (rule != nullptr && rule->repeatable)
      throw InputError("expected one line: repeat the setting for each");
    byte = ' ';
  }
  refuse_controls({}, value);
  return value;
}

}  // namespace

bool is_setting_name(std::string_view name) { return setting_rule(name) != nullptr; }

bool is_only_for(Kind kind, std::string_view name) {
  const SettingRule* const rule = setting_rule(name);
  return rule != nullptr && rule->kind == kind;
}

bool is_figure_setting(std::string_view name) {
  return is_among(name, "cell figure given line pool");
}

bool is_valid_setting(std::string_view name, std::string_view value) {
  if (!is_setting_name(name) || is_among(name, "title back frame pair picture cell line") ||
      value.empty())
    return false;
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
  Stated setting{text::lower_case(flag.name), flag.value};
  if (setting.name != "title")
    setting.value = setting.read([&](auto typed) { return flag_value(setting.name, typed); });
  one.add(std::move(setting));
  override_with(one);
}

bool Settings::add_line(const Line& line, std::string_view content) {
  in_map_ = false;
  const auto setting = as_setting(content);
  if (!setting || (!setting->has_colon && !is_setting_name(setting->name))) return false;
  // `back = [...]` is a script's list of tiles.
  if (!setting->has_colon && setting->value.find_first_of("[({") == 0 &&
      is_among(setting->name, "back frame pair picture"))
    return false;
  if (!setting->has_colon && is_figure_setting(setting->name)) return false;
  add({setting->name,
       std::string(setting->name == "title" ? typed_title(line.text, setting->value)
                                            : setting->value),
       start_of(line)});
  in_map_ = setting->name == "board" && awaits_map(setting->value) && map_rows_.empty();
  return true;
}

bool Settings::add_map_line(const Line& line, std::string_view content) {
  content = trimmed(content);
  if (!in_map_ || !content.starts_with('|')) return false;
  content.remove_prefix(1);
  content = content.substr(0, content.find_last_not_of(kSeparators) + 1);
  if (content.find('|') != std::string_view::npos) return false;  // a table of tiles
  if (map_rows_.size() == kMaxMapSide || content.size() > kMaxMapSide)
    reading::refuse(line, past_limit("the map is too large", kMaxMapSide, " lines and columns"));
  map_rows_.push_back({"board", std::string(content), start_of(line)});
  return true;
}

void Settings::add(Stated setting) {
  const SettingRule* const rule = setting_rule(setting.name);
  if (rule == nullptr) setting.refuse(unknown_setting_text(setting));
  setting.read(rule->check);
  if (rule->repeatable && ++repeats_[setting.name] > tiles::kMaxTiles)
    setting.refuse(
        past_limit(setting.name == "place" ? "too many placed tiles" : "too many of this setting",
                   tiles::kMaxTiles));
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
  if (const Stated* const board = flags.find("board");
      board != nullptr && !awaits_map(board->value))
    map_rows_.clear();
  stated_.insert(stated_.end(), flags.stated_.begin(), flags.stated_.end());
}

const Stated* Settings::find(std::string_view name) const {
  const auto found = std::find_if(stated_.begin(), stated_.end(),
                                  [&](const Stated& each) { return each.name == name; });
  return found == stated_.end() ? nullptr : &*found;
}

const Stated* Settings::only_for(Kind kind) const {
  const auto found = std::find_if(stated_.begin(), stated_.end(),
                                  [&](const Stated& each) { return is_only_for(kind, each.name); });
  return found == stated_.end() ? nullptr : &*found;
}

std::optional<Shape> Settings::shape() const {
  if (const auto shape = read("shape", read_shape)) return shape;
  for (const Stated& row : map_rows_) {
    if (const auto shape = shape_for_board(row.value)) return shape;
  }
  return find("board") != nullptr ? shape_for_board(find("board")->value) : std::nullopt;
}

bool Settings::allows_squares() const { return read("board", is_map).value_or(true); }

std::vector<Axial> Settings::board(Shape shape) const {
  BoardMap map(shape);
  for (const Stated& row : map_rows_) row.read([&](std::string_view marks) { map.add_row(marks); });
  if (!map.pegs().empty()) return map.pegs();
  return read("board", [&](std::string_view value) { return read_board(value, shape); })
      .value_or(map.pegs());
}

}  // namespace sixfold::reading

std::vector<sixfold::SettingHelp> sixfold::known_settings() {
  return {reading::kSettingRules.begin(), reading::kSettingRules.end()};
}

std::vector<sixfold::KnownShape> sixfold::known_shapes() {
  std::vector<KnownShape> shapes;
  for (const board::TileShape& shape : board::tile_shapes())
    shapes.push_back({shape.name, shape.sides});
  return shapes;
}

std::vector<std::string_view> sixfold::known_figures() {
  std::vector<std::string_view> words(board::figure_types().size() + 1, "own");
  for (const board::FigureType& type : board::figure_types())
    words[static_cast<int>(type.kind)] = type.word;
  return words;
}
