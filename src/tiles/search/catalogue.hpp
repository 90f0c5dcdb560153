// A tile puzzle prepared for search: faces that look alike are merged into kinds, labels become
// sets of options, and the placed tiles and the border are folded into each cell's first set.
#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <utility>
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

struct Catalogue {
  // What an unreadable edge asks of its neighbour.
  static constexpr int kAnything = Labels::kAnything;

  // A cell without a placed tile is *open*, and so is a side between two of them.
  struct Cell {
    int rank = -1;            // its index in open_cells
    unsigned open_sides = 0;  // a bit for each
    int fixed_sides = 0;      // how many face a placed tile, the border or the frame
    bool touches_given = false;

    bool is_open(int side) const { return (open_sides >> side & 1) != 0; }
  };

  explicit Catalogue(const TilePuzzle& puzzle);

  int choice_count() const { return static_cast<int>(kind_named_.size()) * sides; }
  bool has_spares() const { return tile_count > cell_count; }
  // What an option shows.
  const Face& face_of(int option) const { return face_of_choice(choice_of(option)); }
  bool is_given(int cell) const { return given[cell] != kNoOption; }
  bool is_given_choice(int cell, int choice) const;
  search::Unit root() const;

  // The options of an open cell that suit the border and the placed tiles.
  std::span<const Word> first_options(int cell) const {
    return std::span(first_options_).subspan(static_cast<std::size_t>(cell) * words, words);
  }
  // All that those may demand across a side, rising.
  std::vector<int> demands_across(int cell, int side) const;
  // What the neighbour across this side must satisfy: a demand of Labels, or kAnything.
  int demand(int option, int side) const { return demands_[option * kTurnSlots + side]; }
  // The option's own label, or kAnything.
  int shown(int option, int side) const { return shown_[option * kTurnSlots + side]; }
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
    for (int word = 0; word < words; ++word) options[word] &= kept[word];
  }

  // The option that shows on side 0 what this one shows on side `from`.
  int turned(int option, int from) const {
    const int kind = kind_of(option);
    return option_of(kind, (turn_of(option) + from) % kinds[kind].period);
  }
  int choice_of(int option) const { return kinds[kind_of(option)].first_choice + turn_of(option); }
  // kNoOption unless the choice is the one that names its picture.
  int option_for(int choice) const;

  // How many namings and equal turns a picture stands for, if that is the same for all.
  std::optional<Count> shared_namings() const;
  // Names the tiles of a picture, in the order of pegs.
  Solution to_solution(const search::Choices& choices) const;

  Labels labels;
  Looks looks;
  const board::TileShape& shape;
  std::vector<Axial> pegs;
  board::EdgeGraph graph;
  int sides = graph.sides;
  int cell_count = graph.cell_count();
  int label_count = labels.size();
  int tile_count;
  int unreadable_edges;
  bool tiles_turn;
  bool has_border;        // or a frame
  bool contradictory;     // the placed tiles clash with each other or with the rim
  search::Choices given;  // the choice of each placed tile, and kNoOption in the other cells
  std::vector<Kind> kinds;
  std::vector<int> all_options;                  // rising
  int words = 0;                                 // of a set of options
  std::vector<std::vector<int>> shared_demands;  // those that each label satisfies besides its own
  std::vector<Cell> cells;
  std::vector<int> open_cells;   // the farthest from the rim first
  int leader = search::kNoCell;  // the cell to fill first on a board with symmetries

 private:
  // A label is looked up as two digits, so that thousands of labels need only hundreds of rows.
  static constexpr int kLabelRadix = 128;

  void merge_tiles(const TilePuzzle& puzzle);
  void index_labels();
  void rank_cells();
  void set_up_cell(int cell, bool rim_needs_border_labels);
  void choose_leader();

  // A demand for several labels has a row to itself.
  std::pair<int, int> rows_of(int demand) const {
    if (demand <= label_count) return {demand % kLabelRadix, low_rows_ + demand / kLabelRadix};
    const int row = low_rows_ + label_count / kLabelRadix + demand - label_count;
    return {row, row};
  }

  const Face& face_of_choice(int choice) const { return looks[looks.of(choice)].edges; }

  std::size_t row_start(int side, int row) const {
    return static_cast<std::size_t>(row * sides + side) * words;
  }

  int low_rows_ = std::min(label_count + 1, kLabelRadix);
  std::vector<int> kind_named_;  // for each face of each tile: the kind that it names, or -1
  std::vector<int> demands_;
  std::vector<int> shown_;
  std::vector<Word> rows_;
  std::vector<Word> first_options_;
};

}  // namespace sixfold::tiles
