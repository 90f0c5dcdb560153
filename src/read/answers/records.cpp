#include "read/answers/records.hpp"

#include <fmt/core.h>

#include <map>

#include "magic/model.hpp"
#include "read/magic/grid.hpp"
#include "read/syntax.hpp"
#include "read/tiles/moves.hpp"
#include "text/numbers.hpp"

namespace sixfold::reading {

std::optional<Record> read_record(const Body& body) {
  auto table = body.json_table();
  if (!table || !trimmed(table->texts[0]).starts_with('{')) return std::nullopt;
  return Record{std::move(*table)};
}

std::string Record::field(std::string_view key) const {
  for (const Row& row : table.rows) {
    if (row.list == 1 && text_of(row.head()) == key) return text_of(row.items());
  }
  return "";
}

void Record::keep_only(std::string_view key) {
  std::erase_if(table.rows,
                [&](const Row& row) { return text_of(table.list_names[row.list]) != key; });
}

Answer Record::answer(const Puzzle& puzzle) && {
  if (field("type") == "result") return {{}, {}, field("status") == "unsolvable"};
  const Line first = table.lines[0];
  if (const auto* const grid = std::get_if<MagicPuzzle>(&puzzle)) {
    const bool has_rows = !magic::figure_of(*grid).row_lengths.empty();
    const char* const key = has_rows ? "rows" : "cells";
    keep_only(key);
    if (table.rows.empty()) refuse(first, fmt::format("expected `{}` in the JSON record", key));
    return {{}, read_grid(table, *grid).cells};
  }
  std::map<std::size_t, std::map<std::string, Items>> objects;
  for (const Row& row : table.rows) {
    if (row.list > 1) objects[row.list][text_of(row.head())] = row.items();
  }
  const board::TileShape& shape = board::shape_of(std::get<TilePuzzle>(puzzle));
  Answer answer;
  for (auto& [list, fields] : objects) {
    const std::string peg = text_of(fields["peg"]);
    if (!text::is_integer(peg) || fields["tile"].size() != 1 ||
        fields["edges"].size() != shape.sides) {
      refuse(first,
             fmt::format(
                 "expected `tiles` in the JSON record, each with a `peg`, a `tile` and {} `edges`",
                 shape.sides_word));
    }
    Move& move = answer.moves.emplace_back(Move{peg_number(peg), text_of(fields["tile"])});
    for (const Item& label : fields["edges"]) move.edges.emplace_back(label.text());
  }
  if (objects.empty()) refuse(first, "expected `tiles` in the JSON record");
  return answer;
}

}  // namespace sixfold::reading
