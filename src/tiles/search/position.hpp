// A partly filled board of any size, with the options that each empty cell has left.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "search/random.hpp"
#include "tiles/search/shared_faces.hpp"

namespace sixfold::tiles {

// Invariant: an empty cell's set holds the options that suit its filled neighbours, whether or not
// their kind has run out. The frontier holds the empty cells that have a filled neighbour, and
// each of those knows how many of its kinds have not run out.
class Position {
 public:
  explicit Position(const Catalogue& catalogue);

  // Empties the board, and from now on admits only the least images in this order of cells.
  void reset(std::span<const int> leaders);

  // The cell must be empty and allow the option. False if that leads nowhere; undo it either way.
  bool place(int cell, int option);
  void undo();

  int depth() const { return static_cast<int>(steps_.size()); }
  bool is_full() const { return depth() == catalogue_.open_cells().size(); }
  int cell_at_depth(int depth) const { return steps_[depth].cell; }
  // How many named tiles and turns the option that was placed at this depth stood for.
  int namings_at_depth(int depth) const { return steps_[depth].namings; }
  const std::optional<SharedFaces>& shared_faces() const { return shared_faces_; }
  int option_in(int cell) const { return held_[cell]; }

  const Word* options_of(int cell) const { return &options_[cell * words_]; }
  bool allows(int cell, int option) const;

  // How many symmetries besides the identity might still map the finished board onto itself, or
  // onto a lesser one. On a full board, those that do the former.
  int tied_symmetries() const { return steps_.empty() ? symmetries_ - 1 : steps_.back().tied; }

  // The first cell at which images are compared; kNoCell on a board without symmetries.
  int leader() const { return symmetries_ > 1 ? order_.front() : search::kNoCell; }
  bool has_leader_filled() const { return symmetries_ == 1 || held_[leader()] != kNoOption; }
  // What the cell that this symmetry brings to the leader must hold at least, once that is filled.
  int least_kind(const board::Symmetry& symmetry) const;
  // Whether every full board below is less than all its images, as long as the leader's orbit
  // holds no lesser kind than the leader.
  bool is_surely_least() const;

  // The empty cell to branch on. It depends on what lies where, not on the order of placing.
  int choose_cell() const;
  // Appends the options that the cell allows, the most promising first. Ties fall at random, if
  // there is a source of it.
  void list_options(int cell, std::vector<int>& options, search::Random* random = nullptr) const;

 private:
  static constexpr int kMaxSymmetries = 12;
  static constexpr int kSettled = -1;
  static constexpr int kAbsent = -1;

  struct Step {
    int cell = 0;
    int namings = 0;
    int frontier_index = 0;  // that the cell had
    int frontier_size = 0;   // once the cell had left it
    int trail_size = 0;
    int tied = 0;
    bool has_tile = true;  // false where shared faces left none for it
    // For each symmetry: the index in order_ up to which the image is the same, or kSettled.
    std::array<int, kMaxSymmetries> agreed{};
  };
  struct Saved {
    int cell = 0;
    int kinds = 0;
  };

  Word* options_at(int cell) { return &options_[cell * words_]; }
  int namings_of(int kind) const;
  int count_kinds(int cell) const;
  void save(int cell);
  void join_frontier(int cell);
  void leave_frontier(int cell);
  bool change_stock(int kind, int change);
  bool adjust_counts(int kind, int change);
  bool narrow_neighbours(int cell, int option);
  bool compare_images(Step& step) const;
  bool narrow_orbit(int leader);
  bool every_kind_has_a_place() const;

  const Catalogue& catalogue_;
  int words_;
  int symmetries_;
  std::vector<Word> options_;
  std::vector<Word> available_;  // the kinds that have not run out
  std::vector<int> left_;
  std::optional<SharedFaces> shared_faces_;
  std::vector<int> held_;
  std::vector<int> kind_counts_;
  std::vector<int> frontier_;
  std::vector<int> frontier_index_;
  std::vector<int> order_;  // in which images are compared
  std::vector<Step> steps_;
  std::vector<Saved> trail_;
  std::vector<Word> trail_options_;
};

// The cell to fill first on a board with symmetries; none on any other.
std::vector<int> choose_leaders(const Catalogue& catalogue);

}  // namespace sixfold::tiles
