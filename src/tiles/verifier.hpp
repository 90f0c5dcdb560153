// Judges tile arrangements from the rules alone. It works on coordinates and labels, and shares no
// code with the searches, so that a fault in one of them cannot hide from it.
#pragma once

#include <map>
#include <set>
#include <span>
#include <string_view>
#include <vector>

#include "board/shape.hpp"
#include "sixfold/solve.hpp"

namespace sixfold::tiles {

class Verifier {
 public:
  // The puzzle must outlive the verifier.
  explicit Verifier(const TilePuzzle& puzzle);

  // All that is wrong with the givens and these moves together; nothing if they solve the puzzle.
  std::vector<Fault> faults(std::span<const Move> moves) const;
  bool accepts(std::span<const Placement> solution) const;

 private:
  // A label shows a picture, whole or one of its halves.
  struct Label {
    int picture = 0;  // 0 for `?`
    int half = 0;     // 1, -1, or 0 for the whole
    std::string_view spelling;

    bool operator==(const Label& other) const {
      return picture == other.picture && half == other.half;
    }
  };
  using Pegs = std::vector<std::optional<Placement>>;

  bool is_allowed(const Placement& placement) const;
  // The first way to lie in which the tile shows these labels.
  std::optional<Placement> placement_of(const Move& move) const;
  Pegs lay_out(std::span<const Move> moves, std::vector<Fault>& faults) const;
  void find_reuse(const Pegs& pegs, std::vector<Fault>& faults) const;
  void find_bad_edges(const Pegs& pegs, std::vector<Fault>& faults) const;
  Label label_of(std::string_view spelling);
  void lay_frame();
  bool meet(const Label& left, const Label& right) const;
  const Label& shown(const Placement& placement, int side) const;
  bool shows_same(const Placement& left, const Placement& right) const;

  const TilePuzzle& puzzle_;
  const board::TileShape& shape_;
  std::vector<Label> labels_;  // the front and then the other face of each tile
  Label border_;
  std::map<std::string, int> pictures_{{"", 0}};
  std::set<std::pair<int, int>> pairs_;  // of pictures
  std::set<std::string> paired_;
  std::map<int, Label> frame_;   // by peg * sides + side
  std::vector<int> neighbours_;  // at peg * sides + side: the peg across that side, or -1
};

}  // namespace sixfold::tiles
