// Settles the names of tiles. A seventh item is a name only where every row has one, so that a
// label too many is never taken for a name.
#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "read/input_limits.hpp"
#include "read/tile_list.hpp"
#include "text/unicode.hpp"
#include "text/words.hpp"
#include "tiles/model.hpp"

namespace sixfold::reading {
namespace {

bool has_spaces_in_labels(const TypedTile& typed) {
  return typed.labels.size() > board::kSides &&
         split_at(typed.labels, Gap::comma).size() == board::kSides;
}

bool is_bullet(std::string_view word) { return word == "-" || word == "*" || word == "\u2022"; }

class TileNamer {
 public:
  TileNamer(std::vector<TypedTile>& tiles, const Tokens& tokens) : tiles_(tiles), tokens_(tokens) {}

  void settle() {
    drop_full_stops();
    split_names_from_first_labels();
    check_spaces_in_labels();
    settle_column();
    if (count(Naming::bracket) < tiles_.size() || different_names() < tiles_.size()) {
      forget(Naming::bracket);
    }
    std::set<std::string_view> names;
    for (std::size_t index = 0; index < tiles_.size(); ++index) {
      Tile& tile = tiles_[index].tile;
      if (tile.name.empty()) tile.name = text::letters(static_cast<std::int64_t>(index));
      if (!names.insert(tile.name).second)
        fail(tiles_[index], "two tiles are named " + cited(tile.name));
      const auto too_long = [](const std::string& word) { return word.size() > kMaxLabelBytes; };
      if (too_long(tile.name) || std::any_of(tile.edges.begin(), tile.edges.end(), too_long)) {
        fail(tiles_[index],
             fmt::format("a name or label is too long: the limit is {} bytes", kMaxLabelBytes));
      }
    }
  }

 private:
  [[noreturn]] void fail(const TypedTile& typed, const std::string& cause) const {
    refuse(tokens_.line_of(typed.labels.front()), cause);
  }

  std::size_t count(Naming naming) const {
    return std::count_if(tiles_.begin(), tiles_.end(),
                         [&](const TypedTile& typed) { return typed.naming == naming; });
  }

  std::size_t different_names() const {
    std::set<std::string_view> names;
    for (const TypedTile& typed : tiles_) names.insert(typed.tile.name);
    return names.size();
  }

  std::set<std::string> labels_on_sides(int first, int last) const {
    std::set<std::string> labels;
    for (const TypedTile& typed : tiles_) {
      for (int side = first; side <= last; ++side)
        labels.insert(text::folded(typed.tile.edges[side]));
    }
    return labels;
  }

  void forget(Naming naming) {
    for (TypedTile& typed : tiles_) {
      if (typed.naming == naming) typed.tile.name.clear();
    }
  }

  // A dot after the last label ends a sentence, unless that label has it elsewhere too.
  void drop_full_stops() {
    std::optional<std::set<std::string>> elsewhere;
    for (TypedTile& typed : tiles_) {
      std::string& last = typed.tile.edges.back();
      if (typed.labels.back().quoted || last.size() < 2 || last.back() != '.') continue;
      if (!elsewhere) elsewhere = labels_on_sides(0, 4);
      if (!elsewhere->contains(text::folded(last))) last.pop_back();
      if (last.back() == ' ') last.pop_back();
    }
  }

  // In `A 1, 2, 3, 4, 5, 6` the first field is a name and a label, if it is so in every row.
  void split_names_from_first_labels() {
    std::vector<Items> fields;
    for (const TypedTile& typed : tiles_) {
      if (typed.naming != Naming::none || !has_spaces_in_labels(typed)) return;
      fields.push_back(split_at(typed.labels, Gap::comma).front());
    }
    const std::size_t size = words_of_names(fields);
    for (std::size_t index = 0; size > 0 && index < tiles_.size(); ++index) {
      TypedTile& typed = tiles_[index];
      typed.tile.name = column_name(fields[index].first(size));
      typed.tile.edges[0] = text_of(fields[index].subspan(size));
      typed.labels = typed.labels.subspan(size);
      typed.naming = Naming::column;
    }
  }

  // How many words of each field are a name, or 0. Names all differ, and leave known labels.
  std::size_t words_of_names(const std::vector<Items>& fields) const {
    const std::set<std::string> labels = labels_on_sides(1, 5);
    const auto is_label = [&](Items words) {
      return labels.contains(text::folded(text_of(words)));
    };
    if (fields.size() < 2 || std::any_of(fields.begin(), fields.end(), is_label)) return 0;
    std::size_t fewest = 0;
    for (std::size_t size = 1;; ++size) {
      std::set<std::string> names;
      std::size_t known = 0;
      for (const Items field : fields) {
        if (field.size() <= size) return fewest;
        names.insert(text_of(field.first(size)));
        known += is_label(field.subspan(size)) ? 1 : 0;
      }
      const bool is_list = names.size() == 1 && is_bullet(*names.begin());
      if (names.size() < fields.size() && !is_list) continue;
      if (known * 2 > fields.size()) return size;
      if (fewest == 0) fewest = size;
    }
  }

  // Where labels have spaces, `light blue, red, red, red, red` is five labels and not six words.
  void check_spaces_in_labels() const {
    if (std::none_of(tiles_.begin(), tiles_.end(), has_spaces_in_labels)) return;
    for (const TypedTile& typed : tiles_) {
      const std::size_t fields = split_at(typed.labels, Gap::comma).size();
      if (fields > 1 && fields != board::kSides) {
        fail(typed, fmt::format("expected a tile of six labels, but found {}", fields));
      }
    }
  }

  void settle_column() {
    const std::size_t named = count(Naming::column);
    if (named == 0) return;
    const bool mostly_named = named * 2 > tiles_.size() - count(Naming::certain);
    for (const TypedTile& typed : tiles_) {
      if (typed.naming == Naming::certain || (typed.naming == Naming::column) == mostly_named)
        continue;
      fail(typed, mostly_named ? "expected a name and six labels, as in the other rows"
                               : "expected a tile of six labels, but found more; if " +
                                     cited(typed.tile.name) + " is its name, put a colon after it");
    }
    const std::set<std::string> labels = labels_on_sides(0, 5);
    const auto name_is_label = [&](const TypedTile& typed) {
      return labels.contains(text::folded(typed.tile.name));
    };
    const std::string first = tiles_[0].tile.name;
    const bool are_names = different_names() == tiles_.size() &&
                           !std::all_of(tiles_.begin(), tiles_.end(), name_is_label);
    if (different_names() == 1 && !name_is_label(tiles_[0]) &&
        (is_bullet(first) || text::lower_case(first) == "tile")) {
      forget(Naming::column);
    } else if (!are_names && last_column_is_names()) {
      fail(tiles_[0], "expected each tile's name in front of its six labels, not after them");
    }
  }

  bool last_column_is_names() const {
    const std::set<std::string> last = labels_on_sides(5, 5);
    const std::set<std::string> others = labels_on_sides(0, 4);
    return last.size() == tiles_.size() &&
           std::none_of(last.begin(), last.end(),
                        [&](const std::string& label) { return others.contains(label); });
  }

  std::vector<TypedTile>& tiles_;
  const Tokens& tokens_;
};

}  // namespace

std::vector<TypedTile> named_tiles(std::vector<TileRow> rows, const Tokens& tokens) {
  const auto in_column = std::count_if(rows.begin(), rows.end(), [](const TileRow& each) {
    return !each.tiles.empty() && each.tiles[0].naming == Naming::column;
  });
  std::vector<TypedTile> tiles;
  for (TileRow& each : rows) {
    const Line& line = tokens.line_of(each.row.all.front());
    if (each.tiles.empty())
      refuse(line, tile_row_fault(each.row, in_column * 2 > std::ssize(rows)));
    std::move(each.tiles.begin(), each.tiles.end(), std::back_inserter(tiles));
    if (tiles.size() > tiles::kMaxTiles) {
      refuse(line, fmt::format("too many tiles: the limit is {}", tiles::kMaxTiles));
    }
  }
  TileNamer(tiles, tokens).settle();
  return tiles;
}

}  // namespace sixfold::reading
