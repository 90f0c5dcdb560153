#include "read/tile_rows.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "board/hexagonal.hpp"
#include "read/syntax.hpp"
#include "text/numbers.hpp"
#include "text/unicode.hpp"
#include "text/words.hpp"

namespace sixfold::reading {
namespace {

using board::kSides;
using TypedTiles = std::vector<TypedTile>;

std::vector<std::string> parts_between(std::string_view word, std::string_view separators) {
  std::vector<std::string> parts;
  for (word = trimmed(word, separators); !word.empty();) {
    parts.emplace_back(word.substr(0, word.find_first_of(separators)));
    word = trimmed(word.substr(parts.back().size()), separators);
  }
  return parts;
}

// The labels of a tile that is a single item: `665403`, `1-2-3-4-5-6` or `"1 2 3 4 5 6"`.
std::vector<std::string> labels_within(std::string_view word) {
  if (word.find_first_of(kSeparators) != std::string_view::npos) {
    return parts_between(word, kSeparators);
  }
  const std::vector<std::string_view> characters = text::characters(word);
  const bool ends_sentence = characters.size() == kSides + 1 && word.ends_with('.');
  if (characters.size() == kSides || ends_sentence) {
    return {characters.begin(), characters.begin() + kSides};
  }
  // Each separator stands between two labels, so that `a-b-c-d-e-f-` is not taken for a tile.
  for (const std::string_view separator : {"/", "-"}) {
    std::vector<std::string> parts = parts_between(word, separator);
    if (parts.size() == kSides && text::joined(parts, separator) == word) return parts;
  }
  return {characters.begin(), characters.end()};
}

bool is_whole_tile(const Item& item) { return labels_within(item.text()).size() == kSides; }

// Whether the last but one item is the `and` of `1, 2, and 3`.
bool ends_with_and(Items items) {
  const Item* const word = items.size() > 2 ? &items[items.size() - 2] : nullptr;
  return word != nullptr && !word->quoted && word->text() == "and";
}

// The items, if each is a whole tile; or else nothing.
std::vector<Items> whole_tiles(Items items) {
  std::vector<Items> tiles;
  for (std::size_t at = 0; at < items.size(); ++at) {
    if (at + 2 == items.size() && ends_with_and(items)) continue;
    if (!is_whole_tile(items[at])) return {};
    tiles.push_back(items.subspan(at, 1));
  }
  return tiles;
}

std::string name_in(Items head) {
  const bool has_keyword =
      head.size() > 1 && !head[0].quoted && text::lower_case(head[0].text()) == "tile";
  return text_of(head.subspan(has_keyword ? 1 : 0));
}

bool has_tile_for_head(const Row& row) {
  return !row.named && row.head_size == 1 && is_whole_tile(row.all[0]) &&
         text::is_digits(row.all[0].text());
}

class TileRowReader {
 public:
  explicit TileRowReader(std::span<const Row> rows) { survey(rows); }

  TypedTiles read(const Row& row) const {
    TypedTiles tiles = read(row.items(), row.named);
    if (has_tile_for_head(row)) return {};
    if (tiles.size() == 1 && row.head_size > 0 && tiles[0].naming == Naming::none) {
      tiles[0].tile.name = name_in(row.head());
      tiles[0].naming = row.named ? Naming::certain : Naming::bracket;
    }
    return tiles;
  }

 private:
  // Six words of six characters may be one tile or six, and two may be two tiles or a name and a
  // tile. The other rows tell which.
  void survey(std::span<const Row> rows) {
    std::vector<std::size_t> sizes;  // of the rows that could be lists of tiles
    bool has_word_rows = false;
    for (const Row& row : rows) {
      const Items items = row.items();
      const std::size_t size = whole_tiles(items).size();
      const bool may_be_title = &row == rows.data() && rows.size() > 1;
      if (size > (may_be_title ? 1 : 0)) sizes.push_back(size);
      if (size == 0 && !may_be_title && items.size() >= kSides && items.size() <= kSides + 1) {
        has_word_rows = true;
      }
      if (size > 0) last_characters_.insert(items.back().text().begin(), items.back().text().end());
    }
    const bool is_table =
        sizes.size() > 1 && std::count(sizes.begin(), sizes.end(), sizes[0]) == std::ssize(sizes);
    words_are_labels_ = is_table || has_word_rows;
  }

  bool lists_tiles(Items items, std::size_t tiles, bool named) const {
    if (tiles == 2) {
      const std::string_view first = items[0].text();
      const auto is_label = [&](char byte) { return last_characters_.contains(byte); };
      return text::is_digits(first) || std::all_of(first.begin(), first.end(), is_label);
    }
    if (tiles == kSides) return !named && !words_are_labels_;
    if (tiles == kSides + 1) return !words_are_labels_ || text::is_digits(items[0].text());
    return tiles > 0;
  }

  TypedTiles read(Items items, bool named) const {
    if (items.empty()) return {};
    const std::vector<Items> wholes = whole_tiles(items);
    if (wholes.size() > 1 && lists_tiles(items, wholes.size(), named)) return read_each(wholes);
    const Gap gap = strongest_gap(items);
    const std::vector<Items> runs = split_at(items, gap);
    const std::size_t least = gap == Gap::line ? 2 : kSides;
    if (runs.size() > 1 && items.size() >= 2 * kSides &&
        std::all_of(runs.begin(), runs.end(), [&](Items run) { return run.size() >= least; })) {
      if (TypedTiles tiles = read_each(runs); !tiles.empty()) return tiles;
    }
    if (auto labels = six_labels(items)) return {{{"", std::move(*labels)}, Naming::none, items}};
    if (auto tile = named ? std::nullopt : read_with_name(items)) return {std::move(*tile)};
    return runs.size() == items.size() ? read_in_sixes(items) : read_several(runs);
  }

  TypedTiles read_several(const std::vector<Items>& runs) const {
    return runs.size() > 1 ? read_each(runs) : TypedTiles{};
  }

  TypedTiles read_each(const std::vector<Items>& runs) const {
    TypedTiles all;
    for (const Items run : runs) {
      const TypedTiles tiles = read(run, false);
      if (tiles.empty()) return {};
      all.insert(all.end(), tiles.begin(), tiles.end());
    }
    return all;
  }

  // Labels with nothing to show where a tile ends. Two tiles' worth is more likely a sentence.
  static TypedTiles read_in_sixes(Items items) {
    if (items.size() % kSides != 0 || items.size() < 3 * kSides) return {};
    TypedTiles tiles;
    std::set<std::string_view> labels;
    for (const Item& item : items) labels.insert(item.text());
    if (labels.size() * 3 > items.size() * 2) return {};  // a sentence repeats few of its words
    for (; !items.empty(); items = items.subspan(kSides)) {
      tiles.push_back({{"", *six_labels(items.first(kSides))}, Naming::none, items.first(kSides)});
    }
    return tiles;
  }

  static std::optional<TypedTile> read_with_name(Items items) {
    if (items.size() < 2) return std::nullopt;
    const std::size_t first_field = split_at(items, Gap::comma).front().size();
    // `Nut 1` and `Tile A` are names even where only a space follows them.
    const bool is_numbered = is_letter_byte(items[0].text().front()) && items[0].size > 1 &&
                             (items[1].size < 3 || text::is_digits(items[1].text()));
    for (const std::size_t size :
         {first_field, std::size_t{1}, std::size_t{is_numbered ? 2U : 1U}}) {
      auto labels = six_labels(items.subspan(size));
      if (!labels) continue;
      return TypedTile{{column_name(items.first(size)), std::move(*labels)},
                       Naming::column,
                       items.subspan(size)};
    }
    return std::nullopt;
  }

  bool words_are_labels_ = false;
  std::set<char> last_characters_;
};

}  // namespace

std::optional<std::vector<std::string>> six_labels(Items items) {
  std::vector<std::string> labels;
  if (items.size() == 1) {
    labels = labels_within(items[0].text());
  } else if (items.size() == kSides || (items.size() == kSides + 1 && ends_with_and(items))) {
    for (const Item& item : items) labels.emplace_back(item.text());
    if (items.size() > kSides) labels.erase(labels.end() - 2);
  } else {
    for (const Items field : split_at(items, Gap::comma)) labels.push_back(text_of(field));
  }
  return labels.size() == kSides ? std::optional(std::move(labels)) : std::nullopt;
}

std::string column_name(Items words) {
  std::string name = text_of(words);
  const bool has_full_stop = words.back().size > 1 && name.back() == '.' && !words.back().quoted;
  if (has_full_stop) name.pop_back();
  return name;
}

std::vector<TileRow> read_tile_rows(std::span<const Row> rows) {
  const TileRowReader reader(rows);
  std::vector<TileRow> read;
  read.reserve(rows.size());
  for (const Row& row : rows) read.push_back({row, reader.read(row)});
  return read;
}

std::string tile_row_fault(const Row& row, bool others_are_named) {
  Items items = row.items();
  const std::string start = "expected a tile of six labels, but ";
  if (items.empty()) return start + "nothing follows " + cited(text_of(row.head()));
  if (has_tile_for_head(row)) return "expected a remark after a tile to be in round brackets";
  if (others_are_named && row.head_size == 0 && items.size() > 1) {
    const std::size_t first_field = split_at(items, Gap::comma).front().size();
    items = items.subspan(first_field < items.size() ? first_field : 1);
  }
  // In a list of tiles, the odd one out is at fault.
  const auto wholes = std::count_if(items.begin(), items.end(), is_whole_tile);
  if (wholes * 2 > std::ssize(items) && wholes < std::ssize(items)) {
    items = items.subspan(
        std::find_if_not(items.begin(), items.end(), is_whole_tile) - items.begin(), 1);
  }
  if (items.size() == 1) {
    const std::string_view word = items[0].text();
    const bool lost_zero = word.size() < kSides && text::is_digits(word);
    return fmt::format("{}{} has {}{}", start, cited(word), labels_within(word).size(),
                       lost_zero ? " (a spreadsheet may have dropped leading zeros)" : "");
  }
  const std::size_t fields = split_at(items, Gap::comma).size();
  return fmt::format("{}found {}", start, fields > 1 ? fields : items.size());
}

}  // namespace sixfold::reading
