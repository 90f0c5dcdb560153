// Tells titles, column headings and closing sentences from tiles. A row that is made of the other
// tiles' labels is never passed over: it is a tile, or a tile with a slip in it.
#include <algorithm>
#include <map>
#include <set>

#include "board/hexagonal.hpp"
#include "read/settings.hpp"
#include "read/syntax.hpp"
#include "read/tile_list.hpp"
#include "text/numbers.hpp"
#include "text/unicode.hpp"
#include "tiles/model.hpp"

namespace sixfold::reading {
namespace {

// A row needs this many labels that no later tile has, before it can be taken for a heading.
constexpr std::size_t kLeastStrangeLabels = 4;

bool is_among(std::string_view word, std::string_view spaced_words) {
  return spaced_words.find(' ' + text::folded(word) + ' ') != std::string_view::npos;
}

bool names_a_side(std::string_view label) {
  return is_among(label.substr(0, label.find_first_of(" -_")),
                  " top bottom upper lower left right north south northeast southeast northwest "
                  "southwest n ne se s sw nw e w tr br bl tl ur lr ll ul first second third fourth "
                  "fifth sixth 1st 2nd 3rd 4th 5th 6th edge side ");
}

// Whether the labels count up in their last character, as `Edge 1` to `Edge 6` do.
bool counts_up(const std::vector<std::string>& labels) {
  std::string expected = labels[0];
  if (std::string_view("01aA").find(expected.back()) == std::string_view::npos) return false;
  for (const std::string& label : labels) {
    if (label != expected) return false;
    ++expected.back();
  }
  return true;
}

// `My puzzle` reads as a name and six letters, but is no tile where the tiles have no names.
void unread_phrases(std::vector<TileRow>& rows) {
  const auto is_named = [](const TileRow& each) {
    return each.tiles.size() == 1 && each.tiles[0].naming == Naming::column;
  };
  const auto is_unnamed = [&](const TileRow& each) {
    return !each.tiles.empty() && !is_named(each);
  };
  std::size_t unnamed = 0;
  for (const TileRow& each : rows) unnamed += is_unnamed(each) ? each.tiles.size() : 0;
  if (std::count_if(rows.begin(), rows.end(), is_named) >= unnamed) return;
  for (TileRow& each : rows) {
    if (!is_named(each)) continue;
    const Items labels = each.tiles[0].labels;
    const auto words = std::count_if(labels.begin(), labels.end(), [](const Item& item) {
      return item.size > 1 && is_letter_byte(item.text().front());
    });
    if (words * 2 > std::ssize(labels)) each.tiles.clear();
  }
}

class HeadingFinder {
 public:
  HeadingFinder(const std::vector<TileRow>& rows, std::optional<std::size_t> cells)
      : rows_(rows), cells_(cells) {
    for (std::size_t index = 0; index < rows.size(); ++index) {
      for (const TypedTile& typed : rows[index].tiles) {
        for (const std::string& label : typed.tile.edges) last_row_[text::folded(label)] = index;
        last_tile_ = &typed;
        ++tile_count_;
      }
    }
  }

  // For each row, whether to pass over it.
  std::vector<bool> find() const {
    std::vector<bool> passed(rows_.size());
    if (last_tile_ == nullptr) return passed;
    std::vector<std::size_t> doubtful;
    std::size_t tiles_left = tile_count_;
    std::size_t index = 0;
    for (; index < rows_.size(); ++index) {
      const std::vector<TypedTile>& tiles = rows_[index].tiles;
      if (tiles.empty()) {
        passed[index] = !is_slip(rows_[index].row);
        continue;
      }
      const TypedTile& typed = tiles.front();
      if (tiles.size() > 1 || typed.naming == Naming::certain || &typed == last_tile_) break;
      passed[index] = is_column_headings(typed, index) || is_word_above_words(typed, index);
      if (passed[index]) {
        --tiles_left;
      } else if (may_be_title(typed, index)) {
        doubtful.push_back(index);
      } else {
        break;
      }
    }
    // A row that reads as a tile goes only if the puzzle is whole without it.
    const std::size_t without = tiles_left - doubtful.size();
    if (cells_ ? without >= *cells_ : !fills_hexagon(tiles_left) && fills_hexagon(without)) {
      for (const std::size_t each : doubtful) passed[each] = true;
    }
    for (std::size_t last = rows_.size() - 1; last > index && rows_[last].tiles.empty(); --last) {
      passed[last] = rows_[last].row.all.size() > 1 && !is_slip(rows_[last].row);
    }
    return passed;
  }

 private:
  static bool fills_hexagon(std::size_t tiles) {
    return tiles > 1 && board::hexagon_order(static_cast<std::int64_t>(tiles)).has_value();
  }

  bool is_label(std::string_view word) const { return last_row_.contains(text::folded(word)); }

  bool is_mostly_labels(std::string_view word) const {
    const std::vector<std::string_view> characters = text::characters(word);
    const auto labels = std::count_if(characters.begin(), characters.end(),
                                      [&](std::string_view each) { return is_label(each); });
    return labels * 3 >= std::ssize(characters) * 2 && characters.size() > 2;
  }

  bool is_slip(const Row& row) const {
    const std::string text = text_of(row.all);
    if (text == std::to_string(tile_count_)) return false;
    if (std::none_of(text.begin(), text.end(), is_letter_byte)) return true;
    const Items items = row.items();
    if (items.empty()) return false;
    const auto labels_among = [&](Items some) {
      return std::count_if(some.begin(), some.end(), [&](const Item& item) {
        return is_label(item.text()) ||
               (item.size == board::kSides && is_mostly_labels(item.text()));
      });
    };
    const auto labels = labels_among(items);
    if (items.size() > board::kSides) {
      const auto at_an_end = std::max(labels_among(items.first(board::kSides)),
                                      labels_among(items.last(board::kSides)));
      if (at_an_end >= board::kSides - 1) return true;
    }
    const bool has_name = row.all.size() <= 3 && (last_tile_->naming != Naming::none ||
                                                  items.back().size == board::kSides);
    return (labels > 2 && labels * 2 >= std::ssize(items)) ||
           ((row.all.size() == 1 || has_name) && is_mostly_labels(items.back().text()));
  }

  bool comes_later(const std::string& key, std::size_t index) const {
    const auto found = last_row_.find(key);
    return found != last_row_.end() && found->second > index;
  }

  // Its different labels that no later row has, and that meet none there.
  std::size_t strange_labels(const Tile& tile, std::size_t index) const {
    std::set<std::string> strange;

    for (const std::string& label : tile.edges) {
      const std::string key = text::folded(label);
      if (key == tiles::kUnreadable) return 0;
      if (!comes_later(key, index) && !comes_later(tiles::mate_spelling(key, Match::same), index)) {
        strange.insert(key);
      }
    }
    return strange.size();
  }

  bool is_column_headings(const TypedTile& typed, std::size_t index) const {
    const auto& [name, labels] = typed.tile;
    const bool is_strange = strange_labels(typed.tile, index) >= kLeastStrangeLabels;
    if (last_tile_->naming == Naming::column && name != last_tile_->tile.name) {
      const bool heads_names =
          is_among(name, " tile tiles name piece nut hex hexagon id no number ");
      if (heads_names && (is_strange || counts_up(labels))) return true;
      // A table's first column often has no heading.
      const bool counts_from_zero =
          counts_up(labels) && labels[0] == "0" && typed.labels.size() > 1;
      if (typed.naming == Naming::none && (is_strange || counts_from_zero)) return true;
    }
    return is_strange && typed.labels.size() > 1 &&
           (std::all_of(labels.begin(), labels.end(), names_a_side) ||
            (counts_up(labels) && labels[0].size() > 1 && !text::is_integer(labels[0])));
  }

  // `My puzzle` spells a name and six letters, but not where tiles have their labels set apart.
  bool is_word_above_words(const TypedTile& typed, std::size_t index) const {
    const std::vector<std::string>& labels = typed.tile.edges;
    const auto is_strange_letter = [&](const std::string& label) {
      return is_letter_byte(label.front()) && !comes_later(text::folded(label), index);
    };
    return typed.labels.size() == 1 && last_tile_->labels.size() > 1 &&
           std::count_if(labels.begin(), labels.end(), is_strange_letter) >= kLeastStrangeLabels;
  }

  bool may_be_title(const TypedTile& typed, std::size_t index) const {
    const std::string text = text_of(typed.labels);
    if (strange_labels(typed.tile, index) < kLeastStrangeLabels ||
        std::none_of(text.begin(), text.end(), is_letter_byte)) {
      return false;
    }
    const std::string last = text_of(last_tile_->labels);
    const bool unlike_the_rest = typed.naming != last_tile_->naming ||
                                 (typed.labels.size() == 1) != (last_tile_->labels.size() == 1) ||
                                 std::none_of(last.begin(), last.end(), is_letter_byte);
    const bool is_capitalised = typed.labels.size() == 1 && text != text::lower_case(text) &&
                                text.substr(1) == text::lower_case(text.substr(1));
    return unlike_the_rest ||
           (!cells_ && (is_capitalised || strange_labels(typed.tile, index) == board::kSides));
  }

  const std::vector<TileRow>& rows_;
  std::optional<std::size_t> cells_;
  std::map<std::string, std::size_t> last_row_;  // in which each label stands
  const TypedTile* last_tile_ = nullptr;
  std::size_t tile_count_ = 0;
};

}  // namespace

void pass_over_headings(std::vector<TileRow>& rows, const Tokens& tokens,
                        std::optional<std::size_t> cells, std::vector<Note>& notes) {
  unread_phrases(rows);
  const std::vector<bool> passed = HeadingFinder(rows, cells).find();
  std::vector<TileRow> kept;
  for (std::size_t index = 0; index < rows.size(); ++index) {
    if (!passed[index]) {
      kept.push_back(std::move(rows[index]));
      continue;
    }
    note_passed_over(tokens, rows[index].row, kept.empty(), notes);
  }
  rows = std::move(kept);
}

}  // namespace sixfold::reading
