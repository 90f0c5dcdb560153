// What stands above and below the tiles. A row that names columns is a heading. Any other is passed
// over only if it is words, and not made of the tiles' labels: that is a tile, or one with a slip.
#include <algorithm>

#include "board/boards.hpp"
#include "read/draft.hpp"
#include "read/syntax.hpp"
#include "read/tiles/census.hpp"
#include "text/numbers.hpp"

namespace sixfold::reading {
namespace {

// Of the rows above the first sure tile, some spell a tile by chance: `Puzzle` has six letters.
bool is_sure(const std::vector<TypedTile>& tiles, std::size_t index, const Census& census,
             const Draft& draft) {
  return !tiles.empty() &&
         (draft.has_heading || tiles.size() > 1 || !census.is_strange(tiles[0], index));
}

// For a strange row above the tiles. Where the board is set, one typed as they are may be a spare.
bool spells_tile_by_chance(const TypedTile& typed, const TypedTile& last, bool is_spare,
                           bool has_board, const Draft& draft) {
  const bool is_compact = typed.items.size() == 1;
  if (is_compact && last.items.size() > 1) return true;
  const bool is_alike = is_compact == (last.items.size() == 1) && typed.naming == last.naming &&
                        has_letter(text_of(last.items));
  if (!is_spare || (has_board && is_alike)) return false;
  if (std::ssize(split_at(typed.items, Gap::comma)) < draft.shape->sides) return true;
  draft.fail(typed.items,
             "expected columns named `Edge 1`, `Edge 2`, ... or `top`, `upper right`, ...: rename "
             "them, or remove this line if they go clockwise");
}

bool fills_board(std::size_t tiles, const TilePuzzle& puzzle) {
  return puzzle.pegs.empty()
             ? board::default_board(puzzle.shape, static_cast<std::int64_t>(tiles)).has_value()
             : tiles >= puzzle.pegs.size();
}

// Names of sides make a heading where they are no labels. Bare numbers and letters, which a tile
// could have too, need more: a word such as `Card` beside them, or a puzzle that is whole without
// them.
bool is_heading(const Columns& columns, const TileRow& row, std::size_t index, const Census& census,
                const TilePuzzle& puzzle) {
  std::vector<std::string> sides;
  for (const std::size_t column : columns.sides) sides.push_back(columns.names[column]);
  const auto named = std::count_if(columns.names.begin(), columns.names.end(),
                                   [](const std::string& name) { return !name.empty(); });
  if (sides.size() < 3 || std::ssize(sides) * 2 <= named) return false;
  for (const std::string& name : columns.names) {
    if (role_of(name) != Role::unknown && census.strangers({name}, index) == 1) return true;
  }
  if (!row.tiles.empty() && std::ssize(sides) < board::shape_of(puzzle).sides &&
      columns.stem.empty() && !columns.by_compass)
    return false;
  const bool lacks_name = census.last.naming == Naming::column && named == std::ssize(sides);
  if (census.strangers(sides, index) * 2 <= std::ssize(sides)) return lacks_name && sides[0] != "1";
  const bool are_words = std::any_of(sides.begin(), sides.end(),
                                     [](const std::string& name) { return name.size() > 1; });
  if ((columns.by_compass && are_words) || !columns.stem.empty() || lacks_name || row.tiles.empty())
    return true;
  return has_letter(text_of(row.row.all)) && fills_board(census.tiles - 1, puzzle);
}

// Removes the heading, if there is one, and the titles above it.
bool read_heading(std::vector<TileRow>& rows, const Census& census, Draft& draft) {
  for (std::size_t index = 0; index + 1 < std::min(rows.size(), kMostTitles); ++index) {
    const Row row = rows[index].row;
    const auto heading = rows.begin() + static_cast<std::ptrdiff_t>(index);
    const auto is_title = [&](const TileRow& each) {
      return each.tiles.empty() ? census.is_prose(each.row, index)
                                : census.is_strange(each.tiles[0], index) &&
                                      !census.holds_tile(each.row, &each - rows.data());
    };
    if (row.all.size() == 1 || !std::all_of(rows.begin(), heading, is_title)) continue;
    const Columns columns = columns_in(row, draft.table);
    if (!is_heading(columns, rows[index], index, census, draft.puzzle)) continue;
    std::for_each(rows.begin(), heading,
                  [&](const TileRow& each) { draft.pass_over(each.row, "a title"); });
    rows.erase(rows.begin(), heading + 1);
    draft.note(row.all, "read " + cited(text_of(row.all, ", ")) + " as the columns' names");
    read_columns(columns, row, rows, draft);
    return true;
  }
  return false;
}

// Where the puzzle is whole without its first tile, that may be a heading: it counts up, or its
// labels are its own.
void question_first_tile(const TileRow& first, int strangers, Draft& draft, bool has_board) {
  const Columns columns = columns_in(first.row, draft.table);
  const bool counts_up = std::ssize(columns.sides) == draft.shape->sides &&
                         std::is_sorted(columns.sides.begin(), columns.sides.end());
  const std::string doubt =
      "this may be a heading: if so, remove it or write `Edge 1` and so on; if it is a tile, write "
      "`tile A:` before it";
  const bool is_words = strangers == draft.shape->sides && first.row.all.size() > 1 &&
                        has_letter(text_of(first.row.all));
  if (is_words || (counts_up && (!has_board || strangers > 0))) draft.fail(first.row.all, doubt);
  if (counts_up || (has_board && strangers * 2 >= draft.shape->sides))
    draft.note(first.row.all, "read as a tile, but " + doubt);
}

}  // namespace

void read_headings(std::vector<TileRow>& rows, Draft& draft) {
  const std::size_t sides = draft.shape->sides;
  const bool has_board = !draft.puzzle.pegs.empty();
  Census census(rows, draft.puzzle);
  draft.has_heading = read_heading(rows, census, draft);
  if (draft.has_heading) census = Census(rows, draft.puzzle);
  if (census.tiles == 0) return;
  std::size_t below = rows.size();
  while (rows[below - 1].tiles.empty()) --below;
  std::size_t above = 0;
  std::size_t sure = census.tiles;
  while (above + 1 < below && !is_sure(rows[above].tiles, above, census, draft))
    sure -= rows[above++].tiles.size();
  const bool are_titles =
      fills_board(sure, draft.puzzle) && (has_board || !fills_board(census.tiles, draft.puzzle));

  std::vector<TileRow> kept;
  for (std::size_t index = 0, left = census.tiles; index < rows.size(); ++index) {
    TileRow& each = rows[index];
    const std::string text = index < above ? text_of(each.row.all) : "";
    const bool is_outside = index < above || (index >= below && each.row.all.size() > 1);
    bool is_title = is_outside && each.tiles.empty() && census.is_prose(each.row, index);
    if (index < above && !each.tiles.empty()) {
      is_title = spells_tile_by_chance(each.tiles[0], census.last, are_titles, has_board, draft);
    } else if (text::is_digits(text) && text.size() * 2 <= sides + 1) {
      is_title = text == std::to_string(are_titles ? sure : census.tiles);
      each.fault +=
          "; if it is a count of puzzles, remove it and end each puzzle with a line of `*`";
    } else if (is_outside && each.row.all.size() > sides + 1) {
      each.fault += "; if this is no tile, put `#` before it";
    }
    if (census.hides_tile(each, index)) draft.fail(each.row.all, kRemarkNeedsBrackets);
    left -= each.tiles.size();
    if (is_title) {
      draft.pass_over(each.row, "a title or remark");
      continue;
    }
    if (kept.empty() && !draft.has_heading && each.tiles.size() == 1 && !each.row.named &&
        fills_board(left, draft.puzzle)) {
      question_first_tile(each, census.strangers(each.tiles[0].tile.edges, index), draft,
                          has_board);
    }
    kept.push_back(std::move(each));
  }
  rows = std::move(kept);
}

}  // namespace sixfold::reading
