// A partly filled board of any size, with the options that each empty cell has left.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "search/random.hpp"
#include "tiles/search/shared_faces.hpp"
#include "tiles/search/symmetries.hpp"

namespace sixfold::tiles {

// Invariant: an empty cell's set holds the options that suit its filled neighbours, whether or not
// their kind has run out. The frontier holds the empty cells that have a filled neighbour, and
// each of those knows how many of its kinds have not run out.
class Position {
 public:
  // Whole kinds that would make a lesser image than the leader's if they lay in this cell.
  struct Bar {
    int cell = 0;
    std::vector<Word> options;
  };

  explicit Position(const Catalogue& catalogue);
  Position(const Position&) = delete;
  Position& operator=(const Position&) = delete;

  // Empties the board, and from now on admits only the least images in this order of cells, under
  // the picture's group or a larger one.
  void reset(std::span<const int> leaders, const Symmetries* hidden_group = nullptr);

  // The cell must be empty and allow the option. False if that leads nowhere; undo it either way.
  bool place(int cell, int option);
  void undo();
  void retreat_to(int depth);
  // What `place` would return.
  bool leads_on(int cell, int option);

  int depth() const { return static_cast<int>(steps_.size()); }
  bool is_full() const { return depth() == catalogue_.open_cells.size(); }
  int cell_at_depth(int depth) const { return steps_[depth].cell; }
  // How many named tiles and turns the option that was placed at this depth stood for.
  int namings_at_depth(int depth) const { return steps_[depth].namings; }
  const std::optional<SharedFaces>& shared_faces() const { return shared_faces_; }
  int option_in(int cell) const { return held_[cell]; }
  const std::vector<int>& board() const { return held_; }

  bool allows(int cell, int option) const;

  const Symmetries& picture_group() const { return picture_group_; }
  const Symmetries& group() const { return *group_; }
  // How many symmetries besides the identity might still map the finished board onto itself, or
  // onto a lesser one. On a full board, those that do the former.
  int tied_symmetries() const { return static_cast<int>(ties().size()); }
  // Those of them whose image is known to be the same at the leader.
  int ties_past_leader() const;

  // The first cell at which images are compared; kNoCell on a board without symmetries.
  int leader() const { return group_->size() > 1 ? order_.front() : search::kNoCell; }
  // The first empty leader, while filling leaders can still settle a tie; otherwise kNoCell.
  int awaited_leader() const;
  // These two may be asked once the leader is filled. The second tells whether every full board
  // below that keeps to the bars is less than all its images.
  std::span<const Bar> bars() const { return bars_; }
  bool is_surely_least() const;

  // The empty cell to branch on. It depends on what lies where, not on the order of placing.
  int choose_cell() const;
  // Appends the options that the cell allows, the most promising first. Ties fall at random, if
  // there is a source of it.
  void list_options(int cell, std::vector<int>& options, search::Random* random = nullptr) const;

 private:
  static constexpr int kAbsent = -1;

  struct Step {
    int cell = 0;
    int namings = 0;
    int frontier_index = 0;  // that the cell had
    int frontier_size = 0;   // once the cell had left it
    int trail_size = 0;
    int chunk_count = 0;
    int first_tie = 0;     // its ties run from there to the end
    bool has_tile = true;  // false where shared faces left none for it
  };
  struct Tie {
    const TileSymmetry* symmetry = nullptr;
    int agreed = 0;  // the index in order_ up to which the image is the same
  };
  // With many labels nearly all words of a set are 0, so a set lists only the others.
  struct Chunk {
    Word options = 0;
    int word = 0;
  };
  struct Set {
    int first = 0;  // in chunks_
    int end = 0;
    Word words = 0;  // a bit for each of its words, modulo kWordBits
  };
  struct Saved {
    int cell = 0;
    int kinds = 0;
    Set set;
  };

  std::span<const Chunk> chunks_of(int cell) const {
    return {chunks_.data() + sets_[cell].first, chunks_.data() + sets_[cell].end};
  }
  Word word_of(int cell, int word) const;
  // False if the cell is left with nothing.
  template <typename Kept>
  bool narrow(int cell, Kept kept_in_word);
  int namings_of(int kind) const;
  int count_kinds(int cell) const;
  void join_frontier(int cell);
  void leave_frontier(int cell);
  bool change_stock(int kind, int change);
  bool adjust_counts(int kind, int change);
  bool narrow_neighbours(int cell, int option);
  std::span<const Tie> ties() const {
    return std::span(ties_).subspan(steps_.empty() ? 0 : steps_.back().first_tie);
  }
  bool compare_images(int first_tie);
  void find_bars();
  bool narrow_orbit();
  bool every_kind_has_a_place() const;

  const Catalogue& catalogue_;
  int words_;
  Symmetries picture_group_;
  const Symmetries* group_ = &picture_group_;
  std::vector<Chunk> chunks_;  // a stack, of which the first chunk_count_ are in use
  int chunk_count_ = 0;
  std::vector<Set> sets_;
  std::vector<Word> available_;  // the kinds that have not run out
  std::vector<int> left_;
  std::optional<SharedFaces> shared_faces_;
  std::vector<int> held_;
  std::vector<int> kind_counts_;
  std::vector<int> frontier_;
  std::vector<int> frontier_index_;
  std::vector<int> order_;  // in which images are compared
  int leader_count_ = 0;
  std::vector<Tie> ties_;  // those of the empty board, and then those after each step
  std::vector<Bar> bars_;
  bool bars_settle_ties_ = false;
  std::vector<Step> steps_;
  std::vector<Saved> trail_;
};

}  // namespace sixfold::tiles
