// Random tiles as words, for typing in many ways.
#pragma once

#include "read/reading.hpp"
#include "search/random.hpp"
#include "text/words.hpp"

namespace sixfold::testing {

using Words = std::vector<std::string>;
using Labels = std::vector<Words>;  // of each tile

inline constexpr int kSeeds = 150;

inline const std::vector<Words> kAlphabets{{"0", "1", "2", "3", "4", "5", "6"},
                                           {"r", "b", "w", "g", "y"},
                                           {"red", "yellow", "orange", "purple", "white"},
                                           {"bee+", "bee-", "ant+", "ant-"}};
inline const std::vector<Words> kSideWords{
    {"N", "NE", "SE", "S", "SW", "NW"},
    {"top", "top_right", "bottom_right", "bottom", "bottom_left", "top_left"},
    {"North", "North-East", "South-East", "South", "South-West", "North-West"},
    {"e0", "e1", "e2", "e3", "e4", "e5"},
    {"Edge 1", "Edge 2", "Edge 3", "Edge 4", "Edge 5", "Edge 6"},
    {"Side A", "Side B", "Side C", "Side D", "Side E", "Side F"}};

template <typename Each>
const Each& any_of(const std::vector<Each>& all, search::Random& random) {
  return all[random.below(all.size())];
}

inline Labels random_labels(const Words& alphabet, search::Random& random) {
  Labels tiles(7, Words(6));
  for (Words& tile : tiles) {
    for (std::string& label : tile) label = any_of(alphabet, random);
  }
  return tiles;
}

inline std::string lines_of(const Labels& tiles, std::string_view separator) {
  std::string text;
  for (const Words& tile : tiles) text += text::joined(tile, separator) + '\n';
  return text;
}

inline Labels labels_of(const Puzzle& puzzle) {
  Labels labels;
  for (const Tile& tile : std::get<TilePuzzle>(puzzle).tiles) labels.push_back(tile.edges);
  return labels;
}

}  // namespace sixfold::testing
