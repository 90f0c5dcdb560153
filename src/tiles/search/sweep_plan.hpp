// The tables behind a sweep: what filling each cell does to its neighbours and to the scores by
// which the next cell is chosen.
#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <vector>

#include "tiles/search/catalogue.hpp"
#include "tiles/search/patterns.hpp"

namespace sixfold::tiles {

// Cells are known by their slot, which is their rank. The slot after the last stands for no cell.
//
// The cell with the least score is filled next. A score is the logarithm of the number of kinds
// that fitted when a neighbour was last filled, plus a weight, which is lower the more its empty
// neighbours are hemmed in already: filling it is then likely to leave one of them with nothing.
struct SweepPlan {
  static constexpr int kMostWords = 4;
  static constexpr int kMostSlots = kMostWords * kWordBits;
  static constexpr std::uint8_t kFilled = UINT8_MAX;

  // A cell's flanks are the two empty neighbours that lie closest to the filled ones.
  static constexpr int kFlanks = 2;

  // Filling one cell while these neighbours are empty: the flanks, the others, and then no cell.
  struct Move {
    // The first transitions for each neighbour's side.
    std::array<std::uint32_t, board::kMostSides> rows{};
    std::uint32_t weight_changes = 0;  // where its row starts
    std::array<std::uint8_t, board::kMostSides> slots{};
    std::array<std::uint8_t, board::kMostSides> sides{};  // of the cell that is filled
    std::uint8_t slot = 0;
    std::uint8_t empty = 0;
  };
  struct PatternScore {
    std::uint8_t surcharge = 0;  // on its logarithm, since some kinds fit at several turns
    std::uint8_t unseen = 0;     // its logarithm and surcharge, if all kinds are in stock
  };
  // Rows hold a byte for each slot, to be added modulo 256.
  struct alignas(64) WeightLine {
    std::array<std::uint8_t, 64> bytes{};
  };

  explicit SweepPlan(const Catalogue& catalogue);

  Code code_of(int option) const {
    return option_of(stock.flags[kind_of(option)], turn_of(option));
  }
  int option_for(Code code) const { return option_of(kinds_by_flag[kind_of(code)], turn_of(code)); }

  const Catalogue& catalogue;
  Stock stock;
  Patterns patterns;
  int slots = 0;  // a power of two
  std::vector<int> kinds_by_flag;
  std::vector<Word> one_copy;         // by code: what taking a tile subtracts from the stock
  std::vector<std::uint8_t> columns;  // at code * kTurnSlots + side: of the label it demands
  std::vector<Move> moves;            // at slot << sides | the open sides of its pattern
  std::vector<WeightLine> weight_changes;
  std::array<std::uint8_t, kMostSlots + 1> logarithms{};
  std::vector<PatternScore> pattern_scores;

  // The empty board.
  std::vector<Word> first_stock;
  std::vector<Pattern> first_patterns;
  std::vector<std::uint8_t> first_logarithms;
  std::vector<std::uint8_t> first_weights;

 private:
  void take_logarithms();
  void index_kinds();
  void set_up_board();
  void list_moves();
  Move make_move(int cell, unsigned empty_sides);
  std::array<int, board::kMostSides> flanks_first(int cell, unsigned empty_sides) const;
};

// Null if the puzzle is too large for one.
std::unique_ptr<const SweepPlan> make_sweep_plan(const Catalogue& catalogue);

}  // namespace sixfold::tiles
