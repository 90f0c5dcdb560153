// The tables behind a search that grows one convex patch of hexagons, a row at a time.
//
// The first two cells of a row face four labels, and often no two tiles suit them. So counting the
// ways to start each row ends most branches several cells sooner than a look at single cells does.
// On a board without a border every place is alike, and four small tables serve them all.
#pragma once

#include <array>
#include <bitset>
#include <cstdint>
#include <memory>
#include <unordered_map>
#include <vector>

#include "tiles/search/guide.hpp"
#include "tiles/search/supplies.hpp"

namespace sixfold::tiles {

// A node holds its supplies, and the demands that its patch makes, as *digits*. A line of cells
// leaves a convex patch once in each direction, so each line and direction has one *slot* for that.
struct PatchPlan final : Guide {
  static constexpr int kSides = 6;
  static constexpr int kMostCells = 128;
  static constexpr int kMostWords = 4;
  static constexpr int kMostSlots = 128;
  static constexpr int kKeyDigits = 4;
  static constexpr int kHead = 8;  // this many costs may be read from anywhere in a list
  static constexpr std::uint8_t kNoByte = 0x80;
  using Cells = std::bitset<kMostCells>;

  // One way to fill a move's cells, turned so that they know their sides from 0 on.
  struct alignas(32) Filling {
    std::array<std::uint8_t, 2 * kSides> digits{};
    std::array<std::uint16_t, 2> options{};
    std::array<Supplies::Counter, kMostWords> cost{};
  };
  struct List {
    std::uint32_t first = 0;
    std::uint16_t size = 0;
    std::uint8_t head = 0;     // a bit for each of its first kHead fillings
    std::uint8_t surplus = 0;  // a guess at how many others can be paid for; never 0 if any
  };
  // Filling a cell that knows some sides in a row, or two neighbours that know two each. A full
  // board has a move without cells, so that all boards end at one depth.
  struct Move {
    alignas(64) std::array<std::uint8_t, kMostSlots> sources;  // for each slot: a filling's digit
    std::array<std::uint8_t, kKeyDigits> key_slots;
    std::uint32_t first_list = 0;  // to which its key is added
    int first_side = 0;
    int size = 0;
    std::array<int, 2> cells{};
  };

  using Guide::Guide;

  bool leads_to(const Position& position) const override;
  int next_cell(const Position& position) const override;
  bool can_sweep(const Position& position) const override { return position.depth() > 0; }
  std::unique_ptr<Sweeper> make_sweeper(search::Instructions instructions) const override;

  int slot(int cell, int side) const { return slots[cell * kSides + side]; }
  int digit(int option, int side) const {
    return digits[catalogue.demand(option, side) - Catalogue::kAnything];
  }
  int option_in(const Move& move, const Filling& filling, int index) const {
    return catalogue.turned(filling.options[index], kSides - move.first_side);
  }

  std::vector<int> slots;
  int slot_count = 0;
  std::vector<int> digits;  // by demand, from kAnything on
  int radix = 0;
  // For a cell that knows 1, 2 or 3 sides, the index is that. 4 is for two cells, and 0 for none.
  std::array<std::uint32_t, kKeyDigits + 1> first_lists{};
  std::vector<List> lists;
  std::vector<Filling> fillings;
  // From words * a list's first on: the first word of each of its costs, then the second.
  std::vector<Supplies::Counter> costs;
};

// Null unless the board is convex and of hexagons, and only its tiles constrain each other; or if
// the tables would be too large.
std::unique_ptr<const PatchPlan> make_patch_plan(const Catalogue& catalogue);

// Some filled cells, and the moves among which a node with those chooses.
struct Patch {
  static constexpr int kMostMoves = 8;
  static constexpr int kBlock = 16;  // of slots, within which a vector can shuffle
  using KeyBytes = std::array<std::uint8_t, kMostMoves * PatchPlan::kKeyDigits>;

  // A move's score is its payable fillings times its weight, plus its rank. The least wins.
  alignas(32) std::array<std::uint16_t, kMostMoves> weights{};
  std::array<std::uint16_t, kMostMoves> ranks{};
  std::array<std::uint32_t, kMostMoves> first_lists{};
  std::array<const PatchPlan::Move*, kMostMoves> moves{};
  std::array<Patch*, kMostMoves> after{};  // null until it is needed
  int move_count = 0;
  PatchPlan::Cells filled;
  // For each block: where in it the digits of each move's key lie.
  alignas(32) std::array<KeyBytes, PatchPlan::kMostSlots / kBlock> key_sources;
};

// One thread's patches, made as its search reaches them.
class Patches {
 public:
  explicit Patches(const PatchPlan& plan) : plan_(plan) {}

  // This may forget all the others.
  Patch& of(const Position& position);
  Patch& after(const Patch& patch, int move);

 private:
  Patch& with(const PatchPlan::Cells& filled);
  const PatchPlan::Move& move(int cell, int first_side, int key_digits);

  const PatchPlan& plan_;
  std::unordered_map<PatchPlan::Cells, Patch> patches_;
  std::unordered_map<int, PatchPlan::Move> moves_;
};

}  // namespace sixfold::tiles
