// A tile puzzle prepared for search: faces that look alike are merged into kinds, labels become
// sets of options, and the placed tiles and the border are folded into each cell's first set.
#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "search/engine.hpp"
#include "sixfold/count.hpp"
#include "sixfold/puzzle.hpp"
#include "tiles/looks.hpp"

namespace sixfold::tiles {

// An option is a kind with a turn, numbered kind * kTurnSlots + turn, so that options compare as
// their choices do. A set of options has one byte for each kind.
using Word = std::uint64_t;
inline constexpr int kWordBits = 64;
inline constexpr int kTurnSlots = 8;
inline constexpr int kKindsPerWord = kWordBits / kTurnSlots;
inline constexpr int kNoOption = -1;

constexpr int kind_of(int option) { return option >> 3; }
constexpr int turn_of(int option) { return option & (kTurnSlots - 1); }
constexpr int option_of(int kind, int turn) { return kind * kTurnSlots + turn; }

// The turns of one kind in a set of options.
inline unsigned turns_in(const Word* options, int kind) {
  return (options[kind >> 3] >> (kind % kKindsPerWord * kTurnSlots)) & 0xff;
}
inline bool holds(const Word* options, int option) {
  return (options[option / kWordBits] >> (option % kWordBits) & 1) != 0;
}
// Visits the options of a set in rising order.
template <typename Visit>
void for_each_in(std::span<const Word> options, Visit visit) {
  for (int word = 0; word < options.size(); ++word) {
    for (Word bits = options[word]; bits != 0; bits &= bits - 1)
      visit(word * kWordBits + std::countr_zero(bits));
  }
}
inline Word all_turns_of(int kind) { return Word{0xff} << (kind % kKindsPerWord * kTurnSlots); }

// A face, at any turn, and the tiles that have it and are not placed.
struct Kind {
  std::vector<int> tiles;
  int first_choice = 0;
  int copies = 0;
  int period = 0;       // how many of its turns look different
  int equal_turns = 0;  // and in how many orientations its first tile shows each of those
  // The kind on the other face of the same tiles, which runs out with this one; or -1. Twins are
  // neighbours in the list of kinds.
  int twin = -1;
};

class Catalogue {
 public:
  // What an unreadable edge asks of its neighbour.
  static constexpr int kAnything = Labels::kAnything;

  explicit Catalogue(const TilePuzzle& puzzle) : Catalogue(puzzle, Labels(puzzle)) {}

  const board::EdgeGraph& graph() const { return graph_; }
  const board::TileShape& shape() const { return shape_; }
  const std::vector<Axial>& pegs() const { return pegs_; }
  int sides() const { return graph_.sides; }
  int cell_count() const { return cell_count_; }
  int choice_count() const { return static_cast<int>(kind_named_.size()) * sides(); }
  int words() const { return words_; }
  const std::vector<Kind>& kinds() const { return kinds_; }
  bool has_spares() const { return tile_count() > cell_count(); }
  int tile_count() const { return choice_count() / looks_.orientation_count(); }
  // If so, a kind may be in stock and yet have no tile to spare: see SharedFaces.
  bool shares_faces() const { return looks_.shares_faces(); }
  const Looks& looks() const { return looks_; }
  // What an option shows.
  const Face& face_of(int option) const { return face_of_choice(choice_of(option)); }
  // Whether a border or a frame has a say in the rim.
  bool has_border() const { return has_border_; }
  int unreadable_edges() const { return unreadable_edges_; }
  // Whether the placed tiles clash with each other or with the rim.
  bool contradictory() const { return contradictory_; }

  // The cells without a placed tile, the farthest from the rim first, and each one's index there.
  const std::vector<int>& open_cells() const { return open_cells_; }
  int rank(int cell) const { return ranks_[cell]; }
  // A bit for each side that has a neighbour without a placed tile.
  unsigned open_sides(int cell) const { return open_sides_[cell]; }
  bool is_given(int cell) const { return given_[cell] != kNoOption; }
  // The choice of each placed tile, and kNoOption in the other cells.
  const search::Choices& given() const { return given_; }
  bool is_given_choice(int cell, int choice) const;

  // The options that suit the border and the placed tiles, for each cell in turn.
  const std::vector<Word>& first_options() const { return first_options_; }
  std::span<const Word> first_options(int cell) const {
    return std::span(first_options_).subspan(static_cast<std::size_t>(cell) * words_, words_);
  }
  // What the neighbour across this side must satisfy: a demand of Labels, or kAnything.
  int demand(int option, int side) const { return demands_[option * kTurnSlots + side]; }
  // The option's own label, or kAnything.
  int shown(int option, int side) const { return shown_[option * kTurnSlots + side]; }
  // The demands beyond its own number that a label satisfies.
  const std::vector<int>& shared_demands(int label) const { return shared_demands_[label]; }
  int label_count() const { return label_count_; }
  int demand_count() const { return demand_count_; }
  // The options that satisfy a demand on one side, a word at a time.
  struct Satisfying {
    const Word* low;
    const Word* high;
    Word operator[](int word) const { return low[word] & high[word]; }
  };
  Satisfying satisfying(int side, int demand) const {
    const auto [low_row, high_row] = rows_of(demand);
    return {&rows_[row_start(side, low_row)], &rows_[row_start(side, high_row)]};
  }
  // Keeps those.
  void narrow(Word* options, int side, int demand) const {
    if (demand == kAnything) return;
    const Satisfying kept = satisfying(side, demand);
    for (int word = 0; word < words_; ++word) options[word] &= kept[word];
  }

  bool tiles_turn() const { return tiles_turn_; }
  // The option that shows on side 0 what this one shows on side `from`.
  int turned(int option, int from) const {
    const int kind = kind_of(option);
    return option_of(kind, (turn_of(option) + from) % kinds_[kind].period);
  }
  int choice_of(int option) const { return kinds_[kind_of(option)].first_choice + turn_of(option); }
  // kNoOption unless the choice is the one that names its picture.
  int option_for(int choice) const;

  // How many namings and equal turns a picture stands for, if that is the same for all.
  std::optional<Count> shared_namings() const;
  // Names the tiles of a picture, in the order of pegs.
  Solution to_solution(const search::Choices& choices) const;

 private:
  // A label is looked up as two digits, so that thousands of labels need only hundreds of rows.
  static constexpr int kLabelRadix = 128;

  class Builder;

  // A demand for several labels has a row to itself.
  std::pair<int, int> rows_of(int demand) const {
    if (demand <= label_count_) return {demand % kLabelRadix, low_rows_ + demand / kLabelRadix};
    const int row = low_rows_ + label_count_ / kLabelRadix + demand - label_count_;
    return {row, row};
  }

  const Face& face_of_choice(int choice) const { return looks_[looks_.of(0, choice)].edges; }

  std::size_t row_start(int side, int row) const {
    return static_cast<std::size_t>(row * sides() + side) * words_;
  }

  Catalogue(const TilePuzzle& puzzle, const Labels& labels);

  Looks looks_;
  const board::TileShape& shape_;
  std::vector<Axial> pegs_;
  board::EdgeGraph graph_;
  int cell_count_ = 0;
  int words_ = 0;
  int demand_count_ = 0;
  int label_count_ = 0;
  int low_rows_ = 0;
  int unreadable_edges_ = 0;
  bool tiles_turn_ = true;
  bool has_border_ = false;
  bool contradictory_ = false;
  std::vector<Kind> kinds_;

  std::vector<int> kind_named_;  // for each face of each tile: the kind that it names, or -1
  std::vector<std::vector<int>> shared_demands_;

  std::vector<int> demands_;
  std::vector<int> shown_;
  std::vector<Word> rows_;
  std::vector<Word> first_options_;
  std::vector<int> open_cells_;
  std::vector<int> ranks_;
  std::vector<std::uint8_t> open_sides_;
  search::Choices given_;
};

}  // namespace sixfold::tiles
