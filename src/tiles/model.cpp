#include "tiles/model.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "text/unicode.hpp"
#include "text/words.hpp"
#include "tiles/labels.hpp"

namespace sixfold::tiles {
namespace {

bool has_blank(std::span<const std::string> labels) {
  return std::find(labels.begin(), labels.end(), "") != labels.end();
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
  const auto is_face = [&](const std::vector<std::string>& labels) {
    return labels.size() == board::shape_of(puzzle).sides && !has_blank(labels);
  };
  std::set<std::string_view> names;
  for (const Tile& tile : puzzle.tiles) {
    if (tile.name.empty()) throw InputError("a tile has no name");
    if (!names.insert(tile.name).second) {
      throw InputError("two tiles are named " + text::printable(tile.name));
    }
    if (!tile.back.empty() && puzzle.turning == Turning::flip)
      throw InputError("tiles with a `back` cannot have `turning: flip`, which gives them one");
    if (!is_face(tile.edges) || (!tile.back.empty() && !is_face(tile.back))) {
      throw InputError(fmt::format("tile {} needs {} labels", text::printable(tile.name),
                                   board::shape_of(puzzle).sides_word));
    }
  }
}

void validate_rules(const TilePuzzle& puzzle) {
  if (puzzle.turning == Turning::none && board::shape_of(puzzle).points_two_ways()) {
    throw InputError("triangles point both ways, so they cannot have `turning: none`");
  }
  if (const std::size_t rim = puzzle.frame.empty() ? 0 : board::outer_rim(puzzle).size();
      puzzle.frame.size() != rim || has_blank(puzzle.frame)) {
    throw InputError(
        fmt::format("the frame needs {}, one for each edge of the outer rim, but has {}",
                    text::counted(rim, "label"), puzzle.frame.size()));
  }
  const auto& words = puzzle.half_words;
  if (puzzle.match == Match::words &&
      (text::folded(words[0]).empty() || text::folded(words[1]).empty() ||
       text::folded(words[0]) == text::folded(words[1]))) {
    throw InputError("the halves need two different words, as in `match: head/tail`");
  }
  if (puzzle.pairs.size() > kMaxPairs)
    throw InputError(fmt::format("too many pairs: the limit is {}", kMaxPairs));
  for (const auto& pair : puzzle.pairs) {
    if (has_blank(pair) || pair[0] == kUnreadable || pair[1] == kUnreadable)
      throw InputError("a pair needs two labels, and neither may be `?`");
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
  if (!can_lie(puzzle, placement)) {
    throw InputError(fmt::format("there is no tile {} with a turn of {}{}", placement.tile,
                                 placement.turn, placement.flipped ? " on another face" : ""));
  }
}

void validate(const TilePuzzle& puzzle) {
  validate_board(puzzle);
  validate_tiles(puzzle);
  validate_rules(puzzle);
  validate_placed(puzzle);
}

std::vector<std::string> shown_edges(const TilePuzzle& puzzle, const Placement& placement) {
  std::vector<std::string> edges = face_labels(puzzle, placement.tile, placement.flipped);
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

int tile_named(const TilePuzzle& puzzle, std::string_view name) {
  for (int tile = 0; tile < puzzle.tiles.size(); ++tile) {
    if (puzzle.tiles[tile].name == name) return tile;
  }
  return -1;
}

std::optional<Placement> resolve(const TilePuzzle& puzzle, const Move& move) {
  const int tile = tile_named(puzzle, move.tile);
  if (move.peg < 0 || move.peg >= puzzle.pegs.size() || tile < 0) return std::nullopt;
  const auto alike = [&](const std::string& left, const std::string& right) {
    return label_key(left, puzzle.match) == label_key(right, puzzle.match);
  };
  for (int orientation = 0; orientation < 2 * puzzle.tiles[tile].edges.size(); ++orientation) {
    const Placement placement = oriented(puzzle, move.peg, tile, orientation);
    if (!can_lie(puzzle, placement)) continue;
    const std::vector<std::string> shown = shown_edges(puzzle, placement);
    if (std::equal(shown.begin(), shown.end(), move.edges.begin(), move.edges.end(), alike)) {
      return placement;
    }
  }
  return std::nullopt;
}

std::vector<std::string> face_labels(const TilePuzzle& puzzle, int tile, bool flipped) {
  const Tile& typed = puzzle.tiles[tile];
  if (!flipped) return typed.edges;
  return puzzle.turning == Turning::flip ? std::vector(typed.edges.rbegin(), typed.edges.rend())
                                         : typed.back;
}

bool has_backs(const TilePuzzle& puzzle) {
  return std::any_of(puzzle.tiles.begin(), puzzle.tiles.end(),
                     [](const Tile& tile) { return !tile.back.empty(); });
}

int orientation_count(const TilePuzzle& puzzle) {
  return board::shape_of(puzzle).sides *
         (puzzle.turning == Turning::flip || has_backs(puzzle) ? 2 : 1);
}

Placement oriented(const TilePuzzle& puzzle, int peg, int tile, int orientation) {
  const int sides = board::shape_of(puzzle).sides;
  return {peg, tile, orientation % sides, orientation >= sides};
}

bool can_lie(const TilePuzzle& puzzle, const Placement& placement) {
  if (placement.tile < 0 || placement.tile >= puzzle.tiles.size()) return false;
  const Tile& tile = puzzle.tiles[placement.tile];
  if (placement.turn < 0 ||
      placement.turn >= (puzzle.turning == Turning::none ? 1 : tile.edges.size()))
    return false;
  return !placement.flipped || puzzle.turning == Turning::flip ||
         tile.back.size() == tile.edges.size();
}

}  // namespace sixfold::tiles
