// A row without a heading is the first of these that fits: tiles of one item each; runs of tiles
// between its strongest separators; one tile; a name and a tile; a flat list of labels.
#include "read/tiles/rows.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>

#include "read/syntax.hpp"
#include "text/numbers.hpp"
#include "text/unicode.hpp"

namespace sixfold::reading {
namespace {

// The labels of a tile that is a single item: `665403`, `1-2-3-4-5-6` or `"1 2 3 4 5 6"`.
std::vector<std::string_view> labels_within(std::string_view word, std::size_t sides) {
  if (word.find_first_of(kSeparators) != std::string_view::npos) {
    return word.ends_with(')') && word[0] != '(' ? std::vector{word}
                                                 : parts_between(word, " \t,;|()[]'");
  }
  const std::string_view whole = without_zero_decimals(word);
  std::vector<std::string_view> characters =
      text::characters(whole.size() == sides && text::is_digits(whole) ? whole : word);
  if (characters.size() == sides + 1 && word.ends_with('.')) characters.pop_back();
  // Each separator stands between two labels, so that `a-b-c-d-e-f-` is not taken for a tile.
  for (const std::string_view separator : {"/", "-"}) {
    if (std::count(word.begin(), word.end(), separator[0]) + 1 != sides) continue;
    if (auto parts = parts_between(word, separator); parts.size() == sides) return parts;
  }
  return characters;
}

// Each item by itself, less the `and` of `1, 2, and 3`.
std::vector<Items> listed_items(Items items) {
  std::vector<Items> listed = split_at(items, Gap::space);
  const Item* const word = items.size() > 2 ? &items[items.size() - 2] : nullptr;
  if (word != nullptr && !word->quoted && word->text() == "and") listed.erase(listed.end() - 2);
  return listed;
}

class TileRowReader {
 public:
  // Six words of six characters may be one tile or six, and two may be two tiles or a name and a
  // tile. The other rows tell which.
  TileRowReader(std::span<const Row> rows, const board::TileShape& shape)
      : shape_(shape), sides_(shape.sides) {
    std::multiset<std::size_t> sizes;  // of the rows that could be lists of tiles
    std::size_t words = 0;
    for (const Row& row : rows) {
      const Items items = row.items();
      const std::size_t size = whole_tiles(items).size();
      const bool may_be_title = &row == rows.data() && rows.size() > 1;
      if (size > (may_be_title ? 1 : 0)) sizes.insert(size);
      if (size > 0) last_characters_ += items.back().text();
      for (const Item& item : items) ++uses_[item.text()];
      words += items.size();
      if (size == 0 && !may_be_title && items.size() >= sides_ && items.size() <= sides_ + 1)
        words_are_labels_ = true;
    }
    // Hexagons are often typed six to a line, so the rows' lengths speak only for other shapes.
    const bool most_fit = sides_ < 6 && sizes.size() > 2 && sizes.count(sides_) * 2 > sizes.size();
    if (uses_.size() * 2 > words || (!most_fit && !words_are_labels_)) uses_.clear();
    if (sizes.size() > 1 && *sizes.begin() == *sizes.rbegin()) words_are_labels_ = true;
  }

  TileRow read(const Row& row) const {
    const Items head = row.head();
    if ((head.size() >= sides_ && row.bracketed && row.items().size() == 1) ||
        (!row.named && !whole_tiles(head).empty() && text::is_digits(head[0].text()))) {
      return {row, {}, kRemarkNeedsBrackets};
    }
    std::vector<TypedTile> tiles = read(row.items(), row.named);
    if (tiles.size() == 1 && !head.empty() && tiles[0].naming == Naming::none) {
      tiles[0].has_keyword =
          head.size() > 1 && !head[0].quoted && text::lower_case(head[0].text()) == "tile";
      tiles[0].tile.name = text_of(head.subspan(tiles[0].has_keyword ? 1 : 0));
      tiles[0].naming = row.named && row.list == 0 ? Naming::certain : Naming::bracket;
    }
    return {row, tiles, tiles.empty() ? fault(row) : ""};
  }

 private:
  bool is_whole(const Item& item) const {
    return labels_within(item.text(), sides_).size() == sides_;
  }

  std::vector<Items> whole_tiles(Items items) const {
    std::vector<Items> listed = listed_items(items);
    if (!std::all_of(listed.begin(), listed.end(), [&](Items one) { return is_whole(one[0]); }))
      listed.clear();
    return listed;
  }

  bool lists_tiles(std::string_view first, std::size_t tiles, bool named) const {
    if (tiles == 2)
      return text::is_digits(first) ||
             first.find_first_not_of(last_characters_) == std::string_view::npos;
    if (tiles == sides_) return !named && !words_are_labels_;
    return tiles != sides_ + 1 || !words_are_labels_ || text::is_digits(first);
  }

  std::vector<TypedTile> read(Items items, bool named) const {
    if (items.empty()) return {};
    const std::vector<Items> wholes = whole_tiles(items);
    // Labels recur, and tiles seldom do.
    const bool has_label = std::any_of(items.begin(), items.end(), [&](const Item& item) {
      const auto use = uses_.find(item.text());
      return use != uses_.end() && use->second > 1 && has_letter(item.text()) && !item.quoted;
    });
    if (has_label && !wholes.empty() && items.size() < sides_) return {};
    if (wholes.size() > 1 && !has_label && lists_tiles(items[0].text(), wholes.size(), named))
      return read_each(wholes);
    const Gap gap = strongest_gap(items);
    std::vector<Items> runs = split_at(items, gap);
    const auto is_long = [&](Items run) { return run.size() >= (gap == Gap::line ? 2 : sides_); };
    if (runs.size() > 1 && items.size() >= 2 * sides_ &&
        std::all_of(runs.begin(), runs.end(), is_long)) {
      if (auto tiles = read_each(runs); !tiles.empty()) return tiles;
    }
    if (auto labels = labels_in(items, shape_))
      return {{{"", std::move(*labels)}, Naming::none, items}};
    if (auto tile = named ? std::nullopt : read_with_name(items)) return {std::move(*tile)};
    if (runs.size() == items.size()) runs = flat_tiles(items);
    return runs.size() > 1 ? read_each(runs) : std::vector<TypedTile>{};
  }

  std::vector<TypedTile> read_each(const std::vector<Items>& runs) const {
    std::vector<TypedTile> all;
    for (const Items run : runs) {
      const std::vector<TypedTile> tiles = read(run, false);
      if (tiles.empty()) return {};
      all.insert(all.end(), tiles.begin(), tiles.end());
    }
    return all;
  }

  // A sentence is shorter than three tiles, or repeats few of its words.
  std::vector<Items> flat_tiles(Items items) const {
    std::set<std::string_view> labels;
    for (const Item& item : items) labels.insert(item.text());
    std::vector<Items> runs;
    if (items.size() % sides_ != 0 || items.size() < 3 * sides_ ||
        labels.size() * 3 > items.size() * 2)
      return runs;
    for (; !items.empty(); items = items.subspan(sides_)) runs.push_back(items.first(sides_));
    return runs;
  }

  // The name is the first field, the first word, or two words such as `Nut 1`.
  std::optional<TypedTile> read_with_name(Items items) const {
    if (items.size() < 2) return std::nullopt;
    const bool is_numbered = is_letter_byte(items[0].text()[0]) && items[0].size > 1 &&
                             (items[1].size < 3 || text::is_digits(items[1].text()));
    for (const std::size_t size : {split_at(items, Gap::comma)[0].size(), std::size_t{1},
                                   std::size_t{is_numbered ? 2U : 1U}}) {
      if (size >= sides_ && size + 1 == items.size()) continue;  // a tile and a word
      if (auto labels = labels_in(items.subspan(size), shape_)) {
        const Gap within = size > 1 ? items[size - 1].gap : Gap::space;
        return TypedTile{{text_of(items.first(size)), std::move(*labels)},
                         Naming::column,
                         items.subspan(size),
                         !items[0].quoted && items[size].gap <= within};
      }
    }
    return std::nullopt;
  }

  std::string advice(std::size_t labels) const {
    for (const board::TileShape& other : board::tile_shapes()) {
      if (other.sides == labels) return fmt::format("; for {0}s, write `shape: {0}`", other.name);
    }
    return labels == 2 * sides_ ? "; put commas between labels of two words" : "";
  }

  std::string fault(const Row& row) const {
    Items items = row.items();
    const std::string start = fmt::format("expected a tile of {} labels, but ", shape_.sides_word);
    if (items.empty()) return start + "nothing follows " + cited(text_of(row.head()));
    if (items.size() < sides_ && whole_tiles(items).size() == items.size())
      return fmt::format("{}found {}; if each word is a tile, write one to a line", start,
                         items.size());
    // In a list of tiles, the odd one out is at fault.
    const auto is_odd = [&](const Item& item) { return !is_whole(item); };
    if (std::count_if(items.begin(), items.end(), is_odd) == 1)
      items = {std::find_if(items.begin(), items.end(), is_odd), 1};
    const std::size_t fields = split_at(items, Gap::comma).size();
    if (const std::size_t found = fields > 1 ? fields : items.size(); items.size() > 1)
      return fmt::format("{}found {}{}", start, found, advice(found));
    const std::string_view word = items[0].text();
    return fmt::format("{}{} has {}{}", start, cited(word), labels_within(word, sides_).size(),
                       word.size() < sides_ && text::is_digits(word)
                           ? " (a spreadsheet may have dropped leading zeros)"
                           : "");
  }

  const board::TileShape& shape_;
  std::size_t sides_;
  bool words_are_labels_ = false;
  std::map<std::string_view, int> uses_;  // of each word, where the rows seem to be of labels
  std::string last_characters_;
};

}  // namespace

std::optional<std::vector<std::string>> labels_in(Items items, const board::TileShape& shape) {
  std::vector<std::string> labels;
  if (items.size() == 1) {
    for (const std::string_view label : labels_within(items[0].text(), shape.sides))
      labels.emplace_back(label);
  } else {
    std::vector<Items> parts =
        items.size() == shape.sides ? split_at(items, Gap::space) : listed_items(items);
    if (parts.size() != shape.sides) parts = split_at(items, Gap::comma);
    for (const Items part : parts) labels.push_back(text_of(part));
  }
  return labels.size() == shape.sides ? std::optional(std::move(labels)) : std::nullopt;
}

std::vector<TileRow> read_tile_rows(std::span<const Row> rows, const board::TileShape& shape) {
  const TileRowReader reader(rows, shape);
  std::vector<TileRow> read;
  std::map<Naming, std::size_t> counts;
  for (const Row& row : rows) {
    for (const TypedTile& typed : read.emplace_back(reader.read(row)).tiles) ++counts[typed.naming];
  }
  // One item more is a name only where most rows have one. Elsewhere it is a slip, or a sentence.
  for (TileRow& each : read) {
    const auto named =
        std::find_if(each.tiles.begin(), each.tiles.end(),
                     [](const TypedTile& typed) { return typed.naming == Naming::column; });
    if (named == each.tiles.end() || counts[Naming::column] > counts[Naming::none] +
                                                                  counts[Naming::bracket] +
                                                                  counts[Naming::certain] / 3)
      continue;
    each = {
        each.row,
        {},
        fmt::format(
            "expected a tile of {} labels, but found more; if {} is its name, put a colon after it",
            shape.sides_word, cited(named->tile.name))};
  }
  return read;
}

}  // namespace sixfold::reading
