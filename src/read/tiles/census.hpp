// Where each word of a puzzle's rows is used, which tells a tile from a line of words. An `index`
// is that of the row in question.
#pragma once

#include <set>
#include <unordered_map>

#include "read/tiles/rows.hpp"

namespace sixfold::reading {

class Census {
 public:
  Census(const std::vector<TileRow>& rows, const TilePuzzle& puzzle);

  // How many of the different words are in no later row, and meet none there.
  int strangers(const std::vector<std::string>& words, std::size_t index) const;
  // Whether what reads as a tile may be words.
  bool is_strange(const TypedTile& typed, std::size_t index) const;
  // Whether a tile stands among the words: as one of the first, or as a run of labels.
  bool holds_tile(const Row& row, std::size_t index) const;
  // The same, where other words read as a tile, as in `T1 123456 is worn on the top`.
  bool hides_tile(const TileRow& each, std::size_t index) const;
  // Whether a row that is no tile is words, and not one with a slip.
  bool is_prose(const Row& row, std::size_t index) const;

  std::size_t tiles = 0;
  TypedTile last;

 private:
  // How many of the words meet a label of another row.
  int shared(std::span<const std::string_view> words, std::size_t index) const;
  void see(const std::string& word, std::size_t index);

  const TilePuzzle* puzzle_;
  int sides_;
  bool spells_words_ = false;  // so many letters are labels that any word may be made of them
  std::unordered_map<std::string, std::size_t> last_row_;
  std::unordered_map<std::string, std::set<std::size_t>> labels_;  // with the rows of their tiles
};

}  // namespace sixfold::reading
