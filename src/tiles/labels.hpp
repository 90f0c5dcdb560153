// Which labels of a tile puzzle meet, and what its rim asks for.
#pragma once

#include <algorithm>
#include <array>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "tiles/model.hpp"

namespace sixfold::tiles {

// The same for spellings that this rule does not tell apart.
std::string label_key(std::string_view spelling, Match match);

// What a label is by its spelling and the puzzle's `match`, whatever the pairs say.
struct Half {
  int sign = 0;         // 1 or -1 for a half, and 0 for a label that meets itself
  std::string picture;  // what the two halves have in common
  std::string mate;     // the spelling that it meets, whether or not any tile carries that
};
Half half_of(std::string_view label, const TilePuzzle& puzzle);

// Labels by number, clockwise from side 0. Places past the last side hold 0.
using Face = std::array<int, board::kMostSides>;

// The puzzle's labels, numbered from 0 as they first appear on the tiles, then the border and the
// frame. Spellings with one key share a number.
//
// A *demand* is what an edge asks of a tile. Below size() it is that label; size() is one that no
// tile has; those above stand for several labels.
class Labels {
 public:
  static constexpr int kNone = -1;
  static constexpr int kAnything = -1;

  explicit Labels(const TilePuzzle& puzzle);

  int size() const { return static_cast<int>(texts_.size()); }
  const std::string& text(int label) const { return texts_[label]; }
  // The number of this spelling, or kNone.
  int find(std::string_view spelling) const;

  int on_tile(int tile, int side) const { return shown({0, tile}, side); }
  int shown(const Placement& placement, int side) const {
    return faces_[2 * placement.tile + (placement.flipped ? 1 : 0)]
                 [(side + placement.turn) % sides_];
  }
  Face shown(const Placement& placement) const;
  // How many edges of the tiles, their backs included, carry each label.
  const std::vector<int>& supply() const { return supply_; }

  // Each is kNone where the puzzle has no such label.
  int border() const { return border_; }
  int unreadable() const { return unreadable_; }
  int frame(int peg, int side) const {
    return frame_.empty() ? kNone : frame_[peg * sides_ + side];
  }
  // The one label that this one meets, if there is exactly one.
  int mate(int label) const { return demands_[label] < size() ? demands_[label] : kNone; }
  // The spellings that it meets, whether or not any tile carries them.
  const std::vector<std::string>& mate_spellings(int label) const { return mate_spellings_[label]; }
  bool is_paired(int label) const { return is_paired_[label]; }

  int demand_count() const { return static_cast<int>(satisfying_.size()); }
  bool has_several_mates() const { return demand_count() > size() + 1; }
  // The labels that satisfy a demand, `?` aside.
  const std::vector<int>& satisfying(int demand) const { return satisfying_[demand]; }
  bool satisfies(int label, int demand) const {
    return demand == kAnything || label == unreadable_ ||
           std::binary_search(satisfying_[demand].begin(), satisfying_[demand].end(), label);
  }
  // What this label asks of the one across, and what an edge without a neighbour asks.
  int demand_of(int label) const { return demands_[label]; }
  int rim_demand(int peg, int side) const {
    return frame(peg, side) == kNone ? border_ : demand_of(frame(peg, side));
  }

  bool meet(int left, int right) const { return satisfies(right, demand_of(left)); }
  bool suits_rim(int label, int peg, int side) const {
    return satisfies(label, rim_demand(peg, side));
  }

 private:
  int add(const std::string& spelling);
  void spell_mates(const TilePuzzle& puzzle);
  void find_demands();

  Match match_;
  int sides_;
  std::map<std::string, int, std::less<>> numbers_;
  std::vector<std::string> texts_;
  std::vector<std::vector<std::string>> mate_spellings_;
  std::vector<bool> is_paired_;
  std::vector<Face> faces_;  // two for each tile
  std::vector<int> supply_;
  std::vector<int> frame_;  // at peg * sides + side
  std::vector<int> demands_;
  std::vector<std::vector<int>> satisfying_;
  int border_ = kNone;
  int unreadable_ = kNone;
};

// The board, with those of its symmetries that keep the frame.
board::EdgeGraph framed_graph(const TilePuzzle& puzzle, const Labels& labels);

// How many edges must show the border's label.
int border_size(const board::EdgeGraph& graph, const TilePuzzle& puzzle);

// An edge of a placed tile that does not suit the rim, or else the `other` placed tile across it.
struct Clash {
  const Placement& placed;
  int side;
  const Placement* other;
};
std::vector<Clash> clashes(const TilePuzzle& puzzle, const Labels& labels,
                           const board::EdgeGraph& graph);

}  // namespace sixfold::tiles
