#include "read/tiles/census.hpp"

#include <algorithm>

#include "text/unicode.hpp"
#include "tiles/labels.hpp"

namespace sixfold::reading {

Census::Census(const std::vector<TileRow>& rows, const TilePuzzle& puzzle)
    : puzzle_(&puzzle), sides_(board::shape_of(puzzle).sides) {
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
  constexpr int kMostTellingLetters = 12;
  const auto is_letter = [](const auto& each) {
    return each.first.size() == 1 && has_letter(each.first);
  };
  spells_words_ = std::count_if(labels_.begin(), labels_.end(), is_letter) > kMostTellingLetters;
}

int Census::strangers(const std::vector<std::string>& words, std::size_t index) const {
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

bool Census::is_strange(const TypedTile& typed, std::size_t index) const {
  const bool is_lone_word =
      typed.items.size() == 1 &&
      (last.items.size() > 1 || (typed.naming == Naming::none && last.naming != Naming::none));
  return typed.naming != Naming::certain && has_letter(text_of(typed.items)) &&
         strangers(typed.tile.edges, index) > (is_lone_word ? 0 : sides_ / 2);
}

bool Census::hides_tile(const TileRow& each, std::size_t index) const {
  if (each.tiles.size() != 1 || each.tiles[0].naming == Naming::certain) return false;
  const Items items = each.tiles[0].items;
  const auto is_quoted = [](const Item& item) { return item.quoted; };
  const auto is_word = [](const Item& item) { return item.size > 1; };
  const std::vector<std::string_view> labels(each.tiles[0].tile.edges.begin(),
                                             each.tiles[0].tile.edges.end());
  return shared(labels, index) * 2 < sides_ && std::any_of(items.begin(), items.end(), is_word) &&
         std::none_of(items.begin(), items.end(), is_quoted) && holds_tile(each.row, index);
}

bool Census::holds_tile(const Row& row, std::size_t index) const {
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

bool Census::is_prose(const Row& row, std::size_t index) const {
  const Items items = row.items();
  std::size_t labels = 0;
  for (const Item& item : items) {
    const std::vector<std::string_view> characters = text::characters(item.text());
    const auto known =
        std::count_if(characters.begin(), characters.end(),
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

int Census::shared(std::span<const std::string_view> words, std::size_t index) const {
  const auto is_elsewhere = [&](std::string_view word) {
    const auto rows = labels_.find(text::folded(word));
    return rows != labels_.end() && rows->second.size() > rows->second.count(index);
  };
  return static_cast<int>(std::count_if(words.begin(), words.end(), [&](std::string_view word) {
    return is_elsewhere(word) || is_elsewhere(tiles::half_of(word, *puzzle_).mate);
  }));
}

void Census::see(const std::string& word, std::size_t index) {
  last_row_[word] = std::max(last_row_[word], index);
}

}  // namespace sixfold::reading
