#include "read/tiles/columns.hpp"

#include <algorithm>
#include <array>
#include <map>

#include "read/input_limits.hpp"
#include "read/table/csv.hpp"
#include "text/numbers.hpp"
#include "text/unicode.hpp"

namespace sixfold::reading {
namespace {

// `Top-Left` is `topleft`.
std::string column_key(std::string_view name) {
  std::string key = text::lower_case(name);
  std::erase_if(key, [](char byte) { return !is_letter_byte(byte) && !text::is_digit(byte); });
  return key;
}

// The ways in which the name may be a side's: each a system of names, and a place in it.
std::vector<std::pair<std::string, std::int64_t>> places_of(const std::string& key) {
  std::vector<std::pair<std::string, std::int64_t>> places;
  if (const auto point = compass_point(key)) places.emplace_back("compass", *point);
  const std::size_t first = std::min(key.find_first_of("0123456789"), key.size());
  const std::string digits = key.substr(first, key.find_first_not_of("0123456789", first) - first);
  if (const auto number = text::parse_integer(digits))
    places.emplace_back('#' + key.substr(0, first), *number);
  if (!key.empty() && is_ascii_letter(key.back()) &&
      is_among(key.substr(0, key.size() - 1) + '_', "_ edge_ side_")) {
    places.emplace_back('@' + key.substr(0, key.size() - 1), key.back() - 'a');
  }
  const auto ordinals = parts_between("first second third fourth fifth sixth", " ");
  for (int index = 0; index < std::ssize(ordinals); ++index) {
    if (key.starts_with(ordinals[index])) places.emplace_back("#side", index);
  }
  return places;
}

std::vector<std::string> cells_of(std::string_view line, char delimiter) {
  std::vector<std::string> cells;
  for (const std::string_view typed : CsvRecord(line, delimiter).cells) {
    std::string cell = without_csv_quotes(trimmed(typed));
    std::replace(cell.begin(), cell.end(), '\t', ' ');
    if (delimiter == ' ' && !cells.empty() && is_among(column_key(cells.back()), "edge side")) {
      cells.back() += ' ' + cell;
    } else if (delimiter != ' ' || !cell.empty()) {
      cells.push_back(text::printable(unquoted(cell)));
    }
  }
  return cells;
}

}  // namespace

std::optional<int> compass_point(std::string key) {
  static const auto kPoints = [] {
    constexpr std::array<std::string_view, 3> kDown{"top upper up north n t u oben", "",
                                                    "bottom lower down south s b d l unten"};
    constexpr std::array<std::string_view, 3> kAcross{"left west w l links", "",
                                                      "right east e r rechts"};
    constexpr std::array<std::array<int, 3>, 3> kEighths{{{7, 0, 1}, {6, 0, 2}, {5, 4, 3}}};
    const auto words = [](std::string_view list) {
      return list.empty() ? std::vector{list} : parts_between(list, " ");
    };
    std::map<std::string, int> points;
    for (int cell = 0; cell < 9; ++cell) {
      for (const std::string_view down : words(kDown[cell / 3])) {
        for (const std::string_view across : words(kAcross[cell % 3])) {
          points.emplace(std::string(down).append(across), kEighths[cell / 3][cell % 3]);
          points.emplace(std::string(across).append(down), kEighths[cell / 3][cell % 3]);
        }
      }
    }
    return points;
  }();
  for (const std::string_view word : {"edge", "side", "label", "colour", "color"}) {
    if (const auto at = key.find(word); at != std::string::npos) key.erase(at, word.size());
  }
  const auto point = kPoints.find(key);
  return key.empty() || point == kPoints.end() ? std::nullopt : std::optional(point->second);
}

Role role_of(std::string_view name) {
  const std::string key = column_key(name);
  if (is_among(key,
               "tile tiles name piece nut hex hexagon card label id no nr number index key tileid "
               "tilename pieceid"))
    return Role::name;
  if (is_among(key, "copies count quantity qty amount times multiplicity anzahl"))
    return Role::copies;
  if (is_among(key,
               "note notes comment comments remark remarks description title author source url "
               "image puzzle year date version publisher credit license"))
    return Role::remark;
  return Role::unknown;
}

// The sides are the columns of the system that has the most. Numbers count up from 0 or 1.
Columns::Columns(std::vector<std::string> typed) : names(std::move(typed)) {
  std::map<std::string, std::map<std::int64_t, std::size_t>> systems;
  for (std::size_t column = 0; column < names.size(); ++column) {
    roles.push_back(role_of(names[column]));
    if (trimmed(names[column], "+-") != names[column]) continue;  // a half, or a signed number
    for (const auto& [system, place] : places_of(column_key(names[column])))
      systems[system].emplace(place, column);
  }
  for (const auto& [system, places] : systems) {
    std::vector<std::size_t> found;
    for (const auto& [place, column] : places) {
      const bool counts_up =
          place == std::min<std::int64_t>(places.begin()->first, 1) + std::ssize(found);
      if (counts_up || system == "compass") found.push_back(column);
    }
    if (found.size() <= sides.size()) continue;
    sides = found;
    by_compass = system == "compass";
    stem = by_compass ? "" : system.substr(1);
  }
  for (const std::size_t column : sides) roles[column] = Role::side;
}

bool Columns::has(Role role) const { return std::count(roles.begin(), roles.end(), role) > 0; }

Columns columns_in(std::string_view line) { return Columns(cells_of(line, delimiter_of(line))); }

Columns columns_in(const Row& row, const Table& table) {
  constexpr std::size_t kMostItems = 64;
  const bool may_be_heading =
      row.all.size() <= kMostItems &&
      (row.bracketed || (!row.named && table.line_of(row.all).text.size() <= kMaxWordBytes));
  return Columns(may_be_heading ? cells_under(row, row, table) : std::vector<std::string>{});
}

std::vector<std::string> cells_under(const Row& heading, const Row& row, const Table& table) {
  std::vector<std::string> cells;
  if (row.bracketed) {
    for (const Items field :
         split_at(row.items(), std::min(strongest_gap(row.items()), Gap::comma)))
      cells.push_back(text_of(field));
  } else {
    cells = cells_of(table.line_of(row.all).text, delimiter_of(table.line_of(heading.all).text));
  }
  while (!cells.empty() && cells.back().empty()) cells.pop_back();
  return cells;
}

}  // namespace sixfold::reading
