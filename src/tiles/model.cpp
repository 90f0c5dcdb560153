#include "tiles/model.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "text/unicode.hpp"
#include "text/words.hpp"

namespace sixfold::tiles {
namespace {

std::string label_key(std::string_view spelling, Match match) {
  return match == Match::same ? text::folded(spelling) : text::composed(spelling);
}

void validate_board(const TilePuzzle& puzzle) {
  if (puzzle.pegs.empty()) throw InputError("the board has no cells");
  std::set<std::pair<int, int>> places;
  for (const Axial peg : puzzle.pegs) {
    if (std::max(peg.q, peg.r) > kMaxCoordinate || std::min(peg.q, peg.r) < -kMaxCoordinate) {
      throw InputError(fmt::format("a peg's coordinates are at most {}", kMaxCoordinate));
    }
    if (!places.emplace(peg.q, peg.r).second) {
      throw InputError(fmt::format("two pegs are at ({}, {})", peg.q, peg.r));
    }
  }
}

void validate_tiles(const TilePuzzle& puzzle) {
  if (puzzle.tiles.size() > kMaxTiles) {
    throw InputError(fmt::format("too many tiles: the limit is {}", kMaxTiles));
  }
  if (puzzle.tiles.size() < puzzle.pegs.size()) {
    throw InputError(fmt::format("the board has {}, but there are only {}",
                                 text::counted(puzzle.pegs.size(), "cell"),
                                 text::counted(puzzle.tiles.size(), "tile")));
  }
  std::set<std::string_view> names;
  for (const Tile& tile : puzzle.tiles) {
    if (tile.name.empty()) throw InputError("a tile has no name");
    if (!names.insert(tile.name).second) {
      throw InputError("two tiles are named " + text::printable(tile.name));
    }
    if (tile.edges.size() != board::shape_of(puzzle).sides ||
        std::find(tile.edges.begin(), tile.edges.end(), "") != tile.edges.end()) {
      throw InputError(fmt::format("tile {} needs {} labels", text::printable(tile.name),
                                   board::shape_of(puzzle).sides_word));
    }
  }
}

void validate_placed(const TilePuzzle& puzzle) {
  std::set<int> pegs;
  std::set<int> tiles;
  for (const Placement& placed : puzzle.placed) {
    validate(puzzle, placed);
    if (!pegs.insert(placed.peg).second)
      throw InputError(fmt::format("peg {} has two tiles", placed.peg));
    if (!tiles.insert(placed.tile).second) {
      throw InputError("tile " + text::printable(puzzle.tiles[placed.tile].name) +
                       " is placed twice");
    }
  }
}

}  // namespace

void validate(const TilePuzzle& puzzle, const Placement& placement) {
  if (placement.peg < 0 || placement.peg >= puzzle.pegs.size())
    throw InputError(fmt::format("the board has no peg {}", placement.peg));
  if (placement.tile < 0 || placement.tile >= puzzle.tiles.size() || placement.turn < 0 ||
      placement.turn >= puzzle.tiles[placement.tile].edges.size()) {
    throw InputError(
        fmt::format("there is no tile {} with a turn of {}", placement.tile, placement.turn));
  }
}

void validate(const TilePuzzle& puzzle) {
  validate_board(puzzle);
  validate_tiles(puzzle);
  validate_placed(puzzle);
}

std::vector<std::string> shown_edges(const TilePuzzle& puzzle, const Placement& placement) {
  std::vector<std::string> edges = puzzle.tiles[placement.tile].edges;
  std::rotate(edges.begin(), edges.begin() + placement.turn, edges.end());
  return edges;
}

std::string edges_text(std::span<const std::string> edges) {
  const bool all_short =
      std::all_of(edges.begin(), edges.end(), [](const auto& label) { return label.size() == 1; });
  const bool spaced = std::any_of(edges.begin(), edges.end(), [](const auto& label) {
    return label.find(' ') != std::string::npos;
  });
  if (all_short) return text::joined(edges, "");
  return text::joined(edges, spaced ? ", " : " ");
}

std::optional<Placement> resolve(const TilePuzzle& puzzle, const Move& move) {
  const auto tile = std::find_if(puzzle.tiles.begin(), puzzle.tiles.end(),
                                 [&](const Tile& each) { return each.name == move.tile; });
  if (move.peg < 0 || move.peg >= puzzle.pegs.size() || tile == puzzle.tiles.end()) {
    return std::nullopt;
  }
  const auto alike = [&](const std::string& left, const std::string& right) {
    return label_key(left, puzzle.match) == label_key(right, puzzle.match);
  };
  Placement placement{move.peg, static_cast<int>(tile - puzzle.tiles.begin())};
  for (; placement.turn < tile->edges.size(); ++placement.turn) {
    const std::vector<std::string> shown = shown_edges(puzzle, placement);
    if (std::equal(shown.begin(), shown.end(), move.edges.begin(), move.edges.end(), alike)) {
      return placement;
    }
  }
  return std::nullopt;
}

std::string mate_spelling(std::string_view label, Match match) {
  std::string mate(label);
  if (mate.size() > 1 && (mate.back() == '+' || mate.back() == '-')) {
    mate.back() = mate.back() == '+' ? '-' : '+';
  } else if (match == Match::opposite_case) {
    // Only changes that undo themselves, so that meeting is mutual.
    const std::string lower = text::lower_case(label);
    const std::string upper = text::upper_case(label);
    if (label == lower && text::lower_case(upper) == label) mate = upper;
    if (label == upper && text::upper_case(lower) == label) mate = lower;
  }
  return mate;
}

Labels::Labels(const TilePuzzle& puzzle)
    : match_(puzzle.match), sides_(static_cast<int>(puzzle.tiles.front().edges.size())) {
  for (const Tile& tile : puzzle.tiles) {
    for (const std::string& spelling : tile.edges) edges_.push_back(add(spelling));
  }
  if (puzzle.border && *puzzle.border != kUnreadable) border_ = add(*puzzle.border);
  unreadable_ = find(kUnreadable);
  for (const std::string& spelling : texts_)
    mates_.push_back(find(mate_spelling(spelling, match_)));
}

int Labels::find(std::string_view spelling) const {
  const auto found = numbers_.find(label_key(spelling, match_));
  return found == numbers_.end() ? kNone : found->second;
}

Face Labels::shown(const Placement& placement) const {
  Face face{};
  for (int side = 0; side < sides_; ++side) face[side] = shown(placement, side);
  return face;
}

std::vector<int> Labels::supply() const {
  std::vector<int> counts(size());
  for (const int label : edges_) ++counts[label];
  return counts;
}

int Labels::add(const std::string& spelling) {
  const auto [entry, is_new] = numbers_.try_emplace(label_key(spelling, match_), size());
  if (is_new) texts_.push_back(spelling);
  return entry->second;
}

}  // namespace sixfold::tiles
