// What a tile puzzle means: which puzzles are well formed, and which labels meet.
#pragma once

#include <array>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "board/shape.hpp"

namespace sixfold::tiles {

inline constexpr int kMaxTiles = 4096;
inline constexpr int kMaxCoordinate = 1'000'000;
inline constexpr std::string_view kUnreadable = "?";

// Throws InputError unless the puzzle is well formed. Everything else here assumes that it is.
void validate(const TilePuzzle& puzzle);
// Throws InputError unless the puzzle has this peg, tile and turn.
void validate(const TilePuzzle& puzzle, const Placement& placement);

// The labels that a placed tile shows, clockwise from the top.
std::vector<std::string> shown_edges(const TilePuzzle& puzzle, const Placement& placement);

// Six labels as people write them: `665403`, or `red blue ...` where some are longer.
std::string edges_text(std::span<const std::string> edges);

// The placement that a move stands for, with the least turn that fits. Nothing if the puzzle has no
// such peg or tile, or the tile cannot show those labels.
std::optional<Placement> resolve(const TilePuzzle& puzzle, const Move& move);

// Labels by number, clockwise from side 0. Places past the last side hold 0.
using Face = std::array<int, board::kMostSides>;

// The puzzle's labels, numbered from 0 as they first appear on the tiles, then the border.
// Spellings that the puzzle's `match` does not tell apart share a number.
class Labels {
 public:
  static constexpr int kNone = -1;

  explicit Labels(const TilePuzzle& puzzle);

  int size() const { return static_cast<int>(texts_.size()); }
  const std::string& text(int label) const { return texts_[label]; }
  // The number of this spelling, or kNone.
  int find(std::string_view spelling) const;

  int on_tile(int tile, int side) const { return edges_[tile * sides_ + side]; }
  int shown(const Placement& placement, int side) const {
    return on_tile(placement.tile, (side + placement.turn) % sides_);
  }

  Face shown(const Placement& placement) const;
  // How many edges of the tiles carry each label.
  std::vector<int> supply() const;

  // Each is kNone where the puzzle has no such label.
  int border() const { return border_; }
  int unreadable() const { return unreadable_; }
  int mate(int label) const { return mates_[label]; }

  bool meet(int left, int right) const {
    return left == unreadable_ || right == unreadable_ || mates_[left] == right;
  }
  bool suits_border(int label) const {
    return border_ == kNone || label == border_ || label == unreadable_;
  }

 private:
  int add(const std::string& spelling);

  Match match_;
  int sides_;
  std::map<std::string, int, std::less<>> numbers_;
  std::vector<std::string> texts_;
  std::vector<int> mates_;
  std::vector<int> edges_;
  int border_ = kNone;
  int unreadable_ = kNone;
};

// The spelling of the label that this one meets, whether or not any tile carries it.
std::string mate_spelling(std::string_view label, Match match);

}  // namespace sixfold::tiles
