// What stands above and below the tiles. A row that names columns is a heading. Any other is passed
// over only if it is words, and not made of the tiles' labels: that is a tile, or one with a slip.
#include <algorithm>
#include <set>
#include <unordered_map>

#include "board/boards.hpp"
#include "read/draft.hpp"
#include "read/syntax.hpp"
#include "text/numbers.hpp"
#include "text/unicode.hpp"
#include "tiles/labels.hpp"

namespace sixfold::reading {
namespace {

constexpr int kMostTellingLetters = 12;

// Where each word of the rows is used.
class Census {
 public:
  Census(const std::vector<TileRow>& rows, const Draft& draft)
      : puzzle_(&draft.puzzle), sides_(draft.shape->sides) {
    for (const auto& pair : puzzle_->pairs) {
      for (const std::string& label : pair) {
        last_row_[text::folded(label)] = rows.size();
        labels_[text::folded(label)].insert(rows.size());
      }
    }
    for (std::size_t index = 0; index < rows.size(); ++index) {
      for (const Item& item : rows[index].row.items()) see(text::folded(item.text()), index);
      for (const TypedTile& typed : rows[index].tiles) {
        for (const std::string& label : typed.tile.edges) {
          see(text::folded(label), index);
          labels_[text::folded(label)].insert(index);
        }
        tiles += typed.copies;
        last = typed;
      }
    }
    const auto is_letter = [](const auto& each) {
      return each.first.size() == 1 && has_letter(each.first);
    };
    spells_words_ = std::count_if(labels_.begin(), labels_.end(), is_letter) > kMostTellingLetters;
  }

  // How many of the different words are in no later row, and meet none there.
  int strangers(const std::vector<std::string>& words, std::size_t index) const {
    const auto comes_later = [&](const std::string& key) {
      return last_row_.contains(key) && last_row_.at(key) > index;
    };
    std::set<std::string> strange;
    for (const std::string& word : words) {
      const std::string key = text::folded(word);
      if (key == tiles::kUnreadable) return 0;
      if (!comes_later(key) && !comes_later(text::folded(tiles::half_of(key, *puzzle_).mate)))
        strange.insert(key);
    }
    return static_cast<int>(strange.size());
  }

  // Whether what reads as a tile may be words.
  bool is_strange(const TypedTile& typed, std::size_t index) const {
    const bool is_lone_word =
        typed.items.size() == 1 &&
        (last.items.size() > 1 || (typed.naming == Naming::none && last.naming != Naming::none));
    return typed.naming != Naming::certain && has_letter(text_of(typed.items)) &&
           strangers(typed.tile.edges, index) > (is_lone_word ? 0 : sides_ / 2);
  }

  // In `T1 123456 is worn on the top`, the six words that read as labels are on no other tile.
  bool hides_tile(const TileRow& each, std::size_t index) const {
    if (each.tiles.size() != 1 || each.tiles[0].naming == Naming::certain) return false;
    const Items items = each.tiles[0].items;
    const auto is_quoted = [](const Item& item) { return item.quoted; };
    const auto is_word = [](const Item& item) { return item.size > 1; };
    return shared(each.tiles[0].tile.edges, index) * 2 < sides_ &&
           std::any_of(items.begin(), items.end(), is_word) &&
           std::none_of(items.begin(), items.end(), is_quoted) && holds_tile(each.row, index);
  }

  // Whether a tile stands among the words: as one of the first, or as a run of labels.
  bool holds_tile(const Row& row, std::size_t index) const {
    constexpr std::size_t kMostWordsOfName = 2;
    const int least = sides_ - sides_ / 6;  // of six labels, one may be on no other tile
    const std::string all = text_of(row.all);
    for (const std::string_view separators : {" \t,;|()", " \t,;|()-/"}) {
      const std::vector<std::string_view> words = parts_between(all, separators);
      for (std::size_t at = 0; at + 1 < words.size(); ++at) {
        const std::vector<std::string_view> characters = text::characters(words[at]);
        if (at <= kMostWordsOfName && !spells_words_ && characters.size() == sides_ &&
            shared(characters, index) >= least)
          return true;
        if (shared(std::span(words).subspan(at, std::min<std::size_t>(sides_, words.size() - at)),
                   index) >= least)
          return true;
      }
    }
    return false;
  }

  bool is_prose(const Row& row, std::size_t index) const {
    const Items items = row.items();
    std::size_t labels = 0;
    for (const Item& item : items) {
      const std::vector<std::string_view> characters = text::characters(item.text());
      const auto known = std::count_if(
          characters.begin(), characters.end(),
          [&](std::string_view each) { return labels_.contains(text::folded(each)); });
      const bool follows_name = row.all.size() <= 3 && last.naming != Naming::none;
      const bool may_be_tile =
          row.all.size() == 1 ||
          (spells_words_ ? follows_name && &item == &items.back() && item.size + 1 >= sides_
                         : follows_name || item.size == sides_);
      if (may_be_tile && characters.size() > 2 && known * 3 >= std::ssize(characters) * 2)
        return false;
      labels += labels_.count(text::folded(item.text()));
    }
    return has_letter(text_of(row.all)) && !holds_tile(row, index) && labels + 1 < sides_ &&
           (labels * 2 < sides_ || labels * 2 < items.size());
  }

  std::size_t tiles = 0;
  TypedTile last;

 private:
  // How many of the words meet a label of another row.
  template <typename Words>
  int shared(const Words& words, std::size_t index) const {
    const auto is_elsewhere = [&](std::string_view word) {
      const auto rows = labels_.find(text::folded(word));
      return rows != labels_.end() && rows->second.size() > rows->second.count(index);
    };
    return static_cast<int>(std::count_if(words.begin(), words.end(), [&](std::string_view word) {
      return is_elsewhere(word) || is_elsewhere(tiles::half_of(word, *puzzle_).mate);
    }));
  }

  void see(const std::string& word, std::size_t index) {
    last_row_[word] = std::max(last_row_[word], index);
  }

  const TilePuzzle* puzzle_;
  int sides_;
  bool spells_words_ = false;  // so many letters are labels that any word may be made of them
  std::unordered_map<std::string, std::size_t> last_row_;
  std::unordered_map<std::string, std::set<std::size_t>> labels_;  // with the rows of their tiles
};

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
  Census census(rows, draft);
  draft.has_heading = read_heading(rows, census, draft);
  if (draft.has_heading) census = Census(rows, draft);
  if (census.tiles == 0) return;
  std::size_t below = rows.size();
  while (rows[below - 1].tiles.empty()) --below;
  // Of the rows above the first sure tile, some spell a tile by chance: `Puzzle` has six letters.
  const auto is_sure = [&](const std::vector<TypedTile>& tiles, std::size_t index) {
    return !tiles.empty() &&
           (draft.has_heading || tiles.size() > 1 || !census.is_strange(tiles[0], index));
  };
  std::size_t above = 0;
  std::size_t sure = census.tiles;
  while (above + 1 < below && !is_sure(rows[above].tiles, above))
    sure -= rows[above++].tiles.size();
  const bool are_titles =
      fills_board(sure, draft.puzzle) && (has_board || !fills_board(census.tiles, draft.puzzle));

  std::vector<TileRow> kept;
  for (std::size_t index = 0, left = census.tiles; index < rows.size(); ++index) {
    TileRow& each = rows[index];
    const std::string text = index < above ? text_of(each.row.all) : "";
    bool is_title = each.tiles.empty() && census.is_prose(each.row, index) &&
                    (index < above || (index >= below && each.row.all.size() > 1));
    if (index < above && !each.tiles.empty()) {
      is_title = spells_tile_by_chance(each.tiles[0], census.last, are_titles, has_board, draft);
    } else if (text::is_digits(text) && text.size() * 2 <= sides + 1) {
      is_title = text == std::to_string(are_titles ? sure : census.tiles);
      each.fault +=
          "; if it is a count of puzzles, remove it and end each puzzle with a line of `*`";
    } else if ((index < above || index >= below) && each.row.all.size() > sides + 1) {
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
