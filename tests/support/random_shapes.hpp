// Seeded random puzzles over every shape, with any mix of the ways to turn, match and frame.
#pragma once

#include "support/random_tiles.hpp"
#include "support/reference_tiles.hpp"

namespace sixfold::testing {

class RandomShapes {
 public:
  explicit RandomShapes(search::Random& random) : random_(random) {}

  // Small enough for ReferenceTiles. Most are solvable.
  TilePuzzle puzzle() && {
    puzzle_.shape = static_cast<Shape>(random_.below(3));
    sides_ = board::shape_of(puzzle_).sides;
    if (one_in(2)) puzzle_.turning = sides_ == 3 || one_in(2) ? Turning::flip : Turning::none;
    const bool is_convex = choose_board();
    choose_labels();
    plant(is_convex && one_in(3));
    add_faces();
    disguise();
    return std::move(puzzle_);
  }

 private:
  bool one_in(int chances) { return random_.below(chances) == 0; }
  const std::string& any_label() { return labels_[random_.below(labels_.size())]; }

  bool choose_board() {
    const std::vector<std::vector<Axial>> hexagons{
        {{0, 0}}, board::triangle_pegs(2), {{0, 0}, {0, 1}, {1, 0}, {-1, 1}}};
    const std::vector<std::vector<Axial>> squares{{{0, 0}, {1, 0}},
                                                  {{0, 0}, {1, 0}, {0, 1}, {1, 1}},
                                                  {{0, 0}, {1, 0}, {2, 0}, {0, 1}, {1, 1}, {2, 1}}};
    const std::vector<std::vector<Axial>> triangles{
        {{1, 0}, {2, 0}},
        {{1, 0}, {0, 1}, {1, 1}, {2, 1}},
        {{1, 0}, {2, 0}, {3, 0}, {1, 1}, {2, 1}, {3, 1}}};
    std::vector<Axial>& pegs = puzzle_.pegs;
    pegs =
        std::array{hexagons, squares, triangles}[static_cast<int>(puzzle_.shape)][random_.below(3)];
    if (!one_in(3)) return true;
    pegs = {{0, 0}, {1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, -1}, {-1, 1}};
    random_.shuffle(pegs);
    pegs.resize(1 + random_.below(4));
    return false;
  }

  void choose_labels() {
    const int style = random_.below(5);
    labels_ = numbered_labels(puzzle_.pegs.size() > 4 ? 7 : 2 + random_.below(4));
    if (style == 1) labels_ = {"a+", "a-", "b+", "b-", "c"};
    if (style == 2) labels_ = {"1", "+1", "-1", "2", "-2", "0"};
    if (style == 2) puzzle_.match = Match::opposite_sign;
    if (style == 3) labels_ = {"fox head", "fox tail", "(head) bee", "(tail) bee", "sky"};
    if (style == 3) puzzle_.match = Match::words;
    if (style == 3) puzzle_.half_words = {"head", "tail"};
    if (style == 4) labels_ = {"2x6", "3x4", "12", "6+6", "twelve", "a+", "a-", "odd"};
    if (style == 4)
      puzzle_.pairs = {{"2x6", "12"}, {"3x4", "12"}, {"6+6", "12"}, {"6+6", "twelve"}};
    if (one_in(4)) puzzle_.border = "0";
  }

  std::string mate_of(const std::string& label) {
    std::vector<std::string> mates;
    for (const auto& [one, other] : puzzle_.pairs) {
      if (one == label || other == label) mates.push_back(one == label ? other : one);
    }
    return mates.empty() ? tiles::half_of(label, puzzle_).mate : mates[random_.below(mates.size())];
  }

  void plant(bool framed) {
    for (int peg = 0; peg < puzzle_.pegs.size(); ++peg)
      puzzle_.tiles.push_back({text::letters(peg), std::vector<std::string>(sides_, "0")});
    const ReferenceTiles board(puzzle_);
    const auto shown = [&](int edge) -> std::string& {
      return puzzle_.tiles[edge / sides_].edges[edge % sides_];
    };
    for (int edge = 0; edge < board.across().size(); ++edge) {
      const int other = board.across()[edge];
      if (other >= 0 || !puzzle_.border || framed)
        shown(edge) = other >= 0 && other < edge ? mate_of(shown(other)) : any_label();
    }
    // A frame that repeats keeps some of the board's symmetries.
    const std::vector<int> rim = framed ? board.rim() : std::vector<int>{};
    const std::size_t period = 1 + random_.below(2 * sides_);
    for (std::size_t index = 0; index < rim.size(); ++index) {
      shown(rim[index]) = shown(rim[index % period]);
      puzzle_.frame.push_back(index < period ? mate_of(shown(rim[index]))
                                             : std::string(puzzle_.frame[index % period]));
    }
  }

  void add_faces() {
    std::vector<Tile>& all = puzzle_.tiles;
    const auto any_face = [&] { return all[random_.below(all.size())].edges; };
    while (all.size() < 7 && one_in(4))
      all.push_back({text::letters(std::ssize(all)),
                     one_in(3) ? std::vector(sides_, any_label()) : any_face()});
    const int backs = puzzle_.turning == Turning::flip ? 0 : random_.below(4);
    for (Tile& tile : all) {
      if (backs < 2 || one_in(3)) continue;
      tile.back = any_face();
      for (std::string& label : tile.back) label = backs == 2 ? any_label() : label;
    }
    if (backs >= 2 && one_in(3) && all.size() < 7)
      all.push_back({"twin", all[0].edges, all[0].back});
  }

  void disguise() {
    std::vector<Tile>& all = puzzle_.tiles;
    for (int tile = 0; tile < all.size(); ++tile) {
      std::vector<std::string>& edges = all[tile].edges;
      const std::vector<std::string> planted = edges;
      if (puzzle_.turning != Turning::none)
        std::rotate(edges.begin(), edges.begin() + random_.below(sides_), edges.end());
      if (puzzle_.turning == Turning::flip && one_in(2)) std::reverse(edges.begin(), edges.end());
      if (!all[tile].back.empty() && one_in(2)) std::swap(edges, all[tile].back);
      if (tile < puzzle_.pegs.size() && one_in(12))
        puzzle_.placed.push_back(tiles::resolve(puzzle_, {tile, all[tile].name, planted}).value());
    }
    while (one_in(4)) {
      Tile& tile = all[random_.below(all.size())];
      const int side = random_.below(sides_);
      tile.edges[side] = one_in(2) ? "?" : any_label();
    }
  }

  search::Random& random_;
  TilePuzzle puzzle_;
  int sides_ = 0;
  std::vector<std::string> labels_;
};

inline TilePuzzle random_shaped_puzzle(int seed) {
  search::Random random(seed, 13);
  return RandomShapes(random).puzzle();
}

}  // namespace sixfold::testing
