// Seven tiles. An option is a tile with the edge that faces the centre: bit tile * 8 + edge of a
// word, which is also the place of that edge's digit in the set. The petals are filled clockwise.
// Each must show the centre's digit inwards, and behind it the digit that the last one shows ahead:
//
//     ahead = edge - 1        petal 0 is on top of the centre, so its inward edge is its bottom,
//     behind = edge + 1       and petal 5 must also meet what petal 0 shows behind
//
// A depth-first search of so small a tree spends its time on mispredicted branches. So the tree is
// swept with a queue, whose loop has none, and only sets that overflow it are searched in depth.
#include "contest/kernel.hpp"

#include <bit>
#include <bitset>

namespace sixfold::contest {
namespace {

using Options = std::uint64_t;

constexpr int kPetals = 6;
constexpr int kDigits = 10;
// In a node's trail, the last petal has this in place of a digit. No option shows it.
constexpr std::uint64_t kLastPetal = kDigits;
constexpr std::array<Options, kDigits + 1> kIfLast{0, 0, 0, 0, 0, 0, 0, 0, 0, 0, ~Options{0}};
constexpr Options kFirstEdges = 0x0001010101010101;
constexpr Options kAllOptions = kFirstEdges * 0x3f;
constexpr int kQueueSize = 768;
// With at most this many different digits, most centres have a solution and a large tree, so they
// are swept one at a time. With fewer still, the first descent all but succeeds.
constexpr int kFewDigits = 4;
constexpr int kVeryFewDigits = 2;

Options without_tile_of(int option) { return std::rotl(~Options{0xff}, option & 56); }

class FlowerSearch {
 public:
  explicit FlowerSearch(const ContestSet& set) {
#pragma GCC unroll 7
    for (int tile = 0; tile < kFlowerPegs; ++tile) {
#pragma GCC unroll 6
      for (int edge = 0; edge < kPetals; ++edge) {
        const int option = tile * 8 + edge;
        const int digit = set.tiles[tile][edge] - '0';
        inward_[digit] |= Options{1} << option;
        digits_[option] = digit;
        digits_ahead_[tile * 8 + (edge + 1) % kPetals] = digit;
      }
      digits_[tile * 8 + kPetals] = digits_[tile * 8];
    }
    for (int digit = 0; digit < kDigits; ++digit) {
      const Options edges = inward_[digit];
      behind_[digit] = (edges >> 1 | (edges & kFirstEdges) << 5) & kAllOptions;
      ahead_[digit] = (edges << 1 | (edges >> 5 & kFirstEdges)) & kAllOptions;
      different_digits_ += edges != 0;
    }
  }

  std::optional<FlowerSolution> solve() {
    const int batch = different_digits_ <= kFewDigits ? 1 : kFlowerPegs;
    for (int first = 0; first < kFlowerPegs; first += batch) {
      Outcome outcome = Outcome::overflow;
      if (different_digits_ > kVeryFewDigits) outcome = sweep(first, first + batch);
      if (outcome == Outcome::overflow) outcome = descend(first, first + batch);
      if (outcome == Outcome::solved) return solution();
    }
    return std::nullopt;
  }

 private:
  enum class Outcome { solved, impossible, overflow };

  // Invariant: `options` fit the next petal, and `closing` the last one; neither is empty.
  struct Node {
    Options options;
    Options unused;
    Options closing;
    // From the low byte: the centre's digits for the next petal and those after it. Each option
    // that is chosen is shifted in at the top.
    std::uint64_t trail;
  };
  // The states from which the ring cannot be closed: the digit to meet, and the tiles used.
  using DeadEnds = std::array<std::bitset<1 << kFlowerPegs>, kDigits>;

  int digit_behind(int option) const { return digits_[option + 1]; }
  int digit_ahead(int option) const { return digits_ahead_[option]; }

  Outcome sweep(int first_centre, int end_centre);
  Node* place_first_petals(int first_centre, int end_centre, Node* tail) const;
  Outcome descend(int first_centre, int end_centre);
  bool extend(int petal, int digit, int closing_digit, unsigned used, DeadEnds& dead_ends);
  FlowerSolution solution() const;

  std::array<std::uint8_t, kFlowerPegs * 8> digits_;
  std::array<std::uint8_t, kFlowerPegs * 8> digits_ahead_;
  // By digit: the options that show it inwards, behind and ahead.
  std::array<Options, kDigits + 1> inward_{};
  std::array<Options, kDigits> behind_;
  std::array<Options, kDigits> ahead_;
  int different_digits_ = 0;
  int centre_ = 0;
  std::array<int, kPetals> petals_;
};

FlowerSearch::Node* FlowerSearch::place_first_petals(int first_centre, int end_centre,
                                                     Node* tail) const {
  for (int centre = first_centre; centre < end_centre; ++centre) {
    const std::uint8_t* digits = &digits_[centre * 8];
    const Options others = without_tile_of(centre * 8);
    const std::uint64_t trail = digits[1] | digits[2] << 8 | digits[3] << 16 |
                                std::uint64_t{digits[4]} << 24 | kLastPetal << 32;
    const Options second = inward_[digits[1]] & others;
    const Options last = inward_[digits[kPetals - 1]] & others;
    for (Options first = inward_[digits[0]] & others; first != 0; first &= first - 1) {
      const int option = std::countr_zero(first);
      const Options unused = others & without_tile_of(option);
      const Options options = second & unused & behind_[digit_ahead(option)];
      const Options closing = last & unused & ahead_[digit_behind(option)];
      *tail = {options, unused, closing, trail | std::uint64_t(option) << 56};
      tail += (options != 0) & (closing != 0);
    }
  }
  return tail;
}

// Each step takes one option of the first node, and queues what is left of the node and the node
// that the option leads to. Both are always written; the tail only moves past those that live.
FlowerSearch::Outcome FlowerSearch::sweep(int first_centre, int end_centre) {
  std::array<Node, kQueueSize> queue;
  Node* tail = place_first_petals(first_centre, end_centre, queue.data());
  for (const Node* head = queue.data(); head != tail; ++head) {
    const auto [options, unused, closing, trail] = *head;
    const int option = std::countr_zero(options);
    const std::uint64_t next_trail = trail >> 8 | std::uint64_t(option) << 56;
    const Options next_unused = unused & without_tile_of(option);
    const Options next_closing = closing & next_unused;
    const Options fitting = behind_[digit_ahead(option)] & next_unused;
    const int next_digit = static_cast<int>(next_trail & 0xff);
    if ((fitting & next_closing & kIfLast[next_digit]) != 0) [[unlikely]] {
      for (int petal = 0; petal < kPetals - 1; ++petal) {
        petals_[petal] = static_cast<int>(next_trail >> (petal + 3) * 8 & 0xff);
      }
      petals_.back() = std::countr_zero(fitting & next_closing);
      return Outcome::solved;
    }
    if (tail + 2 > queue.data() + kQueueSize) [[unlikely]]
      return Outcome::overflow;
    const Options next_options = fitting & inward_[next_digit];
    *tail = {next_options, next_unused, next_closing, next_trail};
    tail += (next_options != 0) & (next_closing != 0);
    *tail = {options & (options - 1), unused, closing, trail};
    tail += (options & (options - 1)) != 0;
  }
  return Outcome::impossible;
}

// Each dead end is met once, so identical tiles cannot multiply the work.
FlowerSearch::Outcome FlowerSearch::descend(int first_centre, int end_centre) {
  for (centre_ = first_centre; centre_ < end_centre; ++centre_) {
    const Options first = inward_[digits_[centre_ * 8]] & without_tile_of(centre_ * 8);
    for (int digit = 0; digit < kDigits; ++digit) {
      if ((first & behind_[digit]) == 0) continue;
      DeadEnds dead_ends;
      if (extend(0, digit, digit, 1U << centre_, dead_ends)) return Outcome::solved;
    }
  }
  return Outcome::impossible;
}

bool FlowerSearch::extend(int petal, int digit, int closing_digit, unsigned used,
                          DeadEnds& dead_ends) {
  if (petal == kPetals) return digit == closing_digit;
  if (dead_ends[digit][used]) return false;
  Options options = inward_[digits_[centre_ * 8 + petal]] & behind_[digit];
  for (; options != 0; options &= options - 1) {
    const int option = petals_[petal] = std::countr_zero(options);
    const unsigned tile = 1U << option / 8;
    if ((used & tile) == 0 &&
        extend(petal + 1, digit_ahead(option), closing_digit, used | tile, dead_ends)) {
      return true;
    }
  }
  dead_ends[digit][used] = true;
  return false;
}

FlowerSolution FlowerSearch::solution() const {
  FlowerSolution solution{};
  int centre = kFlowerPegs * (kFlowerPegs - 1) / 2;  // the tile that the petals leave over
  for (int petal = 0; petal < kPetals; ++petal) {
    const int inward_side = (petal + kPetals / 2) % kPetals;
    solution.tile[petal + 1] = petals_[petal] / 8;
    solution.turn[petal + 1] = (petals_[petal] % 8 + kPetals - inward_side) % kPetals;
    centre -= petals_[petal] / 8;
  }
  solution.tile[0] = centre;
  return solution;
}

}  // namespace

std::optional<FlowerSolution> solve_flower(const ContestSet& set) {
  return FlowerSearch(set).solve();
}

}  // namespace sixfold::contest
