// Tiles whose parts have names: the rows under a heading, and objects with keys. A name that is not
// understood is refused, since what it names may matter.
#include <fmt/core.h>

#include <algorithm>

#include "read/draft.hpp"
#include "read/input_limits.hpp"
#include "read/syntax.hpp"
#include "text/numbers.hpp"
#include "text/unicode.hpp"
#include "tiles/model.hpp"

namespace sixfold::reading {
namespace {

void require_every_side(const Columns& columns, const Row& row, const Draft& draft) {
  if (std::ssize(columns.sides) == draft.shape->sides) return;
  draft.fail(row.all, fmt::format("expected a name for each of {} sides, but found {}",
                                  draft.shape->sides_word, columns.sides.size()));
}

// The labels are put in the order that the `direction` setting expects.
std::vector<std::string> labels_by_side(const Columns& columns, std::span<const std::string> cells,
                                        const Draft& draft) {
  std::vector<std::string> labels;
  for (const std::size_t column : columns.sides)
    labels.push_back(text::composed(cells[column].substr(0, kMaxWordBytes)));
  if (columns.by_compass) draft.apply_direction(labels);
  return labels;
}

// Gives the tile the name and the number of copies that the cells say. Returns their fault, or "".
std::string describe(TypedTile& typed, const Columns& columns, std::span<const std::string> cells,
                     Draft& draft) {
  for (std::size_t column = 0; column < cells.size(); ++column) {
    const std::string& cell = cells[column];
    const std::string& name = columns.names[column];
    const Role role = columns.roles[column];
    if (role == Role::copies) {
      const auto copies = text::parse_integer(without_zero_decimals(cell)).value_or(-1);
      if (copies < 0 || copies > tiles::kMaxTiles)
        return past_limit("expected a number of copies", tiles::kMaxTiles);
      typed.copies = static_cast<int>(copies);
    } else if (cell.empty()) {
      if (role == Role::side) return "expected a label for " + cited(name) + ", or `?`";
    } else if (role == Role::remark) {
      draft.remarks.add({draft.table.line_of(typed.items).number, cell});
    } else if (role == Role::name) {
      typed.tile.name = text::composed(cell.substr(0, kMaxWordBytes));
      typed.naming = name.empty() ? Naming::column : Naming::certain;
    } else if (role == Role::unknown) {
      return cited(cell) + " may matter, but " + cited(name) +
             " is no side, `name`, `copies` or `notes`: rename or remove it";
    }
  }
  return "";
}

// A list is one tile if its keys name sides, or if one of its rows is a tile and the rest are
// single items.
std::optional<TileRow> read_record(std::span<const TileRow> parts, Draft& draft) {
  std::vector<std::string> keys;
  std::vector<std::string> cells;
  std::vector<const TileRow*> whole;
  for (const TileRow& part : parts) {
    const std::string key = text_of(part.row.head());
    const bool is_list = part.row.items().size() > 1;
    if (is_list || (!part.tiles.empty() && role_of(key) == Role::unknown)) whole.push_back(&part);
    if (is_list) continue;
    keys.push_back(key);
    cells.push_back(text_of(part.row.items()));
  }
  Columns columns(keys);
  TypedTile typed{{}, Naming::none, parts[0].row.all};
  if (columns.sides.size() > 2 && keys.size() == parts.size() &&
      (columns.by_compass || whole.size() < columns.sides.size() ||
       is_among(columns.stem, "e edge s side"))) {
    require_every_side(columns, parts[0].row, draft);
    typed.tile.edges = labels_by_side(columns, cells, draft);
  } else if (whole.size() == 1 && whole[0]->tiles.size() == 1) {
    typed = whole[0]->tiles[0];
    for (std::size_t column = 0; column < keys.size(); ++column) {
      columns.roles[column] = keys[column].empty() ? Role::name : role_of(keys[column]);
      if (cells[column] == text_of(typed.items)) cells[column].clear();
    }
  } else {
    return std::nullopt;
  }
  const Items name = draft.table.list_names[parts[0].row.list];
  if (!name.empty() && (whole.empty() || whole[0]->row.named || typed.naming == Naming::none))
    typed = {{text_of(name), typed.tile.edges}, Naming::bracket, typed.items};
  const std::string fault = describe(typed, columns, cells, draft);
  if (!fault.empty()) draft.fail(parts[0].row.all, fault);
  return TileRow{parts[0].row, {typed}};
}

}  // namespace

void read_records(std::vector<TileRow>& rows, Draft& draft) {
  std::vector<TileRow> read;
  bool has_list = false;
  for (auto first = rows.begin(); first != rows.end();) {
    const auto end = std::find_if(
        first, rows.end(), [&](const TileRow& each) { return each.row.list != first->row.list; });
    const auto record = first->row.list == 0
                            ? std::nullopt
                            : read_record({&*first, static_cast<std::size_t>(end - first)}, draft);
    const Items name = draft.table.list_names[first->row.list];
    if (record) {
      read.push_back(*record);
    } else if (!name.empty() && !first->tiles.empty() && std::exchange(has_list, true)) {
      draft.note(name, "read the list " + cited(text_of(name)) + " as more tiles");
    }
    for (; first != end; ++first) {
      const Row& row = first->row;
      const std::string key =
          row.named && row.list != 0 && row.items().size() == 1 ? text_of(row.head()) : "";
      const Role role = role_of(key);
      if (record) continue;
      if (role == Role::remark ||
          (role == Role::name && (first->tiles.empty() || text::lower_case(key) == "name"))) {
        draft.pass_over(row, "a remark");
      } else if (!key.empty() && first->tiles.empty()) {
        draft.fail(row.all,
                   first->fault + fmt::format("; if {} is no tile, remove it", cited(key)));
      } else {
        read.push_back(std::move(*first));
      }
    }
  }
  rows = std::move(read);
}

void read_columns(Columns columns, const Row& heading, std::span<TileRow> rows, Draft& draft) {
  if (is_among(columns.stem, "tile piece nut card") && !columns.has(Role::name))
    draft.fail(heading.all,
               "expected a row for each tile, but these columns are named as tiles: swap rows and "
               "columns");
  require_every_side(columns, heading, draft);
  auto& roles = columns.roles;
  const auto first_side = std::find(roles.begin(), roles.end(), Role::side);
  const bool has_name = columns.has(Role::name);
  // Before the sides, one column of any name holds the tiles' names, and a blank one their numbers.
  for (auto role = roles.begin(); role != first_side; ++role) {
    const bool is_blank = columns.names[role - roles.begin()].empty();
    if (*role == Role::unknown && (is_blank || (!has_name && role + 1 == first_side)))
      *role = Role::name;
  }
  const std::size_t before = first_side - roles.begin();
  // Under a heading of only names and sides, the rows may be typed in any form.
  const bool is_plain = std::count(roles.begin(), first_side, Role::name) == before &&
                        before + columns.sides.size() == roles.size();
  draft.needs_heading = !is_plain || !std::is_sorted(columns.sides.begin(), columns.sides.end());
  const bool needs_name = before > 0 && !columns.names[before - 1].empty();
  for (TileRow& each : rows) {
    if (is_plain && !each.tiles.empty() && (!needs_name || each.tiles[0].naming != Naming::none)) {
      for (TypedTile& typed : each.tiles) {
        typed.tile.edges.insert(typed.tile.edges.begin(), before, "");
        typed.tile.edges = labels_by_side(columns, typed.tile.edges, draft);
      }
      continue;
    }
    std::vector<std::string> cells = cells_under(heading, each.row, draft.table);
    each = {each.row, {}, fmt::format("expected {} cells, as in the heading", roles.size())};
    if (cells.size() > roles.size()) continue;
    cells.resize(roles.size());
    TypedTile typed{{"", labels_by_side(columns, cells, draft)}, Naming::none, each.row.all};
    each.fault = describe(typed, columns, cells, draft);
    if (each.fault.empty()) each.tiles.push_back(std::move(typed));
  }
}

}  // namespace sixfold::reading
